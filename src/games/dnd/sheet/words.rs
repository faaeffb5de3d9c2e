//! Finding the summary of a feature, a feat or a spell.

use crate::{
    base::{
        catalogue::{Listed, with_id},
        sum::signed,
    },
    games::dnd::{
        character::{
            answers::{Answer, Owner, Topic},
            derive::features::Source,
            derived::Derived,
            extras::Extra,
            own_effect::{OwnEffect, Purpose},
        },
        content::magic_items::MagicItem,
        rules::{Rules, feature::FeatureId, weapons::Mastery},
    },
    sheet::list,
};

pub(super) fn owner(derived: &Derived, owner: Owner) -> &'static str {
    match owner {
        Owner::Species => derived.choices.origin.species.name(),
        Owner::Background => derived.choices.origin.background.name(),
        Owner::Class(class) => class.name(),
        Owner::Gear => "",
        Owner::Own => "Your own",
    }
}

/// The summary of `id`, which is the feature at `position` or an alternative of it.
pub(super) fn feature(derived: &Derived, position: usize, id: &FeatureId) -> String {
    let held = &derived.features[position];
    match derived.source(held) {
        _ if let Some(extra) = held.own => extra.summary(),
        _ if held.of_feat => derived.rules.summary("feat", id),
        Source::Item => with_id(id.as_str()).map(MagicItem::summary).unwrap_or_default(),
        Source::Subclass(subclass) => derived.rules.subclass_summary(subclass, id),
        _ => derived.rules.summary(owner(derived, held.owner), id),
    }
}

impl Extra {
    /// What the user wrote, and then what the entry gives that has no line of its own.
    pub fn summary(&self) -> String {
        let adjusts = self.total.map(|total| OwnEffect::Bonus(total, self.amount));
        let gift = |effect| match effect {
            OwnEffect::Bonus(total, by) => Some(format!("{} {}", total.name(), signed(by.get()))),
            OwnEffect::Weapon(weapon, to_hit, damage) => {
                let weapon = weapon.map_or("The main weapon", Listed::name);
                Some(format!(
                    "{weapon}: {} to hit and {} damage",
                    signed(to_hit.get()),
                    signed(damage.get())
                ))
            }
            OwnEffect::Roll(purpose, _) if purpose != Purpose::Other => {
                Some(purpose.name().to_owned())
            }
            OwnEffect::Proficiency(proficiency) => {
                Some(format!("Proficiency: {}", proficiency.name()))
            }
            OwnEffect::Spell(spell) => Some(format!("Grants {}", spell.name())),
            OwnEffect::Feat(feat) => Some(format!("Grants {}", feat.name())),
            _ => None,
        };
        let gifts = adjusts.into_iter().chain(self.effects.iter().copied()).filter_map(gift);
        let description = Some(self.description().to_owned()).filter(|text| !text.is_empty());
        Vec::from_iter(description.into_iter().chain(gifts.map(|gift| gift + "."))).join(" ")
    }
}

pub(super) fn mastery(mastery: Mastery) -> String {
    format!(
        "{}: {}",
        mastery.name(),
        Rules::Of2024.summary("mastery", &FeatureId::of(mastery.name()))
    )
}

pub(super) fn spell_level(level: i32) -> String {
    if level == 0 { "Cantrip".to_owned() } else { format!("Level {level}") }
}

pub(super) fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Skill => "Skill",
        Topic::Expertise => "Expertise",
        Topic::Tool => "Tool",
        Topic::Language => "Language",
        Topic::Alternative => "Option",
        Topic::Feat => "Feat",
        Topic::Raise => "Score raised by 1",
        Topic::CastingAbility => "Casting ability",
        Topic::Cantrip => "Cantrip",
        Topic::Spell | Topic::BonusSpell => "Spell",
        Topic::Book => "In the book",
        Topic::Mastery => "Mastery",
        Topic::Weapon => "Main weapon",
        Topic::OffHand => "Other hand",
        Topic::Backup => "Spare weapon",
        Topic::Armor => "Armour",
    }
}

/// The numbers and the summary of an answer to a question of the feature at `position`.
pub(super) fn describe(derived: &Derived, answer: Answer, position: usize) -> (String, String) {
    let rules = derived.rules;
    match answer {
        Answer::Skill(skill) => (
            String::new(),
            format!("{} {}", skill.ability().short(), signed(derived.modifier(skill.ability()))),
        ),
        Answer::Ability(ability) => (String::new(), format!("Now {}", derived.score(ability))),
        Answer::Feat(row) => {
            (String::new(), rules.summary("feat", &FeatureId::of(row.feat.name())))
        }
        Answer::Alternative(option) => {
            (String::new(), feature(derived, position, &option.feature.id()))
        }
        Answer::Spell(spell) => {
            let (casting, text) = (spell.casting_phrase(rules), spell.summary(rules));
            (format!("{}. {casting}", spell_level(spell.level())), text)
        }
        Answer::Weapon(weapon) => {
            let (dice, arm) = (weapon.dice(rules), weapon.row());
            let damage = format!("{dice} {}", arm.damage_type.name());
            (
                format!("{} gp", arm.price),
                list(
                    [damage]
                        .into_iter()
                        .chain(weapon.properties(rules).map(|property| property.name().to_owned())),
                ),
            )
        }
        Answer::Armor(armor) => {
            let (suit, class) = (armor.row(), derived.defence(Some(armor)).total());
            let noise = if suit.noisy { ", disadvantage on Stealth" } else { "" };
            (
                format!("{} gp", suit.price),
                format!("AC {class} in this {}{noise}", suit.weight.name()),
            )
        }
        _ => Default::default(),
    }
}
