//! What the JSON says that a D&D character's spells roll.

use serde_json::{Value, json};

use crate::{int, sample};

/// Each character of the recipe who has the spell, with the spell's entry.
#[track_caller]
fn casters(recipe: &str, id: &str) -> Vec<(Value, Value)> {
    let with_spell = |character: Value| {
        let spell = character["spells"].as_array()?.iter().find(|spell| spell["id"] == id)?.clone();
        Some((character, spell))
    };
    let casters: Vec<_> = sample(recipe, 20).into_iter().filter_map(with_spell).collect();
    assert!(!casters.is_empty(), "nobody of {recipe} has {id}");
    casters
}

#[test]
fn fireball_asks_for_a_save_and_grows_with_the_slot() {
    for (_, spell) in casters("dnd class=wizard:7", "fireball") {
        let expected = json!({
            "id": "fireball", "level": 3, "class": "wizard", "attack": null, "save": "dex",
            "half_on_save": true, "damage": "8d6", "projectiles": null, "healing": null,
            "per_slot_level": "1d6",
        });
        assert_eq!(spell, expected);
    }
}

#[test]
fn cure_wounds_adds_the_casters_modifier() {
    for (rules, dice) in [("2014", "1d8"), ("2024", "2d8")] {
        for (cleric, spell) in casters(&format!("dnd rules={rules} class=cleric:3"), "cure-wounds")
        {
            let wisdom = int(&cleric["abilities"]["wis"]["modifier"]);
            assert_eq!(spell["healing"], format!("{dice}{wisdom:+}"));
            assert_eq!(spell["per_slot_level"], dice);
        }
    }
}

#[test]
fn eldritch_blast_has_three_beams_at_level_11_and_deals_what_its_attack_deals() {
    for (warlock, spell) in casters("dnd class=warlock:11", "eldritch-blast") {
        let attacks = warlock["attacks"].as_array().unwrap();
        let attack = attacks.iter().find(|attack| attack["name"] == "Eldritch Blast").unwrap();
        assert_eq!(spell["damage"], attack["damage"]);
        assert_eq!(spell["attack"], "ranged");
        assert_eq!(spell["projectiles"], 3);
    }
}
