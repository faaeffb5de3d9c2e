use serde_json::{Value, json};

use crate::base::input::Prose;
use crate::games::{
    dnd::{
        Edit,
        character::extras::{Extra, Kind},
        edit::ExtraEdit,
    },
    testing::{Player, first},
};

/// With a hill dwarf's increases it has CON 16 and WIS 16.
const CLERIC: &str = "dnd rules=2014 subclass=life-domain level=3 species=hill-dwarf background=acolyte \
    arrange=in-order scores=14,10,14,8,15,12";

fn item<'a>(actor: &'a Value, name: &str) -> &'a Value {
    actor["items"].as_array().unwrap().iter().find(|item| item["name"] == name).unwrap()
}

#[test]
fn json_has_the_numbers_that_the_rules_give() {
    let cleric = first(CLERIC).json_fields();
    assert_eq!(
        cleric["classes"],
        json!([{ "class": "cleric", "subclass": "life-domain", "level": 3 }])
    );
    assert_eq!(
        cleric["abilities"]["wis"],
        json!({ "base": 15, "score": 16, "modifier": 3, "save": 5, "dice": null })
    );
    // Each level adds 3 for Constitution and 1 for Dwarven Toughness.
    assert_eq!(cleric["hit_points"], 8 + 5 + 5 + 3 * (3 + 1));
    assert_eq!(cleric["hit_dice"], "3d8");
    assert_eq!(cleric["skills"]["insight"], json!({ "bonus": 5, "proficiency": "proficient" }));
    assert_eq!(
        cleric["spellcasting"],
        json!([{ "class": "cleric", "ability": "wis", "save_dc": 13, "attack": 5 }])
    );
    assert_eq!(cleric["spell_slots"], json!([4, 2, 0, 0, 0, 0, 0, 0, 0]));
    assert_eq!(cleric["problems"], json!([]));
}

#[test]
fn a_foundry_actor_has_the_same_numbers_under_the_systems_keys() {
    let actor = first(CLERIC).foundry().unwrap();
    let system = &actor["system"];
    assert_eq!(
        system["abilities"]["wis"],
        json!({ "value": 16, "proficient": 1, "bonuses": { "save": "" } })
    );
    assert_eq!(system["attributes"]["hp"], json!({ "value": 30, "max": 30 }));
    assert_eq!(system["skills"]["ins"]["value"], 1);
    assert_eq!(system["spells"]["spell2"]["value"], 2);
    assert_eq!(system["details"]["originalClass"], item(&actor, "Cleric")["_id"]);
    assert_eq!(item(&actor, "Hill Dwarf")["system"]["movement"]["walk"], "25");
    // A domain spell is always prepared.
    assert_eq!(item(&actor, "Bless")["system"]["prepared"], 2);
}

#[test]
fn the_users_text_stays_text_in_foundry() {
    let mut player = Player::new(CLERIC, 1);
    player.edit(Edit::AddExtra(Extra::new(Kind::Item)));
    player.edit(Edit::Extra(0, ExtraEdit::Text(Prose::shortened("Ring: <b>gold</b>"))));
    let actor = player.character().foundry().unwrap();
    assert_eq!(
        item(&actor, "Ring")["system"]["description"]["value"],
        "<p>Ring: &lt;b&gt;gold&lt;/b&gt;</p>"
    );
}
