use serde_json::Value;

use crate::{assert_4d6_drop_lowest, assert_chance, highest_first, int, one, sample};

pub const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

/// Each class with the abilities that its rulebook entry calls primary.
pub const PRIMARY: [(&str, &[&str]); 13] = [
    ("artificer", &["int"]),
    ("barbarian", &["str"]),
    ("bard", &["cha"]),
    ("cleric", &["wis"]),
    ("druid", &["wis"]),
    ("fighter", &["str", "dex"]),
    ("monk", &["dex"]),
    ("paladin", &["str"]),
    ("ranger", &["dex"]),
    ("rogue", &["dex"]),
    ("sorcerer", &["cha"]),
    ("warlock", &["cha"]),
    ("wizard", &["int"]),
];

pub fn field(character: &Value, name: &str) -> [i64; 6] {
    ABILITIES.map(|ability| int(&character["abilities"][ability][name]))
}

fn bonuses(character: &Value) -> [i64; 6] {
    ABILITIES.map(|id| {
        int(&character["abilities"][id]["score"]) - int(&character["abilities"][id]["base"])
    })
}

fn holder(character: &Value, base: i64) -> &'static str {
    ABILITIES.into_iter().find(|&id| character["abilities"][id]["base"] == base).unwrap()
}

pub fn ranking(character: &Value) -> Vec<&str> {
    character["suggestions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|suggestion| suggestion["class"].as_str().unwrap())
        .collect()
}

#[test]
fn rolled_scores_follow_4d6_drop_lowest() {
    let all = sample("dnd method=4d6 arrange=in-order", 3000);
    assert_4d6_drop_lowest(
        &all.iter()
            .flat_map(|character| ABILITIES.map(|id| &character["abilities"][id]))
            .collect::<Vec<_>>(),
    );
    assert_4d6_drop_lowest(
        &all.iter().map(|character| &character["abilities"]["con"]).collect::<Vec<_>>(),
    );
}

#[test]
fn the_default_spends_exactly_27_points() {
    for character in sample("dnd", 500) {
        let cost = |score: i64| [0, 1, 2, 3, 4, 5, 7, 9][score as usize - 8];
        assert_eq!(field(&character, "base").map(cost).iter().sum::<i32>(), 27);
    }
}

#[test]
fn in_order_leaves_scores_as_given() {
    assert_eq!(
        field(&one("dnd method=standard arrange=in-order class=wizard"), "base"),
        [15, 14, 13, 12, 10, 8]
    );
    assert_eq!(
        field(&one("dnd scores=3,20,9,9,18,4 arrange=in-order"), "base"),
        [3, 20, 9, 9, 18, 4]
    );
}

#[test]
fn each_listed_array_is_equally_likely() {
    let drawn: Vec<_> = sample("dnd method=array", 2000)
        .iter()
        .map(|character| highest_first(&field(character, "base")))
        .collect();
    for array in [
        [17, 16, 12, 8, 8, 7],
        [17, 15, 14, 10, 7, 7],
        [17, 15, 13, 11, 9, 7],
        [17, 14, 12, 12, 10, 7],
        [16, 15, 14, 10, 8, 8],
        [16, 15, 14, 12, 7, 7],
        [16, 15, 12, 12, 10, 7],
        [15, 15, 14, 14, 9, 9],
    ] {
        assert_chance(&format!("{array:?}"), 1.0 / 8.0, drawn.iter().map(|other| *other == array));
    }
}

#[test]
fn with_no_class_the_priorities_have_their_stated_odds() {
    let all = sample("dnd method=standard", 12_000);
    let tops: Vec<_> =
        all.iter().map(|character| [15, 14, 13].map(|base| holder(character, base))).collect();
    let has = |wanted: [&'static str; 3]| {
        tops.iter().map(move |top| wanted.iter().all(|id| top.contains(id)))
    };

    assert_chance("STR, DEX, CON", 1.0 / 13.0, has(["str", "dex", "con"]));
    for (body, body_chance) in [("str", 0.25), ("dex", 0.75)] {
        for (mind, weight) in [("int", 2.0), ("wis", 4.0), ("cha", 3.0)] {
            let chance = 12.0 / 13.0 * body_chance * weight / 9.0;
            assert_chance(&format!("{body}, con, {mind}"), chance, has([body, "con", mind]));
        }
    }
    for place in 0..3 {
        assert_chance("CON in each place", 1.0 / 3.0, tops.iter().map(|top| top[place] == "con"));
    }
    for base in [12, 10, 8] {
        let spare = all.iter().filter(|character| int(&character["abilities"]["cha"]["base"]) < 13);
        assert_chance(
            "the rest at random",
            1.0 / 3.0,
            spare.map(|character| holder(character, base) == "cha"),
        );
    }
}

#[test]
fn a_class_that_is_asked_for_gets_the_best_score_and_a_bonus_where_it_needs_them() {
    for (class, primary) in PRIMARY {
        for character in sample(&format!("dnd method=standard class={class}"), 30) {
            let best = holder(&character, 15);
            assert!(primary.contains(&best), "{class} has {best}");
            assert_eq!(character["abilities"][best]["modifier"], 3);
        }
    }
}

#[test]
fn a_background_puts_two_and_one_among_its_own_abilities() {
    for character in sample("dnd background=sage method=4d6", 200) {
        let [strength, dexterity, con, int, wis, charisma] = bonuses(&character);
        assert_eq!([strength, dexterity, charisma], [0; 3]);
        assert_eq!(highest_first(&[con, int, wis]), [2, 1, 0]);
    }
}

#[test]
fn bonuses_go_where_they_raise_a_modifier_and_never_past_20() {
    let wizard = |scores| {
        field(&one(&format!("dnd class=wizard arrange=in-order scores={scores}")), "score")
    };
    assert_eq!(wizard("8,14,13,16,10,8"), [8, 14, 14, 18, 10, 8]);
    assert_eq!(wizard("8,13,14,16,10,8"), [8, 14, 14, 18, 10, 8]);
    assert_eq!(wizard("8,13,14,20,10,8"), [8, 14, 16, 20, 10, 8]);
    assert_eq!(wizard("20,20,20,20,20,20"), [20; 6]);
}

#[test]
fn a_2014_race_has_its_own_increases() {
    let of = |race| bonuses(&one(&format!("dnd rules=2014 class=paladin species={race}")));
    assert_eq!(of("hill-dwarf"), [0, 0, 2, 0, 1, 0]);
    assert_eq!(of("mountain-dwarf"), [2, 0, 2, 0, 0, 0]);
    assert_eq!(of("human"), [1; 6]);
    assert_eq!((of("half-elf")[5], highest_first(&of("half-elf"))), (2, vec![2, 1, 1, 0, 0, 0]));
}

#[test]
fn the_ranking_covers_every_class_and_ignores_the_one_chosen() {
    for rules in ["2014", "2024"] {
        let as_class = |class| {
            one(&format!(
                "dnd rules={rules} scores=8,14,13,15,12,10 arrange=in-order class={class}"
            ))
        };
        let (barbarian, wizard) = (as_class("barbarian"), as_class("wizard"));
        assert_eq!(barbarian["suggestions"], wizard["suggestions"]);
        assert!(PRIMARY.iter().all(|(class, _)| ranking(&wizard).contains(class)));
        assert!(ranking(&wizard)[..3].contains(&"wizard"));
    }
}

#[test]
fn left_to_itself_the_generator_takes_one_of_the_best_and_every_class_turns_up() {
    let all = sample("dnd", 2000);
    for character in &all {
        assert!(
            ranking(character)[..3].contains(&character["classes"][0]["class"].as_str().unwrap())
        );
    }
    // The artificer is only for those who ask, since its sheet needs the book.
    for (class, primary) in PRIMARY.into_iter().skip(1) {
        let taken: Vec<_> =
            all.iter().filter(|character| character["classes"][0]["class"] == class).collect();
        assert!(taken.len() > 40, "{class}: {}", taken.len());
        for character in taken {
            assert!(
                primary.iter().any(|&id| int(&character["abilities"][id]["modifier"]) >= 2),
                "{character}"
            );
        }
    }
}
