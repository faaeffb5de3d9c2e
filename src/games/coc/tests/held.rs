//! A choice stays until the user changes it, or it becomes illegal.

use proptest::prelude::*;
use rand::RngExt;

use super::{age, choices, points};
use crate::{
    base::catalogue::Listed,
    games::{
        coc::{
            Budget, Characteristic::*, Edit, Homeland, Occupation, Part, Rolled, Skill,
            edit::Adjustable, story::TABLES,
        },
        testing::{Player, assert_choices_stay, seeded},
    },
    sheet::{self, GamePart, PartId, Parts},
};

const DOCTOR: &str = "coc occupation=doctor-of-medicine homeland=britain age=30 \
    scores=60,60,60,60,60,60,60,80";

fn saved(words: &str, seed: u64) -> Player {
    let mut player = Player::new(words, seed);
    player.editor = player.editor.clone().settled(true);
    player
}

fn occupation(id: &str) -> Edit {
    Edit::Occupation(Occupation::parse(id).unwrap())
}

/// Makes `edit`, and gives the sentences about what it forced.
fn forced_by(player: &mut Player, edit: impl Into<sheet::Edit>) -> Vec<String> {
    let before = player.character().clone();
    player.edit(edit);
    player.character().forced_since(&before).into_iter().map(|(_, sentence)| sentence).collect()
}

#[track_caller]
fn assert_says(sentences: &[String], wanted: &str) {
    assert!(sentences.iter().any(|sentence| sentence.contains(wanted)), "{sentences:#?}");
}

fn take_tip(player: &mut Player) {
    player.edit(player.sheet().body.tip.unwrap().edit);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn held_choices_stay(
        words in "coc era=(1920s|modern) books=(core|handbook) method=(roll|place|point-buy)",
        seed: u64,
        is_saved: bool,
    ) {
        assert_choices_stay(&words, seed, is_saved);
    }

    /// The skills are one part, so one sentence would excuse any loss in the test above.
    #[test]
    fn held_skills_lose_only_what_is_illegal_and_each_loss_is_named(
        words in "coc era=(1920s|modern) books=handbook method=place",
        seed: u64,
    ) {
        let mut player = saved(&words, seed);
        for _ in 0..20 {
            let (mut edits, game) = (player.offered(), player.character().game());
            edits.retain(|edit| game.intent(edit, None).part != Some(Part::Skills.id()));
            let edit = edits.swap_remove(player.rng.random_range(..edits.len()));
            let old = choices(&player).training.clone();
            player.editor = player.editor.with_locks(Parts::new());
            let said = forced_by(&mut player, edit).concat();
            let (new, limits) = (&choices(&player).training, choices(&player).limits());

            for pick in old.picks.into_iter().filter(|pick| !new.picks.contains(pick)) {
                let is_open = |slot: usize| !old.picks.contains(&new.picks[slot]);
                prop_assert!(!(0..8).any(|slot| is_open(slot) && limits.can_pick(slot, pick)));
                prop_assert!(said.contains(pick.name()), "{pick:?}: {said}");
            }
            for (budget, skill) in Skill::all().flat_map(|skill| Budget::BOTH.map(|budget| (budget, skill))) {
                let (had, has) = (old.points(budget, skill), new.points(budget, skill));
                if had != has {
                    let nearer = has + (had - has).signum();
                    prop_assert!(!limits.allowed_points(new, budget, skill).contains(&nearer));
                    prop_assert!(said.contains(skill.name()), "{skill:?}: {said}");
                }
            }
        }
    }
}

#[test]
fn what_is_set_by_hand_locks_its_part() {
    let words = "coc occupation=doctor-of-medicine age=45 method=place";
    let skill = choices(&Player::new(words, 1)).new_interests()[0];
    for (edit, part) in [
        (Edit::Swap(Str, Dex), Part::Scores),
        (Edit::Number(Adjustable::Deduction(Str), 5), Part::Scores),
        (points(Budget::Occupation, Skill::Medicine, 1), Part::Skills),
        (Edit::OccupationSkill(0, Skill::FirstAid), Part::Skills),
        (Edit::NewInterest(skill), Part::Skills),
        (Edit::Hobby(Skill::Swim), Part::Hobby),
    ] {
        let mut player = Player::new(words, 1);
        player.edit(edit);
        assert_eq!(*player.editor.locks(), Parts::from([part.id()]), "{edit:?}");
    }
}

#[test]
fn a_name_that_is_locked_between_two_homelands_stays() {
    let mut player = Player::new("coc", 1);
    player.edit(Edit::Homeland(Homeland::Poland));
    player.lock(PartId::NAME);
    let name = player.character().name.clone();
    player.edit(Edit::Homeland(Homeland::Japan));
    assert_eq!(player.character().name, name);
    assert_eq!(player.json()["homeland"], "japan");
}

#[test]
fn belongings_that_are_locked_between_two_occupations_stay() {
    let mut player = Player::new("coc", 1);
    player.edit(occupation("farmer"));
    player.lock(PartId::story(TABLES.iter().position(|table| table.id == "belongings").unwrap()));
    let belongings = player.json()["belongings"].clone();
    player.edit(occupation("lawyer"));
    assert_eq!(player.json()["belongings"], belongings);
    assert_eq!(player.json()["occupation"], "lawyer");
}

#[test]
fn held_luck_stays_when_the_age_would_count_the_other_roll() {
    for seed in 0..20 {
        let mut player = saved("coc age=17", seed);
        let luck = player.json()["luck"].clone();
        player.edit(age(30));
        assert_eq!(player.json()["luck"], luck);
    }
}

#[test]
fn an_era_says_what_it_took() {
    let mut player = saved("coc era=modern occupation=hacker homeland=nigeria", 1);
    let name = player.character().name.clone();
    let said = forced_by(&mut player, sheet::Edit::setting("era", "1920s"));
    let (occupation, homeland) = (choices(&player).occupation, choices(&player).homeland);
    assert_says(&said, &format!("Hacker became {}: the 1920s do not have it.", occupation.name()));
    assert_says(&said, &format!("Nigeria became {}: ", homeland.name()));
    assert_says(&said, "Computer Use, Electronics are gone: the 1920s do not have them.");
    assert_eq!(player.character().name, name);
}

#[test]
fn an_era_that_takes_nothing_says_nothing() {
    let mut player = saved(DOCTOR, 1);
    let training = choices(&player).training.clone();
    assert_eq!(forced_by(&mut player, sheet::Edit::setting("era", "modern")), [""; 0]);
    assert_eq!(choices(&player).training, training);
}

#[test]
fn a_cap_says_which_points_it_took_and_the_tip_spends_them() {
    let mut player = saved(DOCTOR, 1);
    let had = choices(&player).training.points(Budget::Occupation, Skill::Medicine);
    let said = forced_by(&mut player, sheet::Edit::setting("cap", 50));
    assert_eq!(said.len(), 1);
    // Medicine has a base of 1.
    assert_says(&said, &format!("Medicine went from {had} points to 49"));
    assert_says(&said, ": the cap is 50.");

    let spent = |player: &Player| choices(player).training.spent(Budget::Occupation);
    let kept = spent(&player);
    take_tip(&mut player);
    assert!(spent(&player) > kept);
    assert_eq!(player.sheet().body.tip, None);
}

#[test]
fn an_occupation_says_which_skills_and_what_credit_rating_it_rules_out() {
    let mut player = saved(DOCTOR, 1);
    let had = choices(&player).training.points(Budget::Occupation, Skill::CreditRating);
    let said = forced_by(&mut player, occupation("drifter"));
    assert_says(&said, " left the occupation skills: Drifter has no place for them.");
    assert_says(
        &said,
        &format!("Credit Rating went from {had} points to 5: Drifter needs 0 to 5."),
    );
}

#[test]
fn a_lower_characteristic_says_which_points_it_took() {
    let mut player = saved(DOCTOR, 1);
    let said = forced_by(&mut player, Edit::Number(Adjustable::Score(Int), 40));
    assert_eq!(said.len(), 1);
    assert_says(&said, ": there are only 80 interest points.");
}

#[test]
fn a_new_hobby_leaves_held_points_and_the_tip_trains_it() {
    let mut player = saved(DOCTOR, 1);
    let training = choices(&player).training.clone();
    assert_eq!(player.sheet().body.tip, None);
    player.edit(Edit::Hobby(Skill::Sword));
    assert_eq!(choices(&player).training, training);
    take_tip(&mut player);
    assert!(choices(&player).training.is_trained(Skill::Sword));
}

#[test]
fn a_held_age_that_the_characteristics_cannot_pay_for_gets_a_tip() {
    let mut player = saved("coc age=85", 1);
    player.edit(Edit::Scores([20, 20, 60, 20, 60, 60, 60, 60].map(Rolled::clamped)));
    assert_eq!(player.json()["age"], 85);
    take_tip(&mut player);
    // STR, CON and DEX can spare 15 points, and the sixties take 20.
    assert_eq!(player.json()["age"], 59);
}
