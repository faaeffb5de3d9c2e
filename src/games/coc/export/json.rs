//! An investigator's fields in JSON.

use serde_json::{Value, json};

use crate::{
    base::catalogue::{Listed, slug},
    games::{
        Person,
        coc::{Budget, Characteristic, Choices, Skill},
        exports::{for_each, object},
    },
    sheet::Notation,
};

pub(super) fn fields(choices: &Choices, person: &Person) -> Value {
    let mut backstory = person.story_fields();
    let (derived, limits, training) = (choices.derive(), choices.limits(), &choices.training);
    let skill = |skill: Skill| {
        object!({
            "id": skill.id(),
            "name": choices.skill_name(skill),
            "base": limits.base(skill),
            "occupation": training.points(Budget::Occupation, skill),
            "interest": training.points(Budget::Interest, skill),
            "gained": training.gained(skill),
            "value": limits.value(training, skill).total(),
        })
    };
    let (families, skills): (Vec<_>, Vec<_>) =
        limits.on_the_sheet(training).into_iter().partition(|skill| skill.row().is_family);
    let family = |family: Skill| object!({ "id": family.id(), "name": family.name(), "base": limits.base(family) });
    let weapons = choices.weapons().map(|weapon| {
        object!({
            "name": weapon.name,
            "skill": weapon.skill.id(),
            "damage": weapon.damage(&derived.damage_bonus).to_string(),
        })
    });
    let dollars = |cents: u64| {
        if cents.is_multiple_of(100) { json!(cents / 100) } else { json!(cents as f64 / 100.0) }
    };
    let rolled = |characteristic: Characteristic| choices.rolled[characteristic].get().into();
    let aged =
        |characteristic: Characteristic| derived.characteristics[characteristic].total().into();
    let money = &derived.finances;
    object!({
        "era": choices.era.id(),
        "age": choices.age.get(),
        "occupation": choices.occupation.id(),
        "rolled": for_each(rolled),
        "characteristics": for_each(aged),
        "luck": derived.luck,
        "hit_points": derived.hit_points,
        "magic_points": derived.magic_points,
        "sanity": derived.sanity,
        "move": derived.movement,
        "damage_bonus": Notation::CapitalBonus.write(&derived.damage_bonus),
        "build": derived.build,
        "occupation_points": limits.size(Budget::Occupation),
        "interest_points": limits.size(Budget::Interest),
        "points_left": object!({
            "occupation": limits.left(training, Budget::Occupation),
            "interest": limits.left(training, Budget::Interest),
        }),
        "occupation_skills": training.picks.map(Listed::id),
        "skills": Value::from_iter(skills.into_iter().map(skill)),
        "skill_families": Value::from_iter(families.into_iter().map(family)),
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
        "problems": Value::from_iter(derived.problems.iter().map(ToString::to_string)),
    })
}
