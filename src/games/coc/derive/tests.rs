use super::*;
use crate::games::coc::{Era, Occupation, tests::investigator};

/// `scores` are STR, CON, SIZ, DEX, APP, INT, POW and EDU.
fn derived(age: i32, scores: [i32; 8]) -> Derived {
    let scores = scores.map(|score| score.to_string()).join(",");
    investigator(&format!("age={age} scores={scores}")).derive()
}

#[test]
fn hit_points_magic_points_and_sanity_round_down() {
    let derived = derived(25, [50, 54, 65, 50, 50, 50, 64, 50]);
    assert_eq!((derived.hit_points, derived.magic_points, derived.sanity), (11, 12, 64));
    assert_eq!(derived.problems, []);
}

#[test]
fn the_damage_bonus_and_build_change_at_each_boundary_of_their_table() {
    for (totals, bonus, build) in [
        ([30, 64], Formula::from(-2), -2),
        ([65, 84], Formula::from(-1), -1),
        ([85, 124], Formula::from(0), 0),
        ([125, 164], Formula::from(d(1, 4)), 1),
        ([165, 180], Formula::from(d(1, 6)), 2),
    ] {
        for total in totals {
            let derived = derived(25, [total / 2, 50, total - total / 2, 50, 50, 50, 50, 50]);
            assert_eq!((&derived.damage_bonus, derived.build), (&bonus, build), "{total}");
        }
    }
}

#[test]
fn move_compares_strength_and_dexterity_with_size() {
    for (str, dex, movement) in [(55, 55, 7), (60, 55, 8), (60, 60, 8), (65, 60, 8), (65, 65, 9)] {
        assert_eq!(derived(25, [str, 50, 60, dex, 50, 50, 50, 50]).movement, movement);
    }
}

#[test]
fn each_decade_from_forty_costs_one_move() {
    let movement = |age| derived(age, [90, 90, 40, 90, 50, 50, 50, 50]).movement;
    assert_eq!([39, 40, 50, 60, 70, 80].map(movement), [9, 8, 7, 6, 5, 4]);
}

#[test]
fn only_a_teenager_has_the_better_of_two_luck_rolls() {
    let luck = |age| {
        let luck = [40, 70].map(Rolled::clamped);
        Choices { luck, ..investigator(&format!("age={age}")) }.derive().luck
    };
    assert_eq!([19, 20].map(luck), [70, 40]);
}

#[test]
fn characteristics_that_are_too_low_are_problems() {
    let problems = derived(25, [50, 50, 35, 50, 50, 39, 50, 50]).problems;
    assert_eq!(problems, [Problem::NeedsConsent(Siz), Problem::NeedsConsent(Int)]);
    assert_eq!(problems[0].to_string(), "SIZ under 40 needs the Keeper’s consent.");

    let frail = derived(80, [20, 20, 50, 20, 50, 50, 50, 50]);
    assert!(matches!(frail.problems[..], [Problem::TooFrailForAge(_)]));
    assert_eq!([Str, Con, Dex].map(|payer| frail.characteristics[payer].total()), [1; 3]);
}

#[test]
fn choices_that_break_a_rule_are_problems() {
    let hacker =
        || investigator("era=modern occupation=hacker age=30 scores=60,60,60,60,60,60,60,60");
    let occupation = hacker().occupation;
    let has = |choices: Choices, problem| choices.derive().problems.contains(&problem);
    assert_eq!(hacker().derive().problems, []);
    assert!(has(Choices { era: Era::Twenties, ..hacker() }, Problem::WrongEra(occupation)));
    assert!(has(
        Choices { method: Some(Method::PointBuy), ..hacker() },
        Problem::OverPointBuy(480)
    ));

    let drifter = Choices { occupation: Occupation::FALLBACK, ..hacker() };
    assert!(has(drifter, Problem::WrongSkills(Occupation::FALLBACK)));

    let mut poor = hacker();
    poor.training.set(Budget::Occupation, Skill::CreditRating, 9);
    assert!(has(poor, Problem::LowCreditRating { occupation, least: 10 }));

    let mut learned = hacker();
    learned.training.set(Budget::Interest, Skill::CthulhuMythos, 1);
    assert!(has(learned, Problem::Overspent(Budget::Interest)));
}
