use std::collections::{HashMap, HashSet};

use serde_json::Value;

use crate::{
    assert_chance,
    dnd::{ABILITIES, PRIMARY, field, ranking},
    highest_first, int, one, sample,
};

fn with_scores(rules: &str, scores: &str) -> Vec<Value> {
    sample(&format!("dnd rules={rules} arrange=in-order scores={scores}"), 60)
}

fn suggested<'a>(character: &'a Value, class: &str) -> &'a Value {
    character["suggestions"]
        .as_array()
        .unwrap()
        .iter()
        .find(|suggestion| suggestion["class"] == class)
        .unwrap()
}

/// A reason names the main ability first.
fn main_ability(suggestion: &Value) -> String {
    let reason = suggestion["reason"].as_str().unwrap();
    reason.trim_start_matches("Only ")[..3].to_lowercase()
}

#[test]
fn over_ten_thousand_rolls_no_class_is_rare_or_dominant_and_every_whole_subclass_turns_up() {
    // Each Player's Handbook, and the artificer's four.
    for (rules, published) in [("2024", 48 + 4), ("2014", 40 + 4)] {
        let (mut firsts, mut shown) = (HashMap::new(), HashSet::new());
        for character in sample(&format!("dnd rules={rules}"), 10_000) {
            *firsts.entry(ranking(&character)[0].to_owned()).or_insert(0) += 1;
            shown.extend(
                (0..3).map(|place| character["suggestions"][place]["subclass"].to_string()),
            );
        }
        println!("{rules}: {firsts:?}");
        assert!(firsts.len() == 13 && firsts.values().all(|count| (200..=2000).contains(count)));
        let mut whole = HashSet::new();
        for words in ["books=none", "books=tce role=healing", "books=tce role=damage"] {
            for character in sample(&format!("dnd rules={rules} {words}"), 600) {
                let all = character["suggestions"].as_array().unwrap().iter();
                let own = all.filter(|one| words == "books=none" || one["class"] == "artificer");
                whole.extend(own.map(|one| one["subclass"].to_string()));
            }
        }
        assert_eq!(whole.intersection(&shown).count(), published);
    }
}

#[test]
fn the_rulebooks_array_for_a_class_puts_it_among_the_first_three() {
    for (class, scores) in [
        // SRD 5.2's standard array by class.
        ("barbarian", "15,13,14,10,12,8"),
        ("bard", "8,14,12,13,10,15"),
        ("cleric", "14,8,13,10,15,12"),
        ("druid", "8,12,14,13,15,10"),
        ("fighter", "15,14,13,8,10,12"),
        ("monk", "12,15,13,10,14,8"),
        ("paladin", "15,10,13,8,12,14"),
        ("ranger", "12,15,13,8,14,10"),
        ("rogue", "12,15,13,14,10,8"),
        ("sorcerer", "10,13,14,8,12,15"),
        ("warlock", "8,14,13,12,10,15"),
        ("wizard", "8,12,13,15,14,10"),
        // The spends that class guides favour.
        ("artificer", "8,14,14,15,12,8"),
        ("barbarian", "15,14,15,8,10,8"),
        ("bard", "8,15,14,8,10,15"),
        ("cleric", "8,14,14,10,15,10"),
        ("cleric", "15,8,14,8,15,10"),
        ("druid", "8,14,14,12,15,8"),
        ("fighter", "15,10,15,8,13,10"),
        ("monk", "8,15,15,8,15,8"),
        ("paladin", "15,8,15,8,8,15"),
        ("ranger", "8,15,14,10,14,10"),
        ("rogue", "8,15,14,10,12,13"),
        ("rogue", "8,15,14,10,13,12"),
        ("sorcerer", "8,14,15,8,10,15"),
        ("warlock", "8,14,14,10,10,15"),
        ("wizard", "8,14,15,15,10,8"),
    ] {
        for character in ["2014", "2024"].into_iter().flat_map(|rules| with_scores(rules, scores)) {
            assert!(
                ranking(&character)[..3].contains(&class),
                "{class} {scores} {}: {:?}",
                character["rules"],
                ranking(&character)
            );
        }
    }
}

#[test]
fn a_first_suggestion_rests_on_one_of_the_three_highest_scores() {
    for words in
        ["dnd method=4d6 arrange=in-order", "dnd method=4d6 rules=2014", "dnd method=array"]
    {
        for character in sample(words, 700) {
            let first = &character["suggestions"][0];
            let (_, primary) = PRIMARY.iter().find(|(class, _)| first["class"] == *class).unwrap();
            let third = highest_first(&field(&character, "base"))[2];
            assert!(
                primary.iter().any(|&id| int(&character["abilities"][id]["base"]) >= third),
                "{first}"
            );
        }
    }
}

#[test]
fn flat_scores_give_every_class_and_favour_those_that_can_use_them() {
    let three_stat = ["monk", "paladin", "ranger"];
    for character in with_scores("2024", "18,18,18,18,18,18") {
        assert!(three_stat.contains(&ranking(&character)[0]));
    }
    for scores in ["3,3,3,3,3,3", "10,10,10,10,10,10"] {
        for character in with_scores("2024", scores) {
            assert_eq!(ranking(&character).len(), 13);
            assert!(
                ranking(&character)[..3].iter().all(|class| !["monk", "paladin"].contains(class))
            );
            assert!(
                character["suggestions"][0]["reason"]
                    .as_str()
                    .unwrap()
                    .to_lowercase()
                    .contains("only")
            );
        }
    }
}

#[test]
fn the_model_knows_what_particular_subclasses_need() {
    let all = |scores| with_scores("2014", scores).into_iter();
    // A hexblade does without STR and DEX, and a bladesinger cannot.
    assert!(
        all("6,6,14,10,10,17")
            .all(|character| suggested(&character, "warlock")["subclass"] == "the-hexblade")
    );
    assert!(
        all("8,18,14,17,10,8")
            .all(|character| suggested(&character, "wizard")["subclass"] == "bladesinging")
    );
    assert!(
        all("8,10,14,17,10,8")
            .all(|character| suggested(&character, "wizard")["subclass"] != "bladesinging")
    );

    let heavy = ["forge", "life", "nature", "order", "tempest", "twilight", "war"]
        .map(|domain| format!("{domain}-domain"));
    let is_heavy = |character: &Value| {
        heavy.iter().any(|id| suggested(character, "cleric")["subclass"] == *id)
    };
    assert!(all("15,8,14,10,16,8").all(|character| is_heavy(&character)));
    assert!(all("8,14,14,10,16,8").all(|character| !is_heavy(&character)));

    // One good score is enough for a rogue or a fighter, and not for a monk or a paladin.
    let place =
        |character: &Value, class| ranking(character).iter().position(|other| *other == class);
    assert!(
        all("10,18,10,10,10,10")
            .all(|character| place(&character, "rogue") < place(&character, "monk"))
    );
    assert!(
        all("18,10,10,10,10,10")
            .all(|character| place(&character, "fighter") < place(&character, "paladin"))
    );
    assert!(
        all("8,17,14,10,10,10")
            .all(|character| main_ability(suggested(&character, "fighter")) == "dex")
    );
}

#[test]
fn filters_narrow_the_suggestions() {
    for character in sample("dnd role=healing rules=2014 books=none", 100) {
        let healers = ["bard", "cleric", "druid", "paladin"];
        assert!(ranking(&character).iter().all(|class| healers.contains(class)));
    }
    let subclasses = |words| -> HashSet<_> {
        let all = sample(words, 600);
        all.iter()
            .flat_map(|character| character["suggestions"].as_array().unwrap())
            .map(|suggestion| suggestion["subclass"].to_string())
            .collect()
    };
    assert_eq!(
        [subclasses("dnd books=none").len(), subclasses("dnd books=none rules=2014").len()],
        [48, 40]
    );
    let simple = subclasses("dnd play=simple");
    assert!(simple.contains("\"champion\"") && !simple.contains("\"chronurgy-magic\""));
}

#[test]
fn a_subclass_that_needs_a_book_is_suggested_only_for_a_better_fit() {
    // Every other sorcerer and druid needs the same scores as one of the Handbook.
    let handbook = ["draconic-bloodline", "wild-magic", "circle-of-the-land", "circle-of-the-moon"];
    for character in sample("dnd rules=2014", 200) {
        for class in ["sorcerer", "druid"] {
            assert!(handbook.iter().any(|id| suggested(&character, class)["subclass"] == *id));
        }
    }
}

#[test]
fn roll_keeps_to_the_filters_when_it_draws_a_subclass() {
    let drawn = |words: &str| -> HashSet<_> {
        let all = sample(&format!("dnd level=3 {words}"), 150);
        all.iter().map(|one| one["classes"][0]["subclass"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(drawn("class=wizard").len(), 4);
    assert_eq!(drawn("class=wizard play=simple"), ["evoker".to_owned()].into());
    let simple = drawn("play=simple");
    assert!(simple.contains("champion") && !simple.contains("battle-master"));
    let has_artificer =
        |words| drawn(words).iter().any(|id| id == "battle-smith" || id == "armorer");
    assert!(has_artificer("role=front-line") && !has_artificer("role=front-line books=none"));
}

#[test]
fn every_build_can_be_rolled_and_meets_its_prerequisites_at_level_20() {
    let builds = crate::ids("dnd.Build");
    for (build, rules) in
        builds.iter().map(String::as_str).flat_map(|build| [(build, "2014"), (build, "2024")])
    {
        if rollcall::Recipe::new("dnd", &[("build", build), ("rules", rules)]).is_err() {
            continue;
        }
        for method in ["point-buy", "standard", "4d6"] {
            for character in
                sample(&format!("dnd build={build} rules={rules} level=20 method={method}"), 4)
            {
                assert_eq!(
                    character["problems"],
                    serde_json::json!([]),
                    "{build} {rules} {method}"
                );
                assert!(character["classes"].as_array().unwrap().len() > 1);
            }
        }
    }
}

#[test]
fn a_build_is_suggested_only_when_the_scores_meet_its_needs() {
    let in_reach = |scores: &str| {
        one(&format!("dnd arrange=in-order scores={scores}"))["builds_in_reach"].clone()
    };
    assert!(in_reach("15,8,14,8,10,15").as_array().unwrap().contains(&"dawns-bargain".into()));
    assert_eq!(in_reach("10,10,10,10,10,10"), serde_json::json!([]));
}

#[test]
fn rolls_obey_the_house_rules_and_their_odds() {
    let all = sample("dnd method=4d6 reroll=ones floor=85", 1500);
    for character in &all {
        assert!(field(character, "base").iter().sum::<i64>() >= 85);
        let dice =
            ABILITIES.iter().flat_map(|&id| character["abilities"][id]["dice"].as_array().unwrap());
        assert!(dice.map(int).all(|face| face >= 2));
    }
    let odds = &all.iter().find(|character| character["odds"]["total"] == 89).unwrap()["odds"];
    let chance = odds["better_than"].as_f64().unwrap();
    assert_chance(
        "a total under 89",
        chance,
        all.iter().map(|character| int(&character["odds"]["total"]) < 89),
    );
}

#[test]
fn a_list_in_the_parameters_is_the_one_drawn_from() {
    let drawn: HashSet<_> = sample("dnd arrays=18,9,9,9,9,4/12,12,12,12,12,12", 40)
        .iter()
        .map(|character| highest_first(&field(character, "base")))
        .collect();
    assert_eq!(drawn, [vec![18, 9, 9, 9, 9, 4], vec![12; 6]].into());
}
