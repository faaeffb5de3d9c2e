//! The JSON that other programs rely on. Fields may be added, and never renamed or removed.

/// As `json!` for one object, but it moves its values where that would copy them.
macro_rules! object {
    ({ $($key:literal: $value:expr),+ $(,)? }) => {
        Value::Object(Map::from_iter([$(($key.to_owned(), Value::from($value))),+]))
    };
}

mod dnd;

use serde_json::{Map, Value, json};

use crate::{
    base::catalogue::{Listed, slug},
    format::link,
    games::{Character, Choices, coc, npc},
    parts::Budget,
    sheet::Notation,
};

/// One line.
pub(crate) fn json(character: &Character) -> String {
    let story =
        Map::from_iter(character.story().map(|(table, text)| (table.id.to_owned(), text.into())));
    let mut fields = match &character.choices {
        Choices::Dnd(choices) => dnd::fields(choices, story),
        Choices::Coc(choices) => coc(choices, story),
        Choices::Npc(choices) => npc(choices, story),
    };
    fields["game"] = character.game().id().into();
    fields["name"] = (*character.name).into();
    fields["link"] = link::address(character).into();
    serde_json::to_string(&fields).unwrap_or_default()
}

/// An object with a field for each entry of a list.
fn for_each<T: Listed>(value: impl Fn(T) -> Value) -> Value {
    T::all().map(|entry| (entry.id(), value(entry))).collect()
}

fn coc(choices: &coc::Choices, mut backstory: Map<String, Value>) -> Value {
    let (stats, limits, training) = (choices.derive(), choices.limits(), &choices.training);
    let skill = |skill: coc::Skill| {
        object!({
            "id": skill.id(),
            "name": choices.skill_name(skill),
            "base": limits.base(skill),
            "occupation": training.points(Budget::Occupation, skill),
            "interest": training.points(Budget::Interest, skill),
            "value": limits.value(training, skill).total(),
        })
    };
    let weapons = choices.weapons().map(|weapon| {
        object!({
            "name": weapon.name,
            "skill": weapon.skill.id(),
            "damage": weapon.damage(&stats.damage_bonus).to_string(),
        })
    });
    let dollars = |cents: u64| {
        if cents.is_multiple_of(100) { json!(cents / 100) } else { json!(cents as f64 / 100.0) }
    };
    let money = &stats.finances;
    object!({
        "era": choices.era.id(),
        "age": choices.age.get(),
        "occupation": choices.occupation.id(),
        "rolled": for_each(|c: coc::Characteristic| choices.rolled[c].get().into()),
        "characteristics": for_each(|c: coc::Characteristic| stats.characteristics[c].total().into()),
        "luck": stats.luck,
        "hit_points": stats.hit_points,
        "magic_points": stats.magic_points,
        "sanity": stats.sanity,
        "move": stats.movement,
        "damage_bonus": Notation::CapitalBonus.write(&stats.damage_bonus),
        "build": stats.build,
        "occupation_points": limits.size(Budget::Occupation),
        "interest_points": limits.size(Budget::Interest),
        "points_left": object!({
            "occupation": limits.left(training, Budget::Occupation),
            "interest": limits.left(training, Budget::Interest),
        }),
        "occupation_skills": training.picks.map(Listed::id),
        "skills": Value::from_iter(limits.on_the_sheet(training).into_iter().map(skill)),
        "weapons": Value::from_iter(weapons),
        "finances": object!({
            "standard": slug(money.standard),
            "cash": dollars(money.cash),
            "assets": dollars(money.assets),
            "spending": dollars(money.spending),
        }),
        "homeland": choices.homeland.id(),
        "birthplace": backstory.remove("birthplace"),
        "residence": backstory.remove("residence"),
        "belongings": backstory.remove("belongings"),
        "backstory": backstory,
        "problems": Value::from_iter(stats.problems.iter().map(ToString::to_string)),
    })
}

fn npc(choices: &npc::Choices, story: Map<String, Value>) -> Value {
    let ability = |ability: npc::Ability| {
        let (roll, score) = (choices.rolls[ability], choices.score(ability).total());
        object!({
            "dice": roll.faces(),
            "base": roll.total(),
            "bonus": score - roll.total(),
            "score": score,
        })
    };
    object!({
        "class": choices.class.map(Listed::id),
        "race": choices.race.map(Listed::id),
        "background": choices.background.as_ref().map(|origin| &*origin.name),
        "culture": choices.culture.as_ref().map(|origin| &*origin.name),
        "priorities": Value::from_iter(choices.priorities.abilities().iter().map(|ability| ability.id())),
        "abilities": for_each(ability),
        "story": story,
        "problems": Value::Array(Vec::new()),
    })
}
