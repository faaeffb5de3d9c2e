//! The fields of a D&D character.

use serde_json::{Map, Value};

use crate::games::exports::{for_each, object};
use crate::{
    base::catalogue::{Listed, slug},
    games::dnd::{
        advice::ArrayStrength,
        character::{
            Choices,
            answers::{Answer, Owner, Topic},
            derive::SkillRank,
            derived::{Derived, GainedFeature, KnownSpell},
            inventory::ItemState,
        },
        rules::{
            Ability,
            proficiencies::Skill,
            spells::{AttackKind, OnSave, Upcast},
        },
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
    let suggestions = choices.suggestions().into_iter().map(|ranked| {
        object!({
            "class": ranked.option.class().id(),
            "subclass": ranked.option.id(),
            "reason": ranked.fit.reason(),
        })
    });
    let classes = choices.class_plan.class_levels.classes(choices.level).into_iter().map(
        |(subclass, level)| {
            let granted =
                (level >= choices.rules.subclass_level(subclass.class())).then(|| subclass.id());
            object!({ "class": subclass.class().id(), "subclass": granted, "level": level })
        },
    );
    let ArrayStrength { total, worth, .. } = ArrayStrength::of(base);
    let (below, all) = choices.scores.options.house_rules.totals().below(total);
    let own = choices.extras.iter().map(|extra| {
        let adjusts =
            extra.total.map(|total| object!({ "total": total.id(), "by": extra.amount.get() }));
        object!({ "kind": extra.kind.id(), "text": &*extra.text, "adjusts": adjusts, "summary": extra.summary() })
    });
    let mut fields = object!({
        "rules": choices.rules.id(),
        "level": choices.level.get(),
        "classes": Value::from_iter(classes),
        "build": choices.class_plan.build.map(Listed::id),
        "builds_in_reach": Value::from_iter(choices.builds_in_reach().iter().map(|ranked| ranked.option.id())),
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
        "problems": Value::from_iter(derived.problems.iter().map(ToString::to_string)),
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
            SkillRank::None => "none",
            SkillRank::Half => "half",
            SkillRank::Proficient => "proficient",
            SkillRank::Expert => "expert",
        };
        object!({ "bonus": sum.total(), "proficiency": grade })
    };
    let held = |is_wanted: fn(&&Answer) -> bool| {
        ids(derived.has.iter().filter(is_wanted).map(|answer| answer.name()))
    };
    // Items and the user's own entries have fields of their own.
    let listed = || {
        let listed = derived.listed_features().map(|position| &derived.features[position]);
        listed.filter(|held| held.owner != Owner::Gear && held.own.is_none())
    };
    let is_feat =
        |answer: &&Answer| matches!(answer, Answer::Feat(row) if !row.is_increase(derived.rules));
    let is_feature = |feature: &&GainedFeature| {
        feature.feat.is_none_or(|feat| {
            derived.has.iter().any(
                |answer| matches!(answer, Answer::Feat(row) if row.feat == feat && row.is_style()),
            )
        })
    };
    let detailed =
        derived.listed_features().filter(|&own| derived.features[own].owner != Owner::Gear);
    let details = detailed.map(|position| {
        let feature = derived.feature(position);
        object!({
            "id": feature.id.as_str(),
            "name": feature.name,
            "source": feature.source.id(),
            "action": feature.costs.first().map(|cost| cost.id()),
            "numbers": derived.numbers(position),
            "summary": derived.summary_of(position),
        })
    });
    let resources = derived.resources().into_iter().map(|resource| {
        object!({
            "id": resource.id.as_str(),
            "name": resource.name,
            "max": resource.counter.max,
            "recharge": resource.counter.recharge.id(),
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
        "languages": held(|answer| matches!(answer, Answer::Language(_))),
        "tools": held(|answer| matches!(answer, Answer::Tool(_))),
        "feats": ids(derived.has.iter().filter(is_feat).map(|answer| answer.name())),
        "features": ids(listed().filter(is_feature).map(|feature| feature.name)),
        "feature_details": Value::from_iter(details),
        "resources": Value::from_iter(resources),
    })
}

fn arms(derived: &Derived) -> Value {
    let attacks = derived.best_attacks().into_iter().map(|attack| {
        let total = attack.roll.total();
        object!({
            "name": attack.name.clone(),
            "to_hit": attack.save.is_none().then_some(total),
            "save": attack.save.map(|save| object!({ "ability": save.id(), "dc": total })),
            "damage": attack.damage().to_string(),
            "damage_type": attack.damage_type.name(),
            "mastery": attack.mastery.map(Listed::id),
        })
    });
    let items = derived.possessions().into_iter().map(|own| {
        object!({
            "id": own.id,
            "name": own.name,
            "count": own.count,
            "rarity": own.rarity.map(Listed::id),
            "attuned": own.state == ItemState::Attuned,
            "equipped": own.state >= ItemState::Equipped,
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
        "items": Value::from_iter(items),
        "weight": derived.load(),
        "gold": derived.purse(),
    })
}

fn spell(derived: &Derived, known: &KnownSpell) -> Value {
    let (details, power) = (known.spell.details(derived.rules), derived.power(known));
    let attack = details.attack.map(|kind| match kind {
        AttackKind::Melee => "melee",
        AttackKind::Ranged => "ranged",
    });
    let per_slot_level = details.upcast().map(|upcast| match upcast {
        Upcast::EachLevel(more) => more.to_string(),
        Upcast::EveryTwoLevels(more) => format!("{more} every two levels"),
        Upcast::Projectile(projectiles) => format!("1 {}", projectiles.name()),
    });
    object!({
        "id": known.spell.id(),
        "level": known.spell.level(),
        "class": known.class.map(Listed::id),
        "attack": attack,
        "save": details.save.map(|save| save.ability.id()),
        "half_on_save": details.save.is_some_and(|save| save.on_success == OnSave::Half),
        "damage": derived.spell_damage(known).map(|damage| damage.to_string()),
        "projectiles": details.projectiles.map(|projectiles| projectiles.count(power)),
        "healing": details.healing.map(|healing| healing.formula(power).to_string()),
        "per_slot_level": per_slot_level,
    })
}

fn magic(derived: &Derived) -> Value {
    let (slots, pact) = derived.slots();
    let casters = derived.casters.iter().map(|caster| {
        let ability = caster.casting.ability;
        object!({
            "class": caster.class.id(),
            "ability": ability.id(),
            "save_dc": derived.spell_dc(ability).total(),
            "attack": derived.spell_attack(ability).total(),
        })
    });
    let spells = derived.spells.iter().map(|known| spell(derived, known));
    object!({
        "spellcasting": Value::from_iter(casters),
        "spell_slots": slots,
        "pact_slots": pact.map(|pact| object!({ "count": pact.count, "level": pact.level })),
        "spells": Value::from_iter(spells),
        "spellbook": ids(derived.book().map(|(spell, _)| spell.name())),
    })
}
