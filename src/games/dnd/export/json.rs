//! The fields of a D&D character.

use serde_json::{Map, Value};

use super::for_each;
use crate::{
    base::catalogue::{Listed, slug},
    games::dnd::{
        advice::Strength,
        character::{
            Choices,
            answers::{Answer, Topic},
            derive::Grade,
            derived::{Derived, Held},
        },
        rules::{Ability, proficiencies::Skill},
    },
};

pub(super) fn fields(choices: &Choices, story: Map<String, Value>) -> Value {
    let (derived, base) = (choices.derive(), choices.scores.base());
    let ability = |ability: Ability| {
        object!({
            "base": base[ability],
            "score": derived.score(ability),
            "modifier": derived.modifier(ability),
            "save": derived.save(ability).total(),
            "dice": choices.scores.dice(ability).map(|dice| dice.faces()),
        })
    };
    let suggestions = choices.suggestions().into_iter().map(|it| {
        object!({
            "class": it.option.class().id(),
            "subclass": it.option.id(),
            "reason": it.fit.reason(),
        })
    });
    let classes =
        choices.calling.class_levels.classes(choices.level).into_iter().map(|(it, level)| {
            let subclass = (level >= choices.rules.subclass_level(it.class())).then(|| it.id());
            object!({ "class": it.class().id(), "subclass": subclass, "level": level })
        });
    let Strength { total, worth, .. } = Strength::of(base);
    let (below, all) = choices.scores.way.house.totals().below(total);
    let own = choices.extras.iter().map(|it| {
        let adjusts = it.total.map(|total| object!({ "total": total.id(), "by": it.amount.get() }));
        object!({ "kind": it.kind.id(), "text": &*it.text, "adjusts": adjusts })
    });
    let mut fields = object!({
        "rules": choices.rules.id(),
        "level": choices.level.get(),
        "classes": Value::from_iter(classes),
        "build": choices.calling.build.map(Listed::id),
        "builds_in_reach": Value::from_iter(choices.builds_in_reach().iter().map(|it| it.option.id())),
        "odds": object!({
            "total": total,
            "better_than": below as f64 / all as f64,
            "worth": worth,
        }),
        "species": choices.origin.species.id(),
        "background": choices.origin.background.id(),
        "abilities": for_each(ability),
        "suggestions": Value::from_iter(suggestions),
        "alignment": choices.alignment.id(),
        "age": choices.age.get(),
        "story": story,
        "own": Value::from_iter(own),
        "problems": &*derived.problems,
    });
    for more in [numbers(&derived), arms(&derived), magic(&derived)] {
        if let (Value::Object(fields), Value::Object(mut more)) = (&mut fields, more) {
            fields.append(&mut more);
        }
    }
    fields
}

fn ids<'a>(names: impl Iterator<Item = &'a str>) -> Value {
    let mut ids: Vec<String> = Vec::new();
    names.map(slug).for_each(|id| ids.extend((!ids.contains(&id)).then_some(id)));
    ids.into()
}

fn numbers(derived: &Derived) -> Value {
    let skill = |skill: Skill| {
        let (sum, grade) = derived.skill(skill);
        let grade = match grade {
            Grade::None => "none",
            Grade::Half => "half",
            Grade::Proficient => "proficient",
            Grade::Expert => "expert",
        };
        object!({ "bonus": sum.total(), "proficiency": grade })
    };
    let held = |is_wanted: fn(&&Answer) -> bool| {
        ids(derived.has.iter().filter(is_wanted).map(|it| it.name()))
    };
    let listed = || derived.listed_features().map(|position| &derived.features[position]);
    let is_feat = |it: &&Answer| matches!(it, Answer::Feat(row) if !row.is_increase(derived.rules));
    let is_feature = |it: &&Held| {
        it.feat.is_none_or(|feat| {
            derived
                .has
                .iter()
                .any(|it| matches!(it, Answer::Feat(row) if row.feat == feat && row.is_style()))
        })
    };
    let details = derived.listed_features().map(|it| {
        object!({
            "name": derived.features[it].name,
            "numbers": derived.numbers(it),
            "summary": derived.summary_of(it),
        })
    });
    object!({
        "proficiency_bonus": derived.proficiency(),
        "hit_points": derived.hit_points().total(),
        "hit_dice": derived.hit_dice(),
        "armor_class": derived.armor_class().total(),
        "initiative": derived.initiative().total(),
        "speed": derived.speed().total(),
        "passive_perception": derived.passive_perception().total(),
        "size": if derived.choices.origin.species.is_small() { "small" } else { "medium" },
        "senses": Value::from_iter(derived.senses().into_iter().map(|(name, feet)| (slug(name), feet))),
        "skills": for_each(skill),
        "languages": held(|it| matches!(it, Answer::Language(_))),
        "tools": held(|it| matches!(it, Answer::Tool(_))),
        "feats": ids(derived.has.iter().filter(is_feat).map(|it| it.name())),
        "features": ids(listed().filter(is_feature).map(|it| it.name)),
        "feature_details": Value::from_iter(details),
    })
}

fn arms(derived: &Derived) -> Value {
    let attacks = derived.attacks().into_iter().map(|it| {
        object!({
            "name": &*it.name,
            "to_hit": it.save.is_none().then(|| it.roll.total()),
            "save": it.save.map(|save| object!({ "ability": save.id(), "dc": it.roll.total() })),
            "damage": it.damage(),
            "damage_type": it.damage_type,
            "mastery": it.mastery.map(Listed::id),
        })
    });
    let mastered = derived.picks.iter().filter(|pick| pick.topic == Topic::Mastery);
    object!({
        "armor": derived.armor().map(Listed::id),
        "shield": derived.has_shield(),
        "attacks": Value::from_iter(attacks),
        "attacks_per_action": derived.attacks_per_action(),
        "weapon_masteries": ids(mastered.map(|pick| pick.answer.name())),
        "equipment": derived.belongings(),
        "gold": derived.coins,
    })
}

fn magic(derived: &Derived) -> Value {
    let (slots, pact) = derived.slots();
    let casters = derived.casters.iter().map(|it| {
        let ability = it.casting.ability;
        object!({
            "class": it.class.id(),
            "ability": ability.id(),
            "save_dc": derived.spell_dc(ability).total(),
            "attack": derived.spell_attack(ability).total(),
        })
    });
    let spells = derived.spells.iter().map(|it| {
        object!({
            "id": it.spell.id(),
            "level": it.spell.level(),
            "class": it.class.map(Listed::id),
        })
    });
    object!({
        "spellcasting": Value::from_iter(casters),
        "spell_slots": slots,
        "pact_slots": pact.map(|it| object!({ "count": it.count, "level": it.level })),
        "spells": Value::from_iter(spells),
        "spellbook": ids(derived.book().map(|(spell, _)| spell.name())),
    })
}
