//! A choice stays until the user changes it, or it becomes illegal.

use enumset::EnumSet;
use proptest::prelude::*;
use rand::RngExt;

use super::{choices_of, menu, question_of, set};
use crate::{
    base::catalogue::Listed,
    games::{
        dnd::{
            Edit, Menu,
            character::{
                Part,
                answers::{Answer, Key, Owner, PickId, Topic},
                derived::Pick,
            },
            rules::{Ability::*, Class, Subclass, backgrounds::Background, species::Species},
        },
        testing::{Player, assert_choices_stay, seeded},
    },
    sheet::{self, GamePart, Parts},
};

const FIGHTER: &str = "dnd class=fighter level=3 scores=15,14,14,13,10,8 arrange=in-order seed=a";
const PALADIN: &str = "dnd class=paladin scores=16,10,14,8,10,14";

fn saved(words: &str, seed: u64) -> Player {
    let mut player = Player::new(words, seed);
    save(&mut player);
    player
}

fn save(player: &mut Player) {
    player.editor = player.editor.with_locks(Parts::new()).settled(true);
}

fn question(owner: Owner, level: i32, topic: Topic) -> PickId {
    PickId { key: Key::new(owner, level, topic), turn: 0 }
}

fn gear(topic: Topic) -> PickId {
    question(Owner::Gear, 0, topic)
}

fn fighter_feat(level: i32) -> PickId {
    question(Owner::Class(Class::Fighter), level, Topic::Feat)
}

/// The edit that the menu of a question offers under this name.
#[track_caller]
fn option(player: &Player, id: PickId, name: &str) -> Edit {
    let (_, options) = choices_of(player).options(id).unwrap();
    Edit::Pick(id, options.into_iter().find(|(answer, _)| answer.name() == name).unwrap().0)
}

#[track_caller]
fn pick(player: &mut Player, id: PickId, name: &str) {
    player.edit(option(player, id, name));
}

fn has(player: &Player, name: &str) -> bool {
    question_of(player, name).is_some()
}

fn answer(player: &Player, id: PickId) -> &'static str {
    choices_of(player).options(id).unwrap().0.answer.name()
}

/// Makes `edit`, and gives the sentences about what it forced.
fn forced_by(player: &mut Player, edit: impl Into<sheet::Edit>) -> Vec<String> {
    let before = player.character().clone();
    player.edit(edit);
    player.character().forced_since(&before).into_iter().map(|(_, sentence)| sentence).collect()
}

#[track_caller]
fn assert_says(sentences: &[String], wanted: &str) {
    assert!(sentences.iter().any(|sentence| sentence.contains(wanted)), "{wanted}: {sentences:#?}");
}

/// Takes the tip, and gives its text.
#[track_caller]
fn take_tip(player: &mut Player) -> String {
    let tip = player.sheet().body.tip.unwrap();
    player.edit(tip.edit);
    tip.text
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn held_choices_stay(
        words in "dnd rules=(2014|2024) level=(1|4|9) method=(point-buy|4d6)",
        seed: u64,
        is_saved: bool,
    ) {
        assert_choices_stay(&words, seed, is_saved);
    }

    /// A part has many picks, so one sentence would excuse any loss in the test above.
    #[test]
    fn held_picks_are_lost_only_if_no_new_question_allows_them_and_each_loss_is_named(
        words in "dnd rules=(2014|2024) level=(1|4|9) method=4d6",
        seed: u64,
    ) {
        let mut player = saved(&words, seed);
        for _ in 0..12 {
            let rng = &mut player.rng;
            let edit: sheet::Edit = match rng.random_range(0..5) {
                0 => sheet::Edit::setting("rules", ["2014", "2024"][rng.random_range(..2usize)]),
                1 => sheet::Edit::setting("level", rng.random_range(1..=12)),
                2 => Edit::Class(Class::ALL[rng.random_range(..Class::ALL.len())]).into(),
                _ => {
                    let mut edits = player.offered();
                    edits.swap_remove(player.rng.random_range(..edits.len()))
                }
            };
            let meant = player.character().game().intent(&edit, None).part.and_then(Part::from_id);
            let held = EnumSet::all() - EnumSet::from_iter(meant);
            let old = choices_of(&player).picks_of(held);
            save(&mut player);
            let said = forced_by(&mut player, edit.clone()).join("\n");
            let new = choices_of(&player).picks_of(held);

            let lost = Pick::missing(&old, &new);
            for pick in &lost {
                prop_assert!(said.contains(pick.answer.name()), "{edit:?} took {pick:?}: {said}");
            }
            for gained in Pick::missing(&new, &old) {
                if lost.iter().any(|pick| pick.topic.kind() == gained.topic.kind()) {
                    let (_, options) = choices_of(&player).options(gained.pick_id).unwrap();
                    let is_lost = |answer| lost.iter().any(|pick| pick.is(gained.topic, answer));
                    let legal = options.into_iter().find(|&(answer, _)| is_lost(answer));
                    prop_assert!(legal.is_none(), "{edit:?} took {legal:?} for {gained:?}");
                }
            }
        }
    }

    #[test]
    fn skills_that_are_rerolled_are_not_called_forced(seed: u64) {
        let mut player = saved("dnd rules=2014 class=fighter species=half-elf", seed);
        let before = player.character().clone();
        player.reroll(Part::Skills);
        prop_assert_eq!(player.character().forced_since(&before), []);
    }

    #[test]
    fn a_rolled_character_needs_no_tip_but_a_swap(
        words in "dnd rules=(2014|2024) level=(1|5|12)",
        seed: u64,
    ) {
        let tip = Player::new(&words, seed).sheet().body.tip;
        prop_assert!(tip.as_ref().is_none_or(|tip| tip.edit == Edit::BestSwap.into()), "{tip:?}");
    }
}

#[test]
fn what_is_set_by_hand_locks_its_part() {
    let words = "dnd class=fighter:2,wizard:1 background=soldier scores=15,14,14,13,10,8";
    let first = Player::new(words, 1);
    let current = |part: Part| {
        let pick = choices_of(&first).picks_of(part.into())[0];
        (Edit::Pick(pick.pick_id, pick.answer), part)
    };
    for (edit, part) in [
        (Edit::Swap(Str, Dex), Part::Scores),
        (Edit::SpreadBonuses(true), Part::Scores),
        (Edit::LevelIn { earlier: 1, class: Class::Wizard }, Part::Class),
        (Edit::OtherSubclass(Subclass::WarMagic), Part::Subclass),
        current(Part::Skills),
        current(Part::Features),
        current(Part::Spells),
        current(Part::Gear),
    ] {
        let mut player = Player::new(words, 1);
        player.edit(edit.clone());
        assert_eq!(*player.editor.locks(), Parts::from([part.id()]), "{edit:?}");
    }
}

#[test]
fn a_style_a_sword_and_a_legacy_outlast_five_levels_as_a_wizard() {
    let mut player = Player::new(FIGHTER, 1);
    let legacy = PickId { key: Key::lineage(), turn: 0 };
    assert_eq!(choices_of(&player).origin.species, Species::Tiefling);
    let first_legacy = answer(&player, legacy);
    pick(&mut player, fighter_feat(1), "Archery");
    pick(&mut player, gear(Topic::Weapon), "Longsword");
    set(&mut player, "level", "8");
    for earlier in 3..8 {
        player.edit(Edit::LevelIn { earlier, class: Class::Wizard });
    }
    assert!(player.character().summary().contains("Fighter\u{a0}3 / Wizard\u{a0}5"));
    let now = [fighter_feat(1), gear(Topic::Weapon), legacy].map(|id| answer(&player, id));
    assert_eq!(now, ["Archery", "Longsword", first_legacy]);
}

#[test]
fn a_swap_of_scores_keeps_the_feats_that_were_picked_unless_they_need_the_score() {
    let mut player = Player::new(&FIGHTER.replace("level=3", "level=6 background=soldier"), 1);
    pick(&mut player, fighter_feat(4), "Chef");
    pick(&mut player, fighter_feat(6), "Keen Mind");
    assert_eq!(forced_by(&mut player, Edit::Swap(Str, Dex)), [""; 0]);
    player.edit(Edit::Swap(Str, Cha));
    assert!(has(&player, "Chef") && has(&player, "Keen Mind"));

    let said = forced_by(&mut player, Edit::Swap(Int, Wis));
    let new = answer(&player, fighter_feat(6));
    assert_says(&said, &format!("Keen Mind became {new}: it needs INT 13."));
    assert!(has(&player, "Chef"));
}

#[test]
fn a_suggested_subclass_of_the_same_class_keeps_the_name_and_the_origin() {
    for (words, seed) in ["dnd level=3", "dnd rules=2014"]
        .into_iter()
        .flat_map(|words| (0..6).map(move |seed| (words, seed)))
    {
        let mut player = Player::new(words, seed);
        let who = |player: &Player| (player.character().name.clone(), player.character().summary());
        let (first, own) = (who(&player), choices_of(&player).main());
        let mut ranked = choices_of(&player).ranking().into_iter().map(|ranked| ranked.option);
        let other = ranked.find(|other| other.class() == own.class() && *other != own).unwrap();
        let mut options = menu(&player, Menu::Subclasses).into_iter();
        player.edit(options.find(|option| option.choice.id == other.id()).unwrap().choice.edit);
        assert_eq!((who(&player), choices_of(&player).main()), (first.clone(), other));
        player.edit(Edit::SuggestedSubclass(own));
        assert_eq!(who(&player), first);
    }
}

#[test]
fn an_edition_names_what_it_replaced_and_keeps_the_rest() {
    let words = "dnd class=wizard:4 subclass=evoker species=goliath background=wayfarer";
    let mut player = Player::new(words, 1);
    let wizard = Owner::Class(Class::Wizard);
    pick(&mut player, question(wizard, 4, Topic::Feat), "Speedy");
    if !has(&player, "Elementalism") {
        pick(&mut player, question(wizard, 0, Topic::Cantrip), "Elementalism");
    }
    player.editor = player.editor.with_locks(Parts::new());
    let old = choices_of(&player).picks_of(EnumSet::all());

    let said = forced_by(&mut player, sheet::Edit::setting("rules", "2014"));
    let background = choices_of(&player).origin.background.name();
    assert_says(&said, "Goliath became Half-Orc: the 2014 rules have none called Goliath.");
    assert_says(
        &said,
        &format!("Wayfarer became {background}: the 2014 rules have none called Wayfarer."),
    );
    assert_says(
        &said,
        "Evoker became School of Evocation: the 2014 rules have none called Evoker.",
    );
    assert_says(&said, "Speedy became ");
    assert_says(&said, "Elementalism became ");
    for lost in Pick::missing(&old, &choices_of(&player).picks_of(EnumSet::all())) {
        assert_says(&said, lost.answer.name());
    }
}

#[test]
fn a_fighting_style_and_a_lineage_cross_the_editions() {
    for seed in 0..5 {
        let mut player = Player::new("dnd class=fighter species=elf", seed);
        pick(&mut player, fighter_feat(1), "Protection");
        pick(&mut player, PickId { key: Key::lineage(), turn: 0 }, "Wood Elf");
        set(&mut player, "rules", "2014");
        assert_eq!(choices_of(&player).origin.species, Species::WoodElf);
        assert!(has(&player, "Protection"));
        save(&mut player);
        set(&mut player, "rules", "2024");
        assert!(has(&player, "Protection") && has(&player, "Wood Elf"));
    }
}

#[test]
fn a_new_class_says_why_it_took_the_sword() {
    let mut player = Player::new(FIGHTER, 1);
    player.edit(Edit::Subclass(Subclass::Champion));
    pick(&mut player, gear(Topic::Weapon), "Longsword");
    let said = forced_by(&mut player, Edit::Class(Class::Wizard));
    let new = answer(&player, gear(Topic::Weapon));
    assert_says(&said, &format!("Longsword became {new}"));
    assert_says(&said, ": a wizard is not trained in ");
    assert_says(&said, "Champion is gone: only a fighter can take it.");
}

#[test]
fn a_two_handed_weapon_says_that_it_took_the_shield_and_nothing_else() {
    let mut player = saved(FIGHTER, 1);
    pick(&mut player, gear(Topic::Weapon), "Longsword");
    pick(&mut player, gear(Topic::OffHand), "Shield");
    let maul = option(&player, gear(Topic::Weapon), "Maul");
    assert_eq!(forced_by(&mut player, maul), ["Shield is gone: it cannot go with the Maul."]);
}

#[test]
fn held_spells_follow_into_a_class_that_can_cast_them() {
    let mut player = saved("dnd rules=2014 class=sorcerer:3 species=human", 1);
    let old = choices_of(&player).picks_of(Part::Spells.into());
    player.edit(Edit::Class(Class::Wizard));
    let derived = choices_of(&player).derive();
    let shared = old.iter().filter_map(|pick| match pick.answer {
        Answer::Spell(spell) if spell.level() > 0 => Some(spell),
        _ => None,
    });
    let shared: Vec<_> =
        shared.filter(|spell| spell.is_on(&[Class::Wizard], derived.rules)).collect();
    assert!(!shared.is_empty());
    assert!(shared.iter().all(|&spell| derived.book().any(|(other, _)| other == spell)));
}

#[test]
fn a_held_subclass_stays_when_its_class_becomes_the_only_one() {
    let mut player = saved("dnd class=fighter:4,wizard:3 subclass=war-magic", 1);
    player.edit(Edit::Class(Class::Wizard));
    assert_eq!(choices_of(&player).main(), Subclass::WarMagic);
}

#[test]
fn held_armour_stays_at_a_new_level_and_the_tip_offers_better() {
    let mut player = saved(PALADIN, 1);
    assert_eq!(forced_by(&mut player, sheet::Edit::setting("level", 9)), [""; 0]);
    assert_eq!(player.json()["armor"], "chain-mail");
    assert_eq!(take_tip(&mut player), "Plate Armor would raise the armour class by 2.");
    assert_eq!(player.json()["armor"], "plate-armor");
    let said = forced_by(&mut player, sheet::Edit::setting("level", 1));
    assert_says(
        &said,
        "Plate Armor became Chain Mail: there is not enough gold for it at level 1.",
    );
}

#[test]
fn armour_that_is_picked_at_a_low_level_outranks_that_of_a_higher_one() {
    let mut player = Player::new(PALADIN, 1);
    set(&mut player, "level", "9");
    set(&mut player, "level", "1");
    pick(&mut player, gear(Topic::Armor), "Scale Mail");
    set(&mut player, "level", "9");
    assert_eq!(player.json()["armor"], "scale-mail");
}

#[test]
fn held_bonuses_stay_while_they_are_legal_and_the_tip_moves_them() {
    let mut player = saved("dnd rules=2014 class=wizard species=half-orc", 1);
    let bonuses = |player: &Player| choices_of(player).origin.bonuses;
    set(&mut player, "increases", "movable");
    assert_eq!(bonuses(&player).describe(), "STR +2, CON +1");
    take_tip(&mut player);
    assert!(bonuses(&player).on(Int) > 0);

    let mut player = saved("dnd class=wizard background=sage", 1);
    let said = forced_by(&mut player, Edit::Background(Background::Soldier));
    assert_says(&said, ": Soldier does not give them.");
}

#[test]
fn an_increase_that_the_class_has_no_use_for_gets_a_tip() {
    let mut player = Player::new("dnd class=wizard:4", 1);
    let asked = |topic| question(Owner::Class(Class::Wizard), 4, topic);
    pick(&mut player, asked(Topic::Feat), "Ability Score Improvement");
    pick(&mut player, asked(Topic::Raise), "Strength");
    assert_eq!(take_tip(&mut player), "An increase of Strength would help more on Intelligence.");
    assert_eq!(answer(&player, asked(Topic::Raise)), "Intelligence");
}

#[test]
fn a_free_hand_stays_free_and_the_tip_offers_a_shield() {
    let mut player = Player::new("dnd class=cleric", 1);
    pick(&mut player, gear(Topic::Weapon), "Mace");
    pick(&mut player, gear(Topic::OffHand), "None");
    set(&mut player, "level", "2");
    assert_eq!(player.json()["shield"], false);
    assert_eq!(take_tip(&mut player), "The free hand could hold a shield.");
    assert_eq!(player.json()["shield"], true);
}

#[test]
fn a_spell_that_leaves_the_book_says_why_it_is_not_prepared() {
    let mut player = saved("dnd class=wizard species=dwarf background=soldier", 1);
    let picks = choices_of(&player).picks_of(Part::Spells.into());
    let prepared = picks.iter().find(|pick| pick.topic == Topic::Spell).unwrap().answer;
    let written = picks.iter().find(|pick| pick.is(Topic::Book, prepared)).unwrap().pick_id;
    let other = menu(&player, Menu::Pick(written)).into_iter().find(|spell| !spell.choice.is_taken);
    let said = forced_by(&mut player, other.unwrap().choice.edit);
    assert_eq!(said.len(), 1);
    assert_says(&said, &format!("{} became ", prepared.name()));
    assert_says(&said, ": the spellbook no longer has it.");
}

#[test]
fn a_saved_character_has_its_picks_again_after_a_visit_to_a_lower_level() {
    for seed in 0..12 {
        let mut player = saved(["dnd level=9", "dnd level=9 rules=2014"][seed as usize % 2], seed);
        let picks = |player: &Player| choices_of(player).picks_of(EnumSet::all() - Part::Gear);
        let first = picks(&player);
        set(&mut player, "level", "3");
        set(&mut player, "level", "9");
        let lost = Pick::missing(&first, &picks(&player));
        assert!(lost.is_empty(), "{seed}: {lost:?}");
    }
}

#[test]
fn a_house_rule_says_that_it_took_the_dice() {
    let mut player = saved("dnd method=4d6", 1);
    let said = forced_by(&mut player, sheet::Edit::setting("reroll", "ones"));
    assert_says(&said, ": the house rules do not allow those dice.");
}
