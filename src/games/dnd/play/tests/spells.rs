use super::*;

fn clerics() -> [Evening; 2] {
    humans("subclass=life-domain level=5", &["Guiding Bolt", "Spirit Guardians"])
}

impl Evening {
    fn can_make_a_ritual(&mut self, spell: &str) -> bool {
        self.tap(&format!("{spell}: Slot…"));
        self.has("Ritual*")
    }
}

#[test]
fn a_spell_spends_the_chosen_slot_and_rolls_at_its_level() {
    for mut cleric in clerics() {
        cleric.tap("Guiding Bolt: Slot…");
        assert_eq!(cleric.roll("Level 3*", &[&[10]]), 10 + 3 + cleric.modifier("WIS"));
        assert_eq!(cleric.roll("Damage: 6d6", &[&[1, 2, 3, 4, 5, 6]]), 21);
        assert_eq!([1, 2, 3].map(|level| cleric.left(&format!("Level {level} slots"))), [4, 3, 1]);
    }
}

#[test]
fn a_spell_with_no_slot_left_cannot_be_cast() {
    for mut cleric in clerics() {
        cleric.set("Level 3 slots", 0);
        assert!(!cleric.has("Spirit Guardians: Cast*"));
        assert!(cleric.refusal("Spirit Guardians: Cast*").contains("nothing left"));
    }
}

#[test]
fn a_life_cleric_heals_two_more_than_the_slots_level() {
    let dice: [&[i32]; 2] = [&[5], &[2, 3]];
    for (mut cleric, dice) in clerics().into_iter().zip(dice) {
        cleric.damage(25);
        let healed = cleric.roll("Cure Wounds: Cast level 1", &[dice]);
        assert_eq!(healed, 5 + cleric.modifier("WIS") + 3);
        cleric.tap("Heal myself");
        assert_eq!(cleric.hit_points(), cleric.maximum() - 25 + healed);
    }
}

#[test]
fn concentration_holds_one_spell_which_rolls_again_without_a_slot() {
    for mut cleric in clerics() {
        cleric.tap("Bless: Cast*");
        cleric.tap("On myself");
        cleric.tap("Spirit Guardians: Cast*");
        cleric.assert_said("Bless ends.");
        assert_eq!(cleric.control("Bless").value, "off");
        assert_eq!(cleric.roll("Spirit Guardians: 3d8*", &[&[1, 2, 3]]), 6);
        cleric.assert_said(&format!("DC {} WIS save for half", 11 + cleric.modifier("WIS")));
        assert_eq!(cleric.left("Level 3 slots"), 1);
    }
}

#[test]
fn each_hit_asks_for_a_save_at_ten_or_half_the_damage_with_a_limit_in_2024() {
    for (mut cleric, highest) in clerics().into_iter().zip([35, 30]) {
        cleric.tap("Bless: Cast*");
        cleric.set("Temporary hit points", 200);
        [4, 23, 70].into_iter().for_each(|damage| cleric.damage(damage));
        let bonus = cleric.number("CON save");
        cleric.roll("Concentration save, DC 10", &[&[10 - bonus]]);
        cleric.roll("Concentration save, DC 11", &[&[11 - bonus]]);
        assert!(cleric.is("Bless"));
        cleric.roll(&format!("Concentration save, DC {highest}"), &[&[20]]);
        assert!(!cleric.is("Bless"));
    }
}

#[test]
fn being_incapacitated_or_dropping_ends_concentration() {
    for mut cleric in clerics() {
        cleric.tap("Bless: Cast*");
        let mut dropped = cleric.clone();
        dropped.damage(dropped.maximum());
        cleric.tap("Stunned");
        assert!(!cleric.is("Bless") && !dropped.is("Bless"));
    }
}

#[test]
fn a_ritual_spends_no_slot_and_in_2014_needs_a_class_that_casts_them() {
    for mut artificer in humans("class=artificer:1", &["Detect Magic: Slot…"]) {
        artificer.tap("Detect Magic: Slot…");
        artificer.tap("Ritual*");
        assert_eq!((artificer.left("Level 1 slots"), artificer.is("Detect Magic")), (2, true));
    }
    assert!(
        !human("2014", "class=warlock:2", &["Eldritch Sight"]).can_make_a_ritual("Detect Magic")
    );
    let mut elf = Evening::new("dnd rules=2024 species=elf class=fighter:3", &["High Elf"]);
    assert!(elf.can_make_a_ritual("Detect Magic"));
}

#[test]
fn each_spell_of_a_lineage_is_free_once_between_long_rests() {
    let mut tiefling = Evening::new("dnd rules=2014 species=tiefling class=fighter:5", &[]);
    assert_eq!(tiefling.roll("Hellish Rebuke: Cast free", &[&[1, 2, 3]]), 6);
    assert!(!tiefling.has("Hellish Rebuke: Cast*") && tiefling.has("Darkness: Cast free"));
    tiefling.long_rest();
    assert!(tiefling.has("Hellish Rebuke: Cast free"));
}

#[test]
fn an_invocation_casts_at_will() {
    for mut warlock in humans("class=warlock:5", &["Mask of Many Faces"]) {
        warlock.tap("Disguise Self: Cast");
        assert_eq!(warlock.left("Pact slots of level 3"), 2);
    }
}

#[test]
fn darts_and_rays_grow_in_number_with_the_slot() {
    let mut wizard = human("2024", "class=wizard:5", &["Magic Missile: Slot…", "Scorching Ray"]);
    wizard.tap("Magic Missile: Slot…");
    assert_eq!(wizard.roll("Level 2*", &[&[1, 2, 3, 4]]), 14);
    wizard.tap("Scorching Ray: Cast level 2");
    wizard.tap("Attack 2 of 3");
    wizard.tap("Attack 3 of 3");
    assert_eq!(wizard.left("Level 2 slots"), 1);
}

#[test]
fn sorcery_points_and_slots_buy_each_other() {
    for mut sorcerer in humans("class=sorcerer:5", &[]) {
        sorcerer.set("Level 3 slots", 0);
        sorcerer.tap("*: Trade…");
        sorcerer.tap("Level 3 slot for 5 points");
        sorcerer.tap("*: Trade…");
        sorcerer.tap("+2 for a level 2 slot");
        assert_eq!(
            ["Level 2 slots", "Level 3 slots", "Font of Magic"].map(|own| sorcerer.left(own)),
            [2, 1, 2]
        );
    }
}

#[test]
fn only_a_class_that_prepares_can_change_its_spells() {
    for (class, prepares) in [("cleric", true), ("wizard", true), ("sorcerer", false)] {
        assert_eq!(human("2014", &format!("class={class}:3"), &[]).has("*: Change"), prepares);
    }
}

#[test]
fn sleep_of_2014_rolls_five_d8_for_hit_points() {
    let mut wizard = human("2014", "class=wizard:1", &["Sleep"]);
    assert_eq!(wizard.roll("Sleep: Cast*", &[&[1, 2, 3, 4, 5]]), 15);
}
