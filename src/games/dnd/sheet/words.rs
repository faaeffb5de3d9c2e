//! Finding the summary of a feature, a feat or a spell.

use crate::{
    base::{catalogue::Listed, sum::signed},
    games::dnd::{
        character::{
            answers::{Answer, Owner, Topic},
            derive::features::Source,
            derived::Derived,
        },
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
    }
}

/// The summary of `id`, which is the feature at `position` or an alternative of it.
pub(super) fn feature(derived: &Derived, position: usize, id: &FeatureId) -> String {
    let held = &derived.features[position];
    match derived.source(held) {
        _ if held.of_feat => derived.rules.summary("feat", id),
        Source::Subclass(subclass) => derived.rules.subclass_summary(subclass, id),
        _ => derived.rules.summary(owner(derived, held.owner), id),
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
