use serde_json::{Value, json};

use crate::{assert_4d6_drop_lowest, assert_chance, highest_first, int, one, sample};

const ABILITIES: [&str; 9] = ["melee", "ranged", "str", "dex", "con", "int", "wis", "cha", "luck"];

fn base(character: &Value, ability: &str) -> i64 {
    int(&character["abilities"][ability]["base"])
}

fn assert_highest_rolls_on(character: &Value, priorities: &[&str]) {
    assert_eq!(character["priorities"], json!(priorities));
    let rolls = highest_first(&ABILITIES.map(|id| base(character, id)));
    assert_eq!(
        priorities.iter().map(|id| base(character, id)).collect::<Vec<_>>(),
        rolls[..priorities.len()]
    );
}

#[test]
fn abilities_follow_4d6_drop_lowest() {
    let all = sample("npc", 2000);
    assert_4d6_drop_lowest(
        &all.iter().flat_map(|npc| ABILITIES.map(|id| &npc["abilities"][id])).collect::<Vec<_>>(),
    );
}

#[test]
fn each_class_puts_the_highest_rolls_on_its_priorities() {
    for row in [
        "assassin dex melee cha",
        "barbarian str con wis",
        "bard cha dex int",
        "cleric wis con str",
        "druid wis con cha",
        "fighter melee str con",
        "monk dex wis melee",
        "paladin str cha melee",
        "ranger ranged dex wis",
        "shaman wis int melee",
        "sorcerer cha con ranged",
        "thief dex int cha",
        "warlock cha wis con",
        "wizard int wis con",
        "none",
    ] {
        let words: Vec<_> = row.split(' ').collect();
        for character in sample(&format!("npc class={}", words[0]), 20) {
            assert_highest_rolls_on(&character, &words[1..]);
        }
    }
}

#[test]
fn priorities_replace_the_classes_from_none_to_all_nine() {
    for count in 0..=9 {
        let priorities = &ABILITIES[9 - count..];
        assert_highest_rolls_on(
            &one(&format!("npc class=thief priorities={}", priorities.join(","))),
            priorities,
        );
    }
}

#[test]
fn the_other_rolls_land_at_random() {
    let all = sample("npc class=wizard", 4000);
    for (first, second) in [("melee", "luck"), ("ranged", "str"), ("dex", "cha")] {
        let unequal = all.iter().filter(|npc| base(npc, first) != base(npc, second));
        assert_chance(first, 0.5, unequal.map(|npc| base(npc, first) > base(npc, second)));
    }
}

#[test]
fn race_and_bonus_add_to_the_rolls() {
    for (race, raised, by) in [
        ("human", &ABILITIES[..], 1),
        ("elf", &["dex"], 2),
        ("goblin", &["dex"], 2),
        ("dwarf", &["con"], 2),
        ("gnome", &["int"], 2),
        ("halfling", &["luck"], 2),
        ("orc", &["str"], 2),
        ("minotaur", &["str"], 2),
        ("satyr", &["cha"], 2),
        ("firbolg", &["wis"], 2),
        ("none", &[], 0),
    ] {
        let character = one(&format!("npc race={race} bonus=-3"));
        for id in ABILITIES {
            let bonus = if raised.contains(&id) { by - 3 } else { -3 };
            assert_eq!(character["abilities"][id]["bonus"], bonus, "{race} {id}");
            assert_eq!(character["abilities"][id]["score"], base(&character, id) + bonus);
        }
    }
}

#[test]
fn an_npc_needs_no_class_or_race_to_be_played() {
    let character = one("npc class=none race=none");
    assert!(character["class"].is_null() && character["race"].is_null());
    assert!(
        ["look", "manner", "motive"].iter().all(|&id| character["story"][id]
            .as_str()
            .unwrap()
            .len()
            > 10)
    );
}
