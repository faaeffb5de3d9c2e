use serde_json::Value;

use crate::{assert_chance, int, one, sample};

const CHARACTERISTICS: [&str; 8] = ["str", "con", "siz", "dex", "app", "int", "pow", "edu"];

fn values(characteristics: &Value) -> [i64; 8] {
    CHARACTERISTICS.map(|id| int(&characteristics[id]))
}

/// The chance that `dice` six-sided dice add up to `total`, by listing every throw.
fn chance_of(total: i64, dice: u32) -> f64 {
    let throws = 6_i64.pow(dice);
    let sum = |throw: &i64| (0..dice).map(|die| throw / 6_i64.pow(die) % 6 + 1).sum::<i64>();
    (0..throws).filter(|throw| sum(throw) == total).count() as f64 / throws as f64
}

#[test]
fn characteristics_and_luck_follow_their_dice() {
    let all = sample("coc age=30", 6000);
    for total in 3..=18 {
        for id in CHARACTERISTICS {
            let chance = match id {
                "siz" | "int" | "edu" => chance_of(total - 6, 2),
                _ => chance_of(total, 3),
            };
            assert_chance(
                id,
                chance,
                all.iter().map(|investigator| investigator["rolled"][id] == total * 5),
            );
        }
        assert_chance(
            "luck",
            chance_of(total, 3),
            all.iter().map(|investigator| investigator["luck"] == total * 5),
        );
    }
}

#[test]
fn a_teenager_takes_the_better_of_two_luck_rolls() {
    let all = sample("coc age=19", 3000);
    assert_chance(
        "Luck over 50",
        0.75,
        all.iter().map(|investigator| int(&investigator["luck"]) > 50),
    );
}

#[test]
fn an_education_check_adds_a_d10_when_a_d100_beats_education() {
    let all = sample("coc age=20 scores=50,50,50,50,50,50,50,60", 4000);
    let education =
        |value| all.iter().map(move |investigator| investigator["characteristics"]["edu"] == value);
    assert_chance("no gain", 0.6, education(60));
    (61..=70).for_each(|value| assert_chance("each gain", 0.04, education(value)));
}

#[test]
fn each_age_has_the_effects_of_its_row_alone() {
    for (ages, checks, deduction, appearance, movement) in [
        ([15, 19], 0, 5, 0, 0),
        ([20, 39], 1, 0, 0, 0),
        ([40, 49], 2, 5, 5, 1),
        ([50, 59], 3, 10, 10, 2),
        ([60, 69], 4, 20, 15, 3),
        ([70, 79], 4, 40, 20, 4),
        ([80, 89], 4, 80, 25, 5),
    ] {
        for age in ages {
            let all = sample(&format!("coc age={age} scores=60,60,90,60,60,60,60,50"), 300);
            let [str, con, siz, dex, app, intelligence, pow, edu] =
                values(&all[0]["characteristics"]);
            if age < 20 {
                assert_eq!([str + siz, con, dex, edu], [150 - deduction, 60, 60, 45]);
            } else {
                assert_eq!([str + con + dex, siz], [180 - deduction, 90]);
                let unimproved =
                    all.iter().map(|investigator| investigator["characteristics"]["edu"] == 50);
                assert_chance("every check fails", 0.5_f64.powi(checks), unimproved);
            }
            assert_eq!(
                [app, intelligence, pow, int(&all[0]["move"])],
                [60 - appearance, 60, 60, 7 - movement]
            );
        }
    }
}

#[test]
fn the_automatic_age_follows_its_formula_unless_that_would_cripple() {
    let mut lowered = 0;
    for character in sample("coc", 4000) {
        let [str, con, _, dex, app, intelligence, pow, edu] = values(&character["rolled"]);
        let m = 1.0 / (1.0 + (-3.0 - (intelligence - pow - edu) as f64 / 16.0).exp());
        let best = str.max(dex).max(app).max(pow).max(edu);
        let formula = match best {
            _ if best == edu => 20.0 + 20.0 * m,
            _ if best == app => 15.0 + 10.0 * m,
            _ => 15.0 + 64.0 * m,
        } as i64;
        let cripples = |age: &i64| {
            let (deduction, appearance) =
                [(0, 0), (5, 5), (10, 10), (20, 15), (40, 20)][(age / 10 - 3).max(0) as usize];
            str + con + dex - deduction < 45 || app - appearance < 15
        };
        assert_eq!(character["age"], (15..=formula).rev().find(|age| !cripples(age)).unwrap());
        assert!(values(&character["characteristics"]).iter().all(|&value| value >= 15));
        lowered += usize::from(character["age"] != formula);
    }
    assert!(lowered > 0);
}

#[test]
fn an_age_that_cannot_be_paid_for_stops_at_1_and_says_so() {
    let character = one("coc age=89 scores=15,15,40,15,15,40,15,40");
    assert_eq!(values(&character["characteristics"])[..5], [1, 1, 40, 1, 1]);
    assert_eq!(character["problems"].as_array().unwrap().len(), 1);
}

#[test]
fn move_is_8_on_every_tie_with_size() {
    for (str, dex, siz, movement) in [
        (50, 50, 50, 8),
        (70, 50, 50, 8),
        (40, 50, 50, 8),
        (45, 45, 50, 7),
        (55, 55, 50, 9),
        (40, 60, 50, 8),
    ] {
        assert_eq!(
            one(&format!("coc age=30 scores={str},50,{siz},{dex},50,50,50,50"))["move"],
            movement
        );
    }
}

#[test]
fn damage_bonus_and_build_change_at_each_boundary() {
    for (totals, bonus, build) in [
        ([30, 64], "-2", -2),
        ([65, 84], "-1", -1),
        ([85, 124], "0", 0),
        ([125, 164], "+1D4", 1),
        ([165, 180], "+1D6", 2),
    ] {
        for total in totals {
            let character = one(&format!(
                "coc age=30 scores={},50,{},50,50,50,50,50",
                total / 2,
                total - total / 2
            ));
            assert_eq!(
                (character["damage_bonus"].as_str(), int(&character["build"])),
                (Some(bonus), build)
            );
        }
    }
}

#[test]
fn derived_values_and_points_use_the_aged_characteristics() {
    type Formula = fn([i64; 8]) -> i64;
    let formulas: [(&str, Formula); 4] = [
        ("professor", |[.., edu]| 4 * edu),
        ("dilettante", |[_, _, _, _, app, _, _, edu]| 2 * edu + 2 * app),
        ("zealot", |[_, _, _, _, app, _, pow, edu]| 2 * edu + 2 * app.max(pow)),
        ("drifter", |[str, _, _, dex, app, _, _, edu]| 2 * edu + 2 * app.max(dex).max(str)),
    ];
    for (occupation, formula) in formulas {
        for character in sample(&format!("coc age=65 occupation={occupation}"), 100) {
            let aged @ [_, con, siz, _, _, intelligence, pow, _] =
                values(&character["characteristics"]);
            let derived =
                ["hit_points", "magic_points", "sanity", "occupation_points", "interest_points"];
            assert_eq!(
                derived.map(|id| int(&character[id])),
                [(con + siz) / 10, pow / 5, pow, formula(aged), 2 * intelligence]
            );
        }
    }
}

#[test]
fn an_occupation_suits_the_age_and_the_era_unless_it_is_asked_for() {
    for character in sample("coc age=17", 500) {
        let unfit = ["professor", "doctor-of-medicine", "lawyer", "military-officer", "hacker"];
        assert!(!unfit.contains(&character["occupation"].as_str().unwrap()));
    }
    assert!(
        sample("coc occupation=professor", 200)
            .iter()
            .all(|investigator| int(&investigator["age"]) >= 30)
    );
    assert_eq!(one("coc occupation=professor age=15")["occupation"], "professor");
}

#[test]
fn an_occupation_suits_the_characteristics() {
    let are_among = |scores, fitting: &[&str]| {
        let all = sample(&format!("coc age=35 scores={scores}"), 100);
        all.iter()
            .all(|investigator| fitting.contains(&investigator["occupation"].as_str().unwrap()))
    };
    assert!(are_among(
        "30,30,50,30,30,90,30,90",
        &[
            "professor",
            "librarian",
            "antiquarian",
            "engineer",
            "doctor-of-medicine",
            "lawyer",
            "author",
            "journalist",
            "parapsychologist"
        ]
    ));
    assert!(are_among(
        "90,90,85,50,30,45,30,40",
        &["soldier", "athlete", "tribe-member", "police-officer", "farmer", "drifter"]
    ));
}

#[test]
fn a_backstory_agrees_with_the_age_and_the_era() {
    for character in sample("coc age=16", 500) {
        let story = character["backstory"].to_string().to_lowercase();
        assert!(
            !["grandchild", "granddaughter", "grandson", "smartphone", "podcast"]
                .iter()
                .any(|word| story.contains(word)),
            "{story}"
        );
        assert!(character["backstory"].as_object().unwrap().values().all(|text| text != ""));
    }
}
