use super::*;

#[test]
fn an_npcs_class_resets_the_priorities_and_the_same_rolls_are_assigned_again() {
    let mut session = Session::new("npc", 1);
    let rolls = session.rolls();
    session.edit(Field::Part(Part::Priorities), "luck");
    assert_eq!(session.rolls(), rolls);
    session.edit(Field::Part(Part::Class), "thief");
    assert_eq!(session.json()["priorities"], serde_json::json!(["dex", "int", "cha"]));
    assert_eq!(session.rolls(), rolls);
}

#[test]
fn every_source_of_an_npcs_bonuses_adds_up() {
    let mut session = Session::new("npc race=orc bonus=-4", 1);
    session.edit(Field::Part(Part::Background), "0");
    session.edit(Field::Part(Part::Culture), "0");
    assert_eq!(session.json()["abilities"]["str"]["bonus"], 2 + 2 + 3 - 4);
    assert_eq!(session.json()["abilities"]["wis"]["bonus"], 2 + 3 - 4);
}
