//! Skills, money and the ways to start.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::{highest_first, ids, int, one, sample};

fn occupations(era: &str) -> Vec<String> {
    let mut all = [ids("coc.Core"), ids("coc.Handbook")].concat();
    all.retain(|id| rollcall::Recipe::new("coc", &[("occupation", id), ("era", era)]).is_ok());
    all
}

fn skills(character: &Value) -> &[Value] {
    character["skills"].as_array().unwrap()
}

fn skill<'a>(character: &'a Value, id: &str) -> &'a Value {
    skills(character).iter().find(|skill| skill["id"] == id).unwrap()
}

fn rolled(character: &Value) -> Vec<i64> {
    highest_first(&character["rolled"].as_object().unwrap().values().map(int).collect::<Vec<_>>())
}

#[track_caller]
fn assert_legally_spent(character: &Value, cap: i64) {
    let own = character["occupation_skills"].as_array().unwrap();
    assert!(own.iter().enumerate().all(|(slot, id)| !own[..slot].contains(id)), "{own:?}");
    for skill in skills(character) {
        let [base, occupation, interest, value] =
            ["base", "occupation", "interest", "value"].map(|field| int(&skill[field]));
        assert_eq!(value, base + occupation + interest);
        match skill["id"].as_str().unwrap() {
            "credit-rating" => assert_eq!(interest, 0),
            "cthulhu-mythos" => assert_eq!(value, 0),
            _ => assert!(
                value <= cap.max(base) && (occupation == 0 || own.contains(&skill["id"])),
                "{skill}"
            ),
        }
    }
    for purse in ["occupation", "interest"] {
        let spent: i64 = skills(character).iter().map(|skill| int(&skill[purse])).sum();
        assert_eq!(
            spent + int(&character["points_left"][purse]),
            character[format!("{purse}_points")]
        );
    }
    let is_full = |id: &Value| int(&skill(character, id.as_str().unwrap())["value"]) >= cap;
    assert!(character["points_left"]["occupation"] == 0 || own.iter().all(is_full), "{character}");
    assert_eq!(character["points_left"]["interest"], 0);
}

#[test]
fn every_occupation_era_and_age_gives_a_legal_investigator_with_both_pools_spent() {
    for (era, count) in [("1920s", 113), ("modern", 112)] {
        assert_eq!(occupations(era).len(), count);
        for occupation in occupations(era) {
            for age in if occupation == "prostitute" { 18 } else { 15 }..=89 {
                let character = one(&format!(
                    "coc era={era} occupation={occupation} age={age} seed={occupation}{age}"
                ));
                assert_legally_spent(&character, 75);
                let problems = character["problems"].as_array().unwrap();
                assert!(
                    problems.iter().all(|problem| problem.as_str().unwrap().contains("stop at 1")),
                    "{problems:?}"
                );
            }
        }
    }
}

#[test]
fn the_extremes_stay_legal_and_show_what_is_left_over() {
    for occupation in occupations("1920s").iter().filter(|id| *id != "prostitute") {
        for (words, cap) in [
            ("age=89 scores=15,15,40,15,15,40,15,40", 75),
            ("age=15 scores=90,90,90,90,90,90,90,90", 75),
            ("age=15 scores=90,90,90,90,90,90,90,90 cap=30", 30),
        ] {
            let character = one(&format!("coc occupation={occupation} {words}"));
            assert_legally_spent(&character, cap);
            assert!(
                character["characteristics"]
                    .as_object()
                    .unwrap()
                    .values()
                    .all(|value| int(value) >= 1)
            );
            assert!(cap == 75 || int(&character["points_left"]["occupation"]) > 0);
        }
    }
    let pauper = one("coc occupation=judge age=17 scores=50,50,50,50,50,50,50,15");
    assert_eq!(
        pauper["problems"],
        json!(["Judge needs Credit Rating 50, which the points do not reach."])
    );
}

#[test]
fn a_doctor_has_the_books_skills_and_is_good_at_medicine() {
    for character in sample("coc occupation=doctor-of-medicine", 200) {
        let own = character["occupation_skills"].as_array().unwrap();
        let listed = [
            "first-aid",
            "language-latin",
            "medicine",
            "psychology",
            "science-biology",
            "science-pharmacy",
        ];
        assert!(listed.iter().all(|&id| own.contains(&id.into())));
        assert!((30..=80).contains(&int(&skill(&character, "credit-rating")["value"])));
        assert!(int(&skill(&character, "medicine")["value"]) >= 60);
    }
}

#[test]
fn the_sheet_has_the_standard_skills_of_its_era_with_their_bases() {
    let (twenties, modern) = (one("coc"), one("coc era=modern"));
    for (id, base) in [
        ("spot-hidden", 25),
        ("sleight-of-hand", 10),
        ("fighting-brawl", 25),
        ("firearms-rifle-shotgun", 25),
        ("dodge", int(&twenties["characteristics"]["dex"]) / 2),
        ("language-own", int(&twenties["characteristics"]["edu"])),
    ] {
        assert_eq!(skill(&twenties, id)["base"], base);
    }
    assert_eq!(skill(&modern, "computer-use")["base"], 5);
    assert!(
        skills(&twenties)
            .iter()
            .all(|skill| skill["id"] != "computer-use" && skill["id"] != "electronics")
    );
}

#[test]
fn over_ten_thousand_rolls_every_occupation_turns_up_and_none_dominates() {
    for (words, offered) in [("coc", 27), ("coc era=modern books=handbook", 112)] {
        let mut counts = HashMap::new();
        for character in sample(words, 10_000) {
            *counts.entry(character["occupation"].to_string()).or_insert(0) += 1;
        }
        println!("{words}: {:?} to {:?}", counts.values().min(), counts.values().max());
        assert!(
            counts.len() == offered && counts.values().all(|&count| count <= 1200),
            "{counts:?}"
        );
    }
}

#[test]
fn each_way_to_start_gives_its_kind_of_values() {
    let all = |method: &str| sample(&format!("coc method={method} occupation=athlete"), 100);
    assert!(
        all("quick-fire")
            .iter()
            .all(|investigator| rolled(investigator) == [80, 70, 60, 60, 50, 50, 50, 40]
                && investigator["rolled"]["str"] == 80)
    );
    assert!(
        all("point-buy").iter().all(|investigator| rolled(investigator).iter().sum::<i64>() == 460)
    );
    for character in ["point-buy", "place", "quick-fire"].into_iter().flat_map(all) {
        assert_eq!(character["problems"], json!([]));
    }
    assert_eq!(rolled(&one("coc dice=3,18,8,9,10,11,12,13")), [90, 65, 60, 55, 50, 45, 40, 15]);
}

#[test]
fn a_homeland_settles_the_language_and_money_follows_credit_rating() {
    let pole = one("coc homeland=poland occupation=librarian");
    assert_eq!(skill(&pole, "language-own")["name"], "Language (Own: Polish)");
    assert!(int(&skill(&pole, "language-english")["value"]) >= 40);
    for character in sample("coc occupation=engineer", 50) {
        let rating = int(&skill(&character, "credit-rating")["value"]);
        assert_eq!(character["finances"]["cash"], rating * if rating < 50 { 2 } else { 5 });
    }
}

#[test]
fn given_characteristics_are_held_to_a_given_method() {
    let problems = |words: &str| one(&format!("coc age=30 {words}"))["problems"].clone();
    assert_eq!(
        problems("method=point-buy scores=61,60,60,60,55,55,55,55"),
        json!(["These characteristics cost 461 points, and point buy has 460."])
    );
    for (words, count) in [
        ("scores=61,60,60,60,55,55,55,55", 0),
        ("method=point-buy scores=60,60,60,60,55,55,55,55", 0),
        ("method=point-buy dice=12,12,12,12,12,11,11,11", 1),
        ("method=quick-fire scores=80,70,60,60,50,50,50,40", 0),
        ("method=quick-fire scores=80,70,60,60,60,50,40,40", 1),
        ("method=roll scores=15,50,50,50,50,50,50,40", 0),
        ("method=roll scores=51,50,50,50,50,50,50,50", 1),
        ("method=roll dice=10,10,10,10,10,10,10,7", 1),
        ("method=place dice=10,10,10,10,10,10,10,7", 0),
        ("method=place dice=7,7,8,7,7,8,7,7", 1),
    ] {
        assert_eq!(problems(words).as_array().unwrap().len(), count, "{words}");
    }
}

/// Leaving either out must give another link, and so another character.
#[test]
fn of_any_two_parameters_each_takes_effect_or_the_pair_is_refused() {
    let coc = "era=modern age=47 occupation=judge homeland=poland books=handbook cap=60 name=Ada \
        method=quick-fire scores=61,60,60,60,55,55,55,55 dice=9,10,11,12,13,14,15,16";
    let npc = "class=none race=none priorities=luck,int bonus=3 name=Ada";
    let mut refused = Vec::new();
    for (game, words) in [("coc", coc), ("npc", npc)] {
        let all = Vec::from_iter(words.split(' ').filter_map(|word| word.split_once('=')));
        let link = |given: &[(&str, &str)]| {
            let character = rollcall::Recipe::new(game, given).ok()?.characters(1).next()?;
            Some(character.to_json().parse::<Value>().unwrap()["link"].clone())
        };
        for (&first, &second) in all.iter().flat_map(|one| all.iter().map(move |two| (one, two))) {
            if first != second {
                let both = link(&[first, second]);
                assert_ne!(both, link(&[first]), "{second:?} after {first:?}");
                refused.extend(both.is_none().then_some([first.0, second.0]));
            }
        }
    }
    assert_eq!(refused, [["scores", "dice"], ["dice", "scores"]]);
    let refusal = rollcall::Recipe::new("coc", &[("homeland", "nigeria")]).err().unwrap();
    assert!(refusal.to_string().contains("needs another era"));
}

#[test]
fn the_families_bases_are_listed_apart_from_the_skills() {
    let families = one("coc seed=0")["skill_families"].clone();
    assert_eq!(families.as_array().unwrap().len(), 6);
    assert_eq!(families[5], json!({ "id": "survival", "name": "Survival", "base": 10 }));
}
