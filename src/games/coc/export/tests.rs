use serde_json::{Value, json};

use crate::games::{
    Exports, Person,
    coc::{Budget, Choices, Skill, tests::investigator},
};

/// A weak Mexican of the 1920s, whose damage bonus is -1, with points in a few weapons.
fn subject() -> Choices {
    let mut choices = investigator("age=25 homeland=mexico scores=30,50,50,50,50,50,50,50");
    for skill in [Skill::Whip, Skill::RifleShotgun, Skill::Latin] {
        choices.training.set(Budget::Interest, skill, 10);
    }
    choices
}

fn person() -> Person<'static> {
    Person {
        name: "Ana",
        story: vec![("belief", "<b>Luck</b>".into()), ("birthplace", "León".into())],
    }
}

fn find<'a>(rows: &'a Value, key: &str, value: &str) -> &'a Value {
    rows.as_array().unwrap().iter().find(|row| row[key] == value).unwrap()
}

#[test]
fn json_writes_damage_in_ascii_and_keeps_the_homes_out_of_the_backstory() {
    let fields = subject().json(&person());
    assert_eq!(fields["damage_bonus"], "-1");
    let damage = |name| &find(&fields["weapons"], "name", name)["damage"];
    assert_eq!(damage("Brawl"), "1D3-1");
    assert_eq!(damage("Bullwhip"), "1D3 and half of -1");
    assert_eq!(damage("12-gauge double shotgun"), "4D6/2D6/1D6");
    assert_eq!(find(&fields["skills"], "id", "language-own")["name"], "Language (Own: Spanish)");
    assert_eq!(fields["birthplace"], "León");
    assert_eq!(fields["backstory"], json!({ "belief": "<b>Luck</b>" }));
}

#[test]
fn foundry_gets_specialisations_apart_from_their_families_and_escaped_story() {
    let actor = &super::foundry::investigator(&subject(), &person())["Investigator"];
    let family = |name| &find(&actor["Skills"]["Skill"], "subskill", name)["name"];
    assert_eq!(family("Spanish"), "Language (Own)");
    assert_eq!(family("Latin"), "Language (Other)");
    assert_eq!(family("Rifle/Shotgun"), "Firearms");
    assert_eq!(
        *find(&actor["Weapons"]["weapon"], "name", "Brawl"),
        json!({ "name": "Brawl", "skillname": "Brawl", "damage": "1D3+DB", "ammo": "0", "malf": "-" })
    );
    let shotgun = find(&actor["Weapons"]["weapon"], "skillname", "Rifle/Shotgun");
    assert_eq!([&shotgun["damage"], &shotgun["ammo"], &shotgun["malf"]], ["4D6", "2", "100"]);
    assert_eq!(actor["Backstory"]["ideology"], "&lt;b&gt;Luck&lt;/b&gt;");
}
