//! An actor for the dnd5e system.
//!
//! Foundry works many numbers out by its world's own rules. So that it shows the sheet's, hit
//! points, armour class, slots and attacks are fixed, and the rest get what Foundry would miss as
//! a bonus.

use serde_json::{Value, json};

use super::description;
use crate::{
    base::catalogue::{Listed, slug},
    games::{
        Character,
        dnd::{
            character::{
                Choices,
                answers::{Answer, Owner, Topic},
                derive::{Attack, Grade},
                derived::Derived,
            },
            rules::{
                Ability, Rules,
                feature::Slots,
                proficiencies::{Language, Skill, Tool, Training},
                weapons::{self, Weapon},
            },
        },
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
        for (subclass, levels) in choices.calling.class_levels.classes(choices.level) {
            let class = subclass.class();
            let casting = derived.casters.iter().find(|it| it.class == class).map(|it| it.casting);
            let progression = match casting.map(|it| it.slots) {
                None => "none",
                Some(Slots::Full) => "full",
                Some(Slots::Half) => "half",
                Some(Slots::Artificer) => "artificer",
                Some(Slots::Third) => "third",
                Some(Slots::Pact) => "pact",
            };
            let gain = |level: i32| {
                (level.to_string(), if level == 1 && first.is_none() { "max" } else { "avg" })
            };
            let system = json!({
                "identifier": class.id(),
                "levels": levels,
                "hd": { "denomination": format!("d{}", class.row().hit_die) },
                "spellcasting": {
                    "progression": progression,
                    "ability": casting.map(|it| it.ability.id()).unwrap_or_default(),
                },
                "advancement": { "hitPoints0000000": {
                    "_id": "hitPoints0000000", "type": "HitPoints", "configuration": {}, "value": Value::from_iter((1..=levels).map(gain)),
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
        for position in derived.listed_features() {
            let held = &derived.features[position];
            let kind = match held.owner {
                _ if held.feat.is_some() => "feat",
                Owner::Species => "race",
                Owner::Background => "background",
                _ => "class",
            };
            let text = [derived.numbers(position), derived.summary_of(position)].join(". ");
            self.add(
                "feat",
                held.name,
                json!({
                    "type": { "value": kind },
                    "description": description(text.trim_start_matches(". ")),
                }),
            );
        }
        for extra in &derived.choices.extras {
            self.add(
                if extra.is_item() { "loot" } else { "feat" },
                extra.label(),
                json!({ "description": description(&extra.text) }),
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
                "strength": Some(suit.strength).filter(|&it| it > 0),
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
        for attack in derived.attacks().iter().filter(|it| !it.is_cantrip) {
            self.add("weapon", &attack.name, weapon(attack, derived.rules));
        }
        for name in derived.belongings() {
            self.add("loot", name, json!({}));
        }
    }

    fn add_spells(&mut self, derived: &Derived) {
        let unprepared =
            derived.book().map(|(spell, _)| spell).filter(|&spell| !derived.knows(spell));
        let known = derived.spells.iter().map(|it| (it.spell, Some(it)));
        for (spell, known) in known.chain(unprepared.map(|it| (it, None))) {
            self.add("spell", spell.name(), super::spell::system(derived, spell, known));
        }
    }
}

fn weapon(attack: &Attack, rules: Rules) -> Value {
    use weapons::*;
    const PROPERTIES: [(Properties, &str); 8] = [
        (FINESSE, "fin"),
        (HEAVY, "hvy"),
        (LIGHT, "lgt"),
        (LOADING, "lod"),
        (REACH, "rch"),
        (THROWN, "thr"),
        (TWO_HANDED, "two"),
        (VERSATILE, "ver"),
    ];
    let is = |properties| attack.weapon.is_some_and(|it| it.is(properties, rules));
    let kind = format!(
        "{}{}",
        if is(MARTIAL) { "martial" } else { "simple" },
        if is(RANGED) { "R" } else { "M" }
    );
    let properties = PROPERTIES.into_iter().filter(|&(it, _)| is(it)).map(|(_, key)| key);
    let range = attack.weapon.map(|it| it.row().range).filter(|range| range.0 > 0);
    let damage = json!({
        "number": attack.dice.0,
        "denomination": attack.dice.1,
        "bonus": bonus(attack.bonus.total()),
        "types": [attack.damage_type],
    });
    json!({
        "equipped": true,
        "type": {
            "value": kind,
            "baseItem": attack.weapon.map(|it| base_id(it.name())).unwrap_or_default(),
        },
        "properties": Vec::from_iter(properties),
        "range": { "value": range.map(|it| it.0), "long": range.map(|it| it.1), "units": "ft" },
        "damage": { "base": {
            "number": attack.dice.0,
            "denomination": attack.dice.1,
            "types": [attack.damage_type],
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
            .filter(|(it, _)| derived.is_trained(*it))
            .map(|(_, key)| (*key).to_owned())
            .collect()
    };
    let mut wielded = keys(&[(SimpleWeapons, "sim"), (MartialWeapons, "mar")]);
    let is_covered = |it: &Weapon| {
        derived.is_trained(if it.is(weapons::MARTIAL, derived.rules) {
            MartialWeapons
        } else {
            SimpleWeapons
        })
    };
    wielded
        .extend(derived.arsenal().iter().filter(|it| !is_covered(it)).map(|it| base_id(it.name())));
    let mastered = derived
        .picks
        .iter()
        .filter(|it| it.topic == Topic::Mastery)
        .map(|it| base_id(it.answer.name()));
    let languages = Language::all().filter(|&it| derived.has.contains(&Answer::Language(it))).map(
        |it| match it {
            Language::CommonSignLanguage => "sign".to_owned(),
            Language::DeepSpeech => "deep".to_owned(),
            Language::ThievesCant => "cant".to_owned(),
            _ => it.id(),
        },
    );
    json!({
        "size": if derived.choices.origin.species.is_small() { "sm" } else { "med" },
        "languages": { "value": Vec::from_iter(languages) },
        "armorProf": {
            "value": keys(&[(LightArmor, "lgt"), (MediumArmor, "med"), (HeavyArmor, "hvy"), (Shields, "shl")]),
        },
        "weaponProf": { "value": wielded, "mastery": { "value": Vec::from_iter(mastered) } },
    })
}

pub(super) fn actor(character: &Character, choices: &Choices) -> Value {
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

    let ability = |it: Ability| {
        let proficient = i32::from(derived.saves.contains(&it));
        let rest =
            derived.save(it).total() - derived.modifier(it) - proficient * derived.proficiency();
        (
            it.id(),
            json!({
                "value": derived.score(it),
                "proficient": proficient,
                "bonuses": { "save": bonus(rest) },
            }),
        )
    };
    let skill = |(it, key): (Skill, &str)| {
        let ((sum, grade), ability) = (derived.skill(it), it.row().0);
        let times = i32::from(matches!(grade, Grade::Proficient | Grade::Expert))
            + i32::from(grade == Grade::Expert);
        let rest = sum.total() - derived.modifier(ability) - times * derived.proficiency();
        (
            key.to_owned(),
            json!({ "value": times, "ability": ability.id(), "bonuses": { "check": bonus(rest) } }),
        )
    };
    let tools = Tool::all()
        .zip(TOOLS.split(' '))
        .filter(|&(it, _)| derived.has.contains(&Answer::Tool(it)));
    let (slots, pact) = derived.slots();
    let slots = (1..).zip(slots).map(|(level, count)| (format!("spell{level}"), count));
    let slots = slots.chain(pact.map(|it| ("pact".to_owned(), it.count)));
    let main_spell = derived.spells.iter().max_by_key(|it| it.class.is_some());
    let hit_points = derived.hit_points().total();
    let mut details = Value::from_iter(
        character
            .story()
            .map(|(table, line)| (if table.id == "look" { "appearance" } else { table.id }, line)),
    );
    details["alignment"] = choices.alignment.name().into();
    details["age"] = choices.age.to_string().into();
    (details["race"], details["background"], details["originalClass"]) =
        (race.into(), background.into(), first_class.into());
    json!({
        "name": *character.name,
        "type": "character",
        "_stats": stats(),
        "prototypeToken": { "name": *character.name, "actorLink": true },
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
                "spellcasting": main_spell.map(|it| it.ability.id()).unwrap_or_default(),
            },
            "details": details,
            "traits": traits(&derived),
            "spells": Value::from_iter(slots.map(|(key, count)| (key, json!({
                "value": count,
                "override": count,
            })))),
            "currency": { "gp": derived.coins },
        },
        "items": items.0,
    })
}
