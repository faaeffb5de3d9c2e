//! Whole D&D sheets, checked against the rules as this file states them.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{
    dnd::{ABILITIES, PRIMARY},
    id, int, one, sample,
};

const FULL_CASTERS: [&str; 5] = ["bard", "cleric", "druid", "sorcerer", "wizard"];

pub fn list<'a>(character: &'a Value, field: &str) -> &'a [Value] {
    character[field].as_array().unwrap()
}

pub fn has(character: &Value, field: &str, id: &str) -> bool {
    list(character, field).contains(&id.into())
}

/// The attacks that are made with a cantrip, and the others.
pub fn attacks(character: &Value) -> (Vec<&Value>, Vec<&Value>) {
    list(character, "attacks").iter().partition(|attack| {
        let id = id(attack["name"].as_str().unwrap());
        list(character, "spells").iter().any(|spell| spell["id"] == id)
    })
}

pub fn modifier(character: &Value, ability: &str) -> i64 {
    int(&character["abilities"][ability]["modifier"])
}

fn hit_die(class: &Value) -> i64 {
    match class.as_str().unwrap() {
        "barbarian" => 12,
        "fighter" | "paladin" | "ranger" => 10,
        "sorcerer" | "wizard" => 6,
        _ => 8,
    }
}

#[track_caller]
pub fn assert_legal(character: &Value) {
    let (level, link) = (int(&character["level"]), &character["link"]);
    assert_eq!(character["problems"], json!([]), "{link}");
    assert_eq!(character["proficiency_bonus"], 2 + (level - 1) / 4);
    for ability in ABILITIES {
        let cap = if level >= 19 { 30 } else { 20 };
        assert!(int(&character["abilities"][ability]["score"]) <= cap, "{link}");
    }

    let classes = list(character, "classes");
    let dice: i64 =
        classes.iter().map(|class| int(&class["level"]) * (hit_die(&class["class"]) / 2 + 1)).sum();
    let plain = dice + hit_die(&classes[0]["class"]) / 2 - 1 + level * modifier(character, "con");
    let draconic = classes
        .iter()
        .filter(|class| class["subclass"].as_str().is_some_and(|id| id.starts_with("draconic")));
    let extras = level * i64::from(has(character, "features", "dwarven-toughness"))
        + 2 * level * i64::from(has(character, "feats", "tough"))
        + 40 * i64::from(has(character, "feats", "boon-of-fortitude"))
        + draconic.map(|class| int(&class["level"])).sum::<i64>();
    assert_eq!(character["hit_points"], plain + extras, "{link}");

    let spells = list(character, "spells");
    assert_eq!(
        spells.iter().map(|spell| spell["id"].as_str()).collect::<HashSet<_>>().len(),
        spells.len(),
        "{link}"
    );
    let two_handed = [
        "Greatsword",
        "Greataxe",
        "Maul",
        "Glaive",
        "Halberd",
        "Pike",
        "Longbow",
        "Shortbow",
        "Light Crossbow",
        "Heavy Crossbow",
    ];
    let wields_two = list(character, "attacks")
        .iter()
        .any(|attack| two_handed.contains(&attack["name"].as_str().unwrap()));
    assert!(!(wields_two && character["shield"] == true), "{link}");
    let strength = match character["armor"].as_str() {
        Some("chain-mail") => 13,
        Some("splint-armor" | "plate-armor") => 15,
        _ => 0,
    };
    let is_exempt = character["species"].as_str().unwrap().ends_with("-dwarf")
        || classes.iter().any(|class| class["subclass"] == "armorer");
    assert!(is_exempt || int(&character["abilities"]["str"]["score"]) >= strength, "{link}");
    assert!(int(&character["gold"]) >= 0 && !list(character, "attacks").is_empty());
    assert!(
        list(character, "feature_details").iter().all(|feature| feature["summary"] != ""),
        "{}",
        character["feature_details"]
    );
}

#[test]
fn every_class_level_and_edition_gives_a_legal_and_well_built_sheet() {
    for (rules, (class, primary)) in
        ["2014", "2024"].into_iter().flat_map(|rules| PRIMARY.map(|primary| (rules, primary)))
    {
        for level in 1..=20 {
            for character in
                sample(&format!("dnd rules={rules} class={class}:{level} seed={level}"), 4)
            {
                assert_legal(&character);
                let link = &character["link"];
                let main = primary
                    .iter()
                    .map(|&ability| int(&character["abilities"][ability]["score"]))
                    .max()
                    .unwrap();
                // No race of 2014 gives +2 WIS, so from a 14 the best race may leave it even.
                let first = if rules == "2014" && primary == ["wis"] { 14 } else { 15 };
                assert!(main >= (first + 2 * (level as i64 / 4)).min(20), "{main} {link}");
                if FULL_CASTERS.contains(&class) {
                    let (cantrips, weapons) = attacks(&character);
                    let has_dice =
                        |attack: &&Value| attack["damage"].as_str().unwrap().contains('d');
                    assert!(!weapons.is_empty() && cantrips.iter().any(has_dice), "{link}");
                    let levels: HashSet<_> = list(&character, "spells")
                        .iter()
                        .map(|spell| int(&spell["level"]))
                        .collect();
                    assert_eq!(levels, (0..=((level as i64 + 1) / 2).min(9)).collect(), "{link}");
                }
            }
        }
    }
}

#[test]
fn every_subclass_gives_a_legal_sheet() {
    for rules in ["2014", "2024"] {
        let mut subclasses = crate::ids("dnd.Subclass");
        subclasses.retain(|id| {
            rollcall::Recipe::new("dnd", &[("rules", rules), ("subclass", id)]).is_ok()
        });
        assert!(subclasses.len() > 100);
        for subclass in subclasses {
            for level in [3, 20] {
                let character = one(&format!(
                    "dnd rules={rules} subclass={subclass} level={level} seed={subclass}"
                ));
                assert_legal(&character);
                assert_eq!(character["classes"][0]["subclass"], subclass);
            }
        }
    }
}

#[test]
fn random_multiclass_splits_are_legal() {
    for turn in 0..600_usize {
        let leg = |place: usize| {
            format!(
                "{}:{}",
                PRIMARY[turn / [1, 13, 5][place] % 13].0,
                1 + (turn * (7 + place) / 3) % 6
            )
        };
        let classes = (0..2 + turn % 2).map(leg).collect::<Vec<_>>().join(",");
        let (rules, method) = (["2014", "2024"][turn / 2 % 2], ["point-buy", "4d6"][turn / 4 % 2]);
        assert_legal(&one(&format!(
            "dnd rules={rules} method={method} class={classes} seed={turn}"
        )));
    }
}

#[test]
fn typed_scores_that_cannot_multiclass_are_a_problem() {
    let character = one("dnd class=wizard:1,barbarian:1 scores=8,8,8,16,8,8");
    assert_eq!(character["problems"], json!(["Barbarian needs STR 13 to go with another class."]));
}

#[test]
fn one_more_level_adds_to_the_character_and_changes_nothing() {
    for (class, _) in PRIMARY {
        for level in 1..20 {
            let [lower, higher] = [level, level + 1]
                .map(|level| one(&format!("dnd class={class} level={level} seed=up")));
            assert_eq!([&lower["name"], &lower["story"]], [&higher["name"], &higher["story"]]);
            for field in ["feats", "features", "languages", "spellbook"] {
                assert!(
                    list(&lower, field).iter().all(|entry| list(&higher, field).contains(entry)),
                    "{class} {level} {field}"
                );
            }
        }
    }
}

#[test]
fn two_characters_of_one_class_differ() {
    for (class, _) in PRIMARY {
        let all = sample(&format!("dnd class={class}:5"), 20);
        let sheets: HashSet<_> = all
            .iter()
            .map(|character| {
                format!("{}{}{}", character["skills"], character["spells"], character["attacks"])
            })
            .collect();
        assert!(sheets.len() >= 18, "{class}");
    }
}

/// Checks characters of each of `classes` in both editions.
#[track_caller]
fn assert_all(classes: &[&str], holds: impl Fn(&Value) -> bool) {
    for (rules, class) in ["2014", "2024"].iter().flat_map(|r| classes.iter().map(move |c| (r, c)))
    {
        for character in sample(&format!("dnd rules={rules} class={class}"), 25) {
            assert!(holds(&character), "{rules} {class} {}", character["link"]);
        }
    }
}

/// A fighting style is a feature in 2014 and a feat in 2024.
fn took(character: &Value, id: &str) -> bool {
    has(character, "features", id) || has(character, "feats", id)
}

#[test]
fn mage_armor_is_only_for_those_with_no_other_protection() {
    let casts = |character: &Value| {
        list(character, "spells").iter().any(|spell| spell["id"] == "mage-armor")
    };
    for words in ["subclass=draconic-sorcery", "rules=2014 subclass=draconic-bloodline"] {
        assert!(!sample(&format!("dnd level=8 {words}"), 25).iter().any(casts));
    }
    assert_all(&["wizard:4,ranger:3", "wizard:3,monk:1"], |character| !casts(character));
    assert!(sample("dnd class=wizard:3", 20).iter().any(casts));
}

#[test]
fn no_pick_cancels_a_feature_of_another_class() {
    assert_all(&["paladin:8,barbarian:6"], |character| {
        !["ring-mail", "chain-mail", "splint-armor", "plate-armor"]
            .iter()
            .any(|&a| character["armor"] == a)
    });
    assert_all(&["monk:9,fighter:2"], |character| {
        character["armor"].is_null() && !took(character, "defense")
    });
    assert_all(&["fighter:2,bard:5,paladin:3", "fighter:2,paladin:3"], |character| {
        !(took(character, "great-weapon-fighting") && character["shield"] == true)
    });
    assert_all(&["rogue:6,paladin:8", "barbarian:5,rogue:2", "monk:5,rogue:1"], |character| {
        let finesse = ["Dagger", "Rapier", "Scimitar", "Shortsword", "Whip"];
        let text =
            rollcall::Character::open(character["link"].as_str().unwrap()).unwrap().to_text();
        finesse.iter().any(|name| text.contains(&format!("{name} (Main weapon)")))
    });
}

#[test]
fn no_invocation_repeats_what_the_warlock_has() {
    assert_all(&["warlock:12"], |character| {
        !(took(character, "eldritch-mind") && took(character, "war-caster"))
    });
    // A charlatan has Deception.
    let charlatans = sample("dnd rules=2014 class=warlock:12 background=charlatan", 60);
    assert!(!charlatans.iter().any(|character| took(character, "beguiling-influence")));
}

#[test]
fn the_best_attack_comes_first() {
    let first = |words: &str| {
        Vec::from_iter(sample(words, 20).iter().map(|character| character["attacks"][0].clone()))
    };
    // Three beams of 1d10 beat any weapon that a warlock swings once.
    assert!(first("dnd class=warlock:11").iter().all(|attack| attack["name"] == "Eldritch Blast"));
    for wizard in sample("dnd class=wizard:11", 20) {
        // True Strike is a cantrip too, though its line is named for a weapon.
        let best = &wizard["attacks"][0];
        let is_true_strike = best["name"].as_str().unwrap().starts_with("True Strike (");
        assert!(is_true_strike || attacks(&wizard).0[0] == best);
    }
    // Sneak Attack and Extra Attack go only with a weapon, whatever cantrip a tiefling has.
    for class in ["rogue:17", "fighter:17"] {
        for character in sample(&format!("dnd class={class} species=tiefling"), 20) {
            assert_eq!(*attacks(&character).1[0], character["attacks"][0]);
        }
    }
}

#[test]
fn hundred_cuts_has_its_nick_dagger() {
    for character in sample("dnd build=hundred-cuts level=6", 20) {
        let second = attacks(&character).1[1];
        assert_eq!([&second["name"], &second["mastery"]], ["Dagger (second weapon)", "nick"]);
        assert!(character["armor"].is_null() && character["shield"] == false);
    }
}
