//! An investigator as the CoC7 system's importer for Dhole's House reads one. It wants numbers as
//! strings.

use serde_json::{Value, json};

use super::html;
use crate::{
    base::catalogue::Listed,
    games::{
        Character,
        coc::{Characteristic, Choices, Skill},
    },
};

/// A skill's family and its specialisation, if it has one.
fn split(skill: Skill) -> (&'static str, Option<&'static str>) {
    skill
        .name()
        .strip_suffix(')')
        .and_then(|it| it.split_once(" ("))
        .map_or((skill.name(), None), |(family, kind)| (family, Some(kind)))
}

pub(super) fn investigator(character: &Character, choices: &Choices) -> Value {
    let (stats, limits, training) = (choices.derive(), choices.limits(), &choices.training);
    let told = |id: &str| {
        character
            .story()
            .find(|(table, _)| table.id == id)
            .map(|(_, line)| line)
            .unwrap_or_default()
    };
    let story =
        |ids: &[&str]| html(ids.iter().map(|id| told(id)).collect::<Vec<_>>().join(" ").trim());

    let skill = |skill: Skill| {
        let (name, kind) = match split(skill) {
            _ if skill == Skill::OwnLanguage => ("Language (Own)", split(choices.own_language()).1),
            ("Language", kind) => ("Language (Other)", kind),
            other => other,
        };
        let is_own = skill == Skill::CreditRating || training.picks.contains(&skill);
        let mut row = json!({
            "name": name,
            "value": limits.value(training, skill).total().to_string(),
            "occupation": is_own.to_string(),
        });
        if let Some(kind) = kind {
            row["subskill"] = kind.into();
        }
        row
    };
    let weapons = choices.weapons().map(|it| {
        let [ammunition, malfunction] = [it.shots, it.fails_on].map(|number| number.to_string());
        json!({
            "name": it.name,
            "skillname": split(it.skill).1,
            "damage": it.closest_damage(),
            "ammo": ammunition,
            "malf": if it.fails_on == 0 { "-" } else { &malfunction },
        })
    });
    let numbers =
        Characteristic::all().map(|it| (it.short(), stats.characteristics[it].total())).chain([
            ("Move", stats.movement),
            ("Luck", stats.luck),
            ("Sanity", stats.sanity),
            ("SanityMax", 99),
            ("MagicPts", stats.magic_points),
            ("MagicPtsMax", stats.magic_points),
            ("HitPts", stats.hit_points),
            ("HitPtsMax", stats.hit_points),
            ("Build", stats.build),
        ]);
    let mut characteristics =
        Value::from_iter(numbers.map(|(key, number)| (key, number.to_string())));
    characteristics["DamageBonus"] = stats.damage_bonus.into();
    json!({ "Investigator": {
        "PersonalDetails": {
            "Name": *character.name,
            "Occupation": choices.occupation.name(),
            "Gender": "",
            "Age": choices.age.to_string(),
            "Birthplace": told("birthplace"),
            "Residence": told("residence"),
            "Portrait": "",
        },
        "Characteristics": characteristics,
        "Skills": {
            "Skill": Value::from_iter(limits.on_the_sheet(training).into_iter().map(skill)),
        },
        "Weapons": { "weapon": Value::from_iter(weapons) },
        "Possessions": { "item": [{ "description": told("belongings") }] },
        // The importer needs all ten keys, and spells one of them so.
        "Backstory": {
            "description": story(&["appearance"]),
            "traits": story(&["trait", "pastime"]),
            "ideology": story(&["belief", "key_connection"]),
            "people": story(&["person"]),
            "locations": story(&["place"]),
            "possessions": story(&["possession"]),
            "encounters": story(&["hook"]),
            "injurues": null,
            "phobias": null,
            "tomes": null,
        },
    } })
}
