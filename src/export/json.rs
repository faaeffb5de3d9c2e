//! The JSON that other programs rely on. Fields may be added, and never renamed or removed.

use serde_json::{Map, Value, json};

use crate::{
    catalogue::Listed,
    format::link,
    games::{Character, Choices, coc, dnd, npc},
};

/// One line.
pub(crate) fn json(character: &Character) -> String {
    let story =
        Map::from_iter(character.story().map(|(table, text)| (table.id.to_owned(), text.into())));
    let mut fields = match &character.choices {
        Choices::Dnd(choices) => dnd(choices),
        Choices::Coc(choices) => coc(choices, story),
        Choices::Npc(choices) => npc(choices, story),
    };
    fields["game"] = character.game().id().into();
    fields["name"] = (*character.name).into();
    fields["link"] = link::address(character).into();
    fields.to_string()
}

/// An object with a field for each entry of a list.
fn for_each<T: Listed>(value: impl Fn(T) -> Value) -> Value {
    T::all().map(|entry| (entry.id(), value(entry))).collect()
}

fn dnd(choices: &dnd::Choices) -> Value {
    let (stats, base) = (choices.derive(), choices.scores.base());
    let ability = |ability: dnd::Ability| {
        json!({
            "base": base[ability],
            "score": stats.scores[ability].total(),
            "modifier": stats.modifiers[ability],
            "save": stats.saves[ability],
            "dice": choices.scores.dice(ability).map(|dice| dice.faces()),
        })
    };
    let suggestions = stats.suggestions.iter().map(|suggestion| {
        json!({ "class": suggestion.class.id(), "subclass": null, "reason": suggestion.reason() })
    });
    json!({
        "rules": choices.rules.id(),
        "level": choices.level,
        "classes": [{ "class": choices.class.id(), "subclass": null, "level": choices.level }],
        "species": choices.origin.species.id(),
        "background": choices.origin.background.id(),
        "abilities": for_each(ability),
        "suggestions": Value::from_iter(suggestions),
        "proficiency_bonus": stats.proficiency_bonus,
        "hit_points": stats.hit_points.total(),
        "armor_class": stats.armor_class.total(),
        "initiative": stats.initiative.total(),
        "speed": stats.speed,
        "armor": stats.armor.map(Listed::id),
        "shield": choices.class.row().shield,
        "feats": Value::from_iter(stats.feat.map(Listed::id)),
        "problems": stats.problems,
    })
}

fn coc(choices: &coc::Choices, backstory: Map<String, Value>) -> Value {
    let stats = choices.derive();
    json!({
        "era": choices.era.id(),
        "age": choices.age,
        "occupation": choices.occupation.id(),
        "rolled": for_each(|c: coc::Characteristic| choices.rolled[c].get().into()),
        "characteristics": for_each(|c: coc::Characteristic| stats.characteristics[c].total().into()),
        "luck": stats.luck,
        "hit_points": stats.hit_points,
        "magic_points": stats.magic_points,
        "sanity": stats.sanity,
        "move": stats.movement,
        "damage_bonus": stats.damage_bonus,
        "build": stats.build,
        "occupation_points": stats.occupation_points,
        "interest_points": stats.interest_points,
        "backstory": backstory,
        "problems": stats.problems,
    })
}

fn npc(choices: &npc::Choices, story: Map<String, Value>) -> Value {
    let ability = |ability: npc::Ability| {
        let (roll, score) = (choices.rolls[ability], choices.score(ability).total());
        json!({ "dice": roll.faces(), "base": roll.total(), "bonus": score - roll.total(), "score": score })
    };
    json!({
        "class": choices.class.map(Listed::id),
        "race": choices.race.map(Listed::id),
        "background": choices.background.as_ref().map(|origin| &origin.name),
        "culture": choices.culture.as_ref().map(|origin| &origin.name),
        "priorities": Value::from_iter(choices.priorities.abilities().iter().map(|ability| ability.id())),
        "abilities": for_each(ability),
        "story": story,
        "problems": [],
    })
}
