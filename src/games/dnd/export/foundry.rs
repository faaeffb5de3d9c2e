//! An actor for the dnd5e system.
//!
//! Foundry works many numbers out by its world's own rules. So that it shows the sheet's, hit
//! points, armour class, slots and attacks are fixed, and the rest get what Foundry would miss as
//! a bonus.

use serde_json::{Value, json};

use super::foundry_spell;
use crate::{
    base::catalogue::{Listed, slug},
    games::{
        Person,
        dnd::{
            character::{
                Choices,
                answers::{Answer, Owner, Topic},
                derive::{Attack, SkillRank},
                derived::Derived,
                inventory::Item,
            },
            content::magic_items::MagicItem,
            rules::{
                Ability, Rules,
                feature::Slots,
                proficiencies::{Language, Skill, Tool, Training},
                weapons::{self, Property, Weapon},
            },
        },
        exports::description,
    },
};

/// In the order of the skills.
const SKILLS: &str = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur";
/// In the order of the tools.
const TOOLS: &str = "alchemist brewer calligrapher carpenter cartographer cobbler cook glassblower \
    jeweler leatherworker mason painter potter smith tinker weaver woodcarver bagpipes drum \
    dulcimer flute horn lute lyre panflute shawm viol dice chess card card disg forg herb navg \
    pois thief land water";

fn stats() -> Value {
    json!({ "coreVersion": "13.347", "systemId": "dnd5e", "systemVersion": "5.3.3" })
}

fn base_id(name: &str) -> String {
    slug(name.trim_end_matches(" Armor").trim_end_matches(" Leather")).replace('-', "")
}

/// A formula, which is empty for no bonus.
fn bonus(amount: i32) -> String {
    if amount == 0 { String::new() } else { amount.to_string() }
}

#[derive(Default)]
struct Items(Vec<Value>);

impl Items {
    /// Gives the item's id.
    fn add(&mut self, kind: &str, name: &str, system: Value) -> String {
        let id = format!("rollcall{:08}", self.0.len());
        self.0.push(json!({
            "_id": id,
            "name": name,
            "type": kind,
            "system": system,
            "effects": [],
            "_stats": stats(),
        }));
        id
    }

    /// Gives the id of the first class.
    fn add_classes(&mut self, derived: &Derived) -> Option<String> {
        let (choices, mut first) = (derived.choices, None);
        for (subclass, levels) in choices.class_plan.class_levels.classes(choices.level) {
            let class = subclass.class();
            let casting = derived
                .casters
                .iter()
                .find(|caster| caster.class == class)
                .map(|caster| caster.casting);
            let progression = match casting.map(|casting| casting.slots) {
                None => "none",
                Some(Slots::Full) => "full",
                Some(Slots::Half) => "half",
                Some(Slots::Artificer) => "artificer",
                Some(Slots::Third) => "third",
                Some(Slots::Pact) => "pact",
            };
            let steps = (1..).zip(choices.class_plan.class_levels.steps(choices.level));
            let totals = steps.filter(|&(_, step)| step == subclass).map(|(total, _)| total);
            let gain = |(level, total): (i32, i32)| {
                let gain = match choices.level_up_to(total).and_then(|gained| gained.roll) {
                    _ if total == 1 => json!("max"),
                    Some(_) => json!(choices.hit_die_gives(total, class)),
                    None => json!("avg"),
                };
                (level.to_string(), gain)
            };
            let system = json!({
                "identifier": class.id(),
                "levels": levels,
                "hd": { "denomination": format!("d{}", class.row().hit_die) },
                "spellcasting": {
                    "progression": progression,
                    "ability": casting.map(|casting| casting.ability.id()).unwrap_or_default(),
                },
                "advancement": { "hitPoints0000000": {
                    "_id": "hitPoints0000000", "type": "HitPoints", "configuration": {}, "value": Value::from_iter((1..).zip(totals).map(gain)),
                } },
            });
            let id = self.add("class", class.name(), system);
            first.get_or_insert(id);
            if levels >= choices.rules.subclass_level(class) {
                self.add(
                    "subclass",
                    subclass.name(),
                    json!({ "identifier": subclass.id(), "classIdentifier": class.id() }),
                );
            }
        }
        first
    }

    fn add_features(&mut self, derived: &Derived) {
        for position in
            derived.listed_features().filter(|&own| derived.features[own].owner != Owner::Gear)
        {
            let held = &derived.features[position];
            let kind = match held.owner {
                _ if held.feat.is_some() => "feat",
                Owner::Species => "race",
                Owner::Background => "background",
                _ => "class",
            };
            let words =
                held.own.map_or_else(|| derived.summary_of(position), |own| own.text.to_string());
            let text = [derived.numbers(position), words].join(". ");
            self.add(
                "feat",
                held.name,
                json!({
                    "type": { "value": kind },
                    "description": description(text.trim_start_matches(". ")),
                }),
            );
        }
    }

    fn add_gear(&mut self, derived: &Derived) {
        if let Some(armor) = derived.armor() {
            let suit = armor.row();
            let (kind, cap) = match suit.weight {
                Training::HeavyArmor => ("heavy", Some(0)),
                Training::MediumArmor => ("medium", Some(2)),
                _ => ("light", None),
            };
            let system = json!({
                "equipped": true,
                "type": { "value": kind, "baseItem": base_id(armor.name()) },
                "armor": { "value": suit.base, "dex": cap },
                "strength": Some(suit.strength).filter(|&least| least > 0),
                "properties": Vec::from_iter(suit.noisy.then_some("stealthDisadvantage")),
            });
            self.add("equipment", armor.name(), system);
        }
        if derived.has_shield() {
            let system = json!({
                "equipped": true,
                "type": { "value": "shield", "baseItem": "shield" },
                "armor": { "value": 2 },
            });
            self.add("equipment", "Shield", system);
        }
        for attack in derived.attacks().iter().filter(|attack| !attack.is_spell) {
            self.add("weapon", &attack.name, weapon(attack, derived.rules));
        }
        let is_added = |item: &Item| item.is_equipped() && item.goods.magic().is_none();
        let known = derived.items().into_iter().filter(|item| !is_added(item)).map(|item| {
            (
                derived.possession(item),
                item.goods.magic().map(MagicItem::summary).unwrap_or_default(),
            )
        });
        let own = derived
            .own_items()
            .map(|extra| (derived.own_possession(extra), extra.text.to_string()));
        for (own, text) in known.chain(own) {
            let system = json!({
                "quantity": own.count,
                "weight": { "value": own.pounds, "units": "lb" },
                "description": description(&text),
            });
            self.add("loot", &own.name, system);
        }
    }

    fn add_spells(&mut self, derived: &Derived) {
        let unprepared =
            derived.book().map(|(spell, _)| spell).filter(|&spell| !derived.knows(spell));
        let known = derived.spells.iter().map(|known| (known.spell, Some(known)));
        for (spell, known) in known.chain(unprepared.map(|spell| (spell, None))) {
            self.add("spell", spell.name(), foundry_spell::system(derived, spell, known));
        }
    }
}

/// `None` for what the system counts as a category of weapon.
fn property_key(property: Property) -> Option<&'static str> {
    match property {
        Property::Martial | Property::Ranged => None,
        Property::Finesse => Some("fin"),
        Property::Heavy => Some("hvy"),
        Property::Light => Some("lgt"),
        Property::Loading => Some("lod"),
        Property::Reach => Some("rch"),
        Property::Thrown => Some("thr"),
        Property::TwoHanded => Some("two"),
        Property::Versatile => Some("ver"),
    }
}

fn weapon(attack: &Attack, rules: Rules) -> Value {
    use weapons::{MARTIAL, RANGED};
    let weapon = attack.weapon;
    let is = |properties| weapon.is_some_and(|weapon| weapon.is(properties, rules));
    let kind = format!(
        "{}{}",
        if is(MARTIAL) { "martial" } else { "simple" },
        if is(RANGED) { "R" } else { "M" }
    );
    let properties =
        weapon.iter().flat_map(|weapon| weapon.properties(rules)).filter_map(property_key);
    let range = weapon.and_then(|weapon| weapon.row().range);
    let damage = json!({
        "number": attack.dice.count,
        "denomination": attack.dice.sides,
        "bonus": bonus(attack.bonus.total()),
        "types": [attack.damage_type.name()],
    });
    json!({
        "equipped": true,
        "type": {
            "value": kind,
            "baseItem": weapon.map(|weapon| base_id(weapon.name())).unwrap_or_default(),
        },
        "properties": Vec::from_iter(properties),
        "range": {
            "value": range.map(|range| range.normal),
            "long": range.map(|range| range.long),
            "units": "ft",
        },
        "damage": { "base": {
            "number": attack.dice.count,
            "denomination": attack.dice.sides,
            "types": [attack.damage_type.name()],
        } },
        "mastery": attack.mastery.map(Listed::id).unwrap_or_default(),
        "activities": { "attack0000000000": {
            "_id": "attack0000000000",
            "type": "attack",
            "activation": { "type": "action" },
            "attack": {
                "flat": true,
                "bonus": attack.roll.total().to_string(),
                "type": {
                    "value": if is(RANGED) { "ranged" } else { "melee" },
                    "classification": "weapon",
                },
            },
            "damage": { "includeBase": false, "parts": [damage] },
        } },
    })
}

fn traits(derived: &Derived) -> Value {
    use Training::*;
    let keys = |all: &[(Training, &'static str)]| -> Vec<_> {
        all.iter()
            .filter(|(training, _)| derived.is_trained(*training))
            .map(|(_, key)| (*key).to_owned())
            .collect()
    };
    let mut wielded = keys(&[(SimpleWeapons, "sim"), (MartialWeapons, "mar")]);
    let is_covered = |weapon: &Weapon| {
        derived.is_trained(if weapon.is(weapons::MARTIAL, derived.rules) {
            MartialWeapons
        } else {
            SimpleWeapons
        })
    };
    wielded.extend(
        derived
            .proficient_weapons()
            .iter()
            .filter(|weapon| !is_covered(weapon))
            .map(|weapon| base_id(weapon.name())),
    );
    let mastered = derived
        .picks
        .iter()
        .filter(|pick| pick.topic == Topic::Mastery)
        .map(|pick| base_id(pick.answer.name()));
    let languages = Language::all()
        .filter(|&language| derived.has.contains(&Answer::Language(language)))
        .map(|language| match language {
            Language::CommonSignLanguage => "sign".to_owned(),
            Language::DeepSpeech => "deep".to_owned(),
            Language::ThievesCant => "cant".to_owned(),
            _ => language.id(),
        });
    json!({
        "size": if derived.choices.origin.species.is_small() { "sm" } else { "med" },
        "languages": { "value": Vec::from_iter(languages) },
        "armorProf": {
            "value": keys(&[(LightArmor, "lgt"), (MediumArmor, "med"), (HeavyArmor, "hvy"), (Shields, "shl")]),
        },
        "weaponProf": { "value": wielded, "mastery": { "value": Vec::from_iter(mastered) } },
    })
}

pub(super) fn actor(choices: &Choices, person: &Person) -> Value {
    let (derived, origin, mut items) = (choices.derive(), choices.origin, Items::default());
    let first_class = items.add_classes(&derived);
    let senses = derived
        .senses()
        .into_iter()
        .filter(|(name, _)| !name.contains(' '))
        .map(|(name, feet)| (slug(name), feet));
    let race = json!({
        "identifier": origin.species.id(),
        "movement": { "walk": derived.speed().total().to_string() },
        "senses": { "ranges": Value::from_iter(senses) },
        "type": { "value": "humanoid" },
    });
    let race = items.add("race", origin.species.name(), race);
    let background = items.add(
        "background",
        origin.background.name(),
        json!({ "identifier": origin.background.id() }),
    );
    items.add_features(&derived);
    items.add_gear(&derived);
    items.add_spells(&derived);

    let ability = |ability: Ability| {
        let proficient = i32::from(derived.saves.contains(&ability));
        let rest = derived.save(ability).total()
            - derived.modifier(ability)
            - proficient * derived.proficiency();
        (
            ability.id(),
            json!({
                "value": derived.score(ability),
                "proficient": proficient,
                "bonuses": { "save": bonus(rest) },
            }),
        )
    };
    let skill = |(skill, key): (Skill, &str)| {
        let ((sum, grade), ability) = (derived.skill(skill), skill.ability());
        let times = i32::from(matches!(grade, SkillRank::Proficient | SkillRank::Expert))
            + i32::from(grade == SkillRank::Expert);
        let rest = sum.total() - derived.modifier(ability) - times * derived.proficiency();
        (
            key.to_owned(),
            json!({ "value": times, "ability": ability.id(), "bonuses": { "check": bonus(rest) } }),
        )
    };
    let tools = Tool::all()
        .zip(TOOLS.split(' '))
        .filter(|&(tool, _)| derived.has.contains(&Answer::Tool(tool)));
    let (slots, pact) = derived.slots();
    let slots = (1..).zip(slots).map(|(level, count)| (format!("spell{level}"), count));
    let slots = slots.chain(pact.map(|pact| ("pact".to_owned(), pact.count)));
    let main_spell = derived.spells.iter().max_by_key(|known| known.class.is_some());
    let hit_points = derived.hit_points().total();
    let mut details = Value::from_iter(
        person
            .story
            .iter()
            .map(|(id, line)| (if *id == "look" { "appearance" } else { id }, line.as_str())),
    );
    details["alignment"] = choices.alignment.name().into();
    details["age"] = choices.age.to_string().into();
    (details["race"], details["background"], details["originalClass"]) =
        (race.into(), background.into(), first_class.into());
    json!({
        "name": person.name,
        "type": "character",
        "_stats": stats(),
        "prototypeToken": { "name": person.name, "actorLink": true },
        "effects": [],
        "flags": {},
        "system": {
            "abilities": Value::from_iter(Ability::all().map(ability)),
            "skills": Value::from_iter(Skill::all().zip(SKILLS.split(' ')).map(skill)),
            "tools": Value::from_iter(tools.map(|(_, key)| (key, json!({ "value": 1 })))),
            "attributes": {
                "ac": { "calc": "flat", "flat": derived.armor_class().total() },
                "hp": { "value": hit_points, "max": hit_points },
                "init": { "bonus": bonus(derived.initiative().total() - derived.modifier(Ability::Dex)) },
                "spellcasting": main_spell.map(|known| known.ability.id()).unwrap_or_default(),
            },
            "details": details,
            "traits": traits(&derived),
            "spells": Value::from_iter(slots.map(|(key, count)| (key, json!({
                "value": count,
                "override": count,
            })))),
            "currency": { "gp": derived.purse() },
        },
        "items": items.0,
    })
}
