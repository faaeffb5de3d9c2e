//! Worked examples of the D&D rules that are most often got wrong.

use serde_json::{Value, json};

use crate::{
    int, one, sample,
    sheets::{assert_legal, attacks, has, list, modifier},
};

/// A 2014 human, whose scores are each one more than those given.
fn human(classes: &str, scores: &str) -> Value {
    one(&format!("dnd rules=2014 species=human arrange=in-order class={classes} scores={scores}"))
}

fn slots(rules: &str, classes: &str) -> Vec<i64> {
    let character = one(&format!("dnd rules={rules} class={classes} scores=14,14,14,14,14,14"));
    list(&character, "spell_slots").iter().map(int).filter(|&count| count > 0).collect()
}

#[test]
fn two_unarmored_defenses_do_not_stack() {
    // DEX +4, CON +3 and WIS +5. In 2014 the monk's never comes, and in 2024 the better counts.
    let first = human("barbarian:1,monk:2", "13,17,15,9,19,9");
    assert_eq!((&first["armor"], int(&first["armor_class"])), (&Value::Null, 10 + 4 + 3));
    let both = one(
        "dnd class=barbarian:1,monk:2 arrange=in-order scores=14,20,14,10,20,10 background=noble",
    );
    assert_eq!(both["armor_class"], 10 + 5 + 5);
}

#[test]
fn a_raised_constitution_counts_for_earlier_levels() {
    let barbarian = one("dnd rules=2014 species=human class=barbarian:20 scores=19,19,19,19,19,19");
    let tough = 40 * i64::from(has(&barbarian, "feats", "tough"));
    assert_eq!(barbarian["abilities"]["con"]["score"], 24);
    assert_eq!(barbarian["hit_points"], 12 + 19 * 7 + 20 * 7 + tough);
}

#[test]
fn a_level_gives_at_least_one_hit_point() {
    let wizard = one(
        "dnd class=wizard:3 species=elf background=noble arrange=in-order scores=10,10,3,16,10,10",
    );
    assert_eq!(wizard["hit_points"], 2 + 1 + 1);
}

#[test]
fn only_the_first_class_gives_saves_and_the_full_hit_die() {
    let saves = |character: &Value| {
        ["str", "con", "int", "wis"].map(|id| int(&character["abilities"][id]["save"]))
    };
    let [fighter, wizard] =
        ["fighter:1,wizard:1", "wizard:1,fighter:1"].map(|classes| human(classes, "13,9,9,13,9,9"));
    assert_eq!((saves(&fighter), int(&fighter["hit_points"])), ([4, 2, 2, 0], 10 + 4));
    assert_eq!((saves(&wizard), int(&wizard["hit_points"])), ([2, 0, 4, 2], 6 + 6));
}

#[test]
fn half_casters_round_differently_in_the_two_editions() {
    assert_eq!([slots("2014", "paladin:1"), slots("2024", "paladin:1")], [vec![], vec![2]]);
    assert_eq!(slots("2014", "paladin:5"), [4, 2]);
    assert_eq!(slots("2014", "paladin:5,sorcerer:2"), [4, 3]);
    assert_eq!(slots("2024", "paladin:5,sorcerer:2"), [4, 3, 2]);
    assert_eq!(slots("2014", "artificer:1,wizard:2"), [4, 2]);
    // A class that does not cast leaves the other its own table.
    assert_eq!(slots("2014", "paladin:5,fighter:2"), [4, 2]);
    assert_eq!(slots("2014", "fighter:4 subclass=eldritch-knight"), [3]);
    assert_eq!(slots("2014", "fighter:4,wizard:1 subclass=eldritch-knight"), [3]);
    assert_eq!(slots("2024", "wizard:20"), [4, 3, 3, 3, 3, 2, 2, 1, 1]);
}

#[test]
fn pact_slots_stay_apart() {
    assert_eq!(slots("2024", "sorcerer:3,warlock:5"), [4, 2]);
    assert_eq!(
        one("dnd class=sorcerer:3,warlock:5")["pact_slots"],
        json!({ "count": 2, "level": 3 })
    );
    assert_eq!(one("dnd class=warlock:17")["pact_slots"], json!({ "count": 4, "level": 5 }));
}

#[test]
fn extra_attack_does_not_stack() {
    let attacks = |classes: &str| int(&one(&format!("dnd class={classes}"))["attacks_per_action"]);
    assert_eq!(
        ["fighter:4,barbarian:4", "fighter:5,barbarian:5", "fighter:11,barbarian:5"].map(attacks),
        [1, 2, 3]
    );
}

#[test]
fn jack_of_all_trades_reaches_initiative_only_in_2014() {
    for (words, half) in
        [("rules=2014 species=tiefling", 1), ("species=orc background=charlatan", 0)]
    {
        let bard = one(&format!("dnd class=bard:2 {words}"));
        assert_eq!(int(&bard["initiative"]), modifier(&bard, "dex") + half);
        assert!(
            bard["skills"]
                .as_object()
                .unwrap()
                .values()
                .all(|skill| skill["proficiency"] != "none")
        );
    }
}

#[test]
fn no_increase_passes_its_cap() {
    for character in sample("dnd class=fighter:18 scores=20,20,20,20,20,19", 20) {
        assert!(
            character["abilities"]
                .as_object()
                .unwrap()
                .values()
                .all(|ability| int(&ability["score"]) <= 20)
        );
    }
    let monk = one("dnd class=monk:20 scores=20,20,20,20,20,20");
    assert!(
        ["dex", "wis"]
            .iter()
            .all(|&ability| (24..=25).contains(&int(&monk["abilities"][ability]["score"])))
    );
}

#[test]
fn cantrips_scale_with_character_level() {
    let character = one("dnd rules=2014 class=cleric:1,fighter:10 species=human");
    let flame =
        list(&character, "attacks").iter().find(|attack| attack["name"] == "Sacred Flame").unwrap();
    assert_eq!(
        (&flame["damage"], int(&flame["save"]["dc"])),
        (&json!("3d8"), 8 + 4 + modifier(&character, "wis"))
    );
}

#[test]
fn a_hexblade_attacks_with_charisma() {
    let hexblade = one(
        "dnd rules=2014 subclass=the-hexblade species=tiefling arrange=in-order scores=8,8,14,10,10,16",
    );
    assert_eq!(attacks(&hexblade).1[0]["to_hit"], 4 + 2);
}

#[test]
fn armour_improves_with_the_purse_and_prepared_spells_follow_their_edition() {
    let armor =
        |level| one(&format!("dnd class=paladin:{level} scores=16,10,14,8,10,14"))["armor"].clone();
    assert_eq!([1, 5, 9].map(armor), ["chain-mail", "splint-armor", "plate-armor"]);
    for (rules, prepared) in [("2014", 5 + 5), ("2024", 9)] {
        let wizard = one(&format!("dnd rules={rules} class=wizard:5 scores=20,8,8,8,8,8"));
        let own = list(&wizard, "spells")
            .iter()
            .filter(|spell| spell["class"] == "wizard" && spell["level"] != 0);
        assert_eq!(own.count(), prepared);
        assert_eq!(
            list(&wizard, "spellbook").len(),
            6 + 2 * 4 + if rules == "2024" { 3 } else { 0 }
        );
    }
}

#[test]
fn a_lineage_casts_with_the_ability_that_was_chosen_for_it() {
    for character in
        sample("dnd class=paladin species=tiefling background=noble scores=15,14,13,8,8,8", 10)
    {
        let cantrip = *attacks(&character).0.last().unwrap();
        assert_eq!(int(&cantrip["to_hit"]), 2 + modifier(&character, "cha"), "{cantrip}");
    }
}

#[test]
fn elemental_affinity_adds_charisma_to_a_cantrip_of_its_element_from_level_6() {
    let elements = [
        ("acid", &["black", "copper"][..]),
        ("cold", &["silver", "white"]),
        ("fire", &["brass", "gold", "red"]),
        ("lightning", &["blue", "bronze"]),
        ("poison", &["green"]),
    ];
    for (rules, level) in [("2014", 5), ("2014", 6), ("2024", 6)] {
        let subclass = if rules == "2014" { "draconic-bloodline" } else { "draconic-sorcery" };
        for character in sample(
            &format!("dnd rules={rules} subclass={subclass} level={level} species=human"),
            30,
        ) {
            let is_own = |(element, dragons): &&(&str, &[&str])| {
                has(&character, "features", &format!("{element}-affinity"))
                    || dragons
                        .iter()
                        .any(|d| has(&character, "features", &format!("{d}-dragon-ancestor")))
            };
            let element = elements.iter().find(is_own).unwrap().0;
            let cantrips = attacks(&character).0.into_iter();
            assert!(
                cantrips.clone().any(|cantrip| cantrip["damage_type"] == element),
                "{}",
                character["link"]
            );
            for cantrip in cantrips {
                let bonus = cantrip["damage"].as_str().unwrap().split_once('+');
                let due = level >= 6 && cantrip["damage_type"] == element;
                assert_eq!(
                    bonus.map(|(_, bonus)| bonus.parse().unwrap()),
                    due.then(|| modifier(&character, "cha"))
                );
            }
        }
    }
}

#[test]
fn a_second_class_leaves_the_wizard_its_prepared_spells_and_its_expertise() {
    for (classes, prepared, experts) in [
        ("sorcerer:2,wizard:2,rogue:3", 5, 3),
        ("wizard:2,sorcerer:5", 5, 1),
        ("ranger:6,wizard:9", 14, 2),
        ("barbarian:1,wizard:2", 5, 1),
    ] {
        for character in sample(&format!("dnd class={classes}"), 40) {
            assert_legal(&character);
            let own = list(&character, "spells").iter().filter(|spell| spell["class"] == "wizard");
            assert_eq!(
                own.filter(|spell| spell["level"] != 0).count(),
                prepared,
                "{}",
                character["link"]
            );
            let skills = character["skills"].as_object().unwrap().values();
            assert_eq!(
                skills.filter(|skill| skill["proficiency"] == "expert").count(),
                experts + usize::from(has(&character, "feats", "skill-expert"))
            );
        }
    }
}
