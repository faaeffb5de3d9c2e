//! A character's place in a party.

use super::{
    character::{
        Choices,
        answers::{Answer, Topic},
        scores::Method,
    },
    rules::{
        Class::{self, *},
        proficiencies::Skill,
        spells::Spell,
        weapons::RANGED,
    },
};
use crate::{base::catalogue::Listed, sheet::list};

/// The classes for each of the game's roles.
const ROLE_CLASSES: [&[Class]; 4] = [
    &[Barbarian, Fighter, Paladin],
    &[Bard, Cleric, Druid],
    &[Sorcerer, Warlock, Wizard],
    &[Monk, Ranger, Rogue],
];

/// The ids of the classes that can fill `role`, or any role.
pub(crate) fn classes_for(role: Option<usize>) -> Vec<String> {
    let lists =
        ROLE_CLASSES.iter().enumerate().filter(|(at, _)| role.is_none_or(|role| role == *at));
    lists.flat_map(|(_, classes)| *classes).map(|class| class.id()).collect()
}

impl Choices {
    pub fn classes(&self) -> impl Iterator<Item = Class> {
        self.class_plan
            .class_levels
            .classes(self.level)
            .into_iter()
            .map(|(subclass, _)| subclass.class())
    }

    /// The class is not enough: a fighter with a bow holds no line.
    pub fn roles(&self) -> [bool; 4] {
        let derived = self.derive();
        let is_equipped = [
            matches!(derived.answer(Topic::Weapon), Answer::Weapon(weapon) if !weapon.is(RANGED, self.rules)),
            derived.knows(Spell::CureWounds) || derived.knows(Spell::HealingWord),
            true,
            derived.has.contains(&Answer::Skill(Skill::Stealth)),
        ];
        std::array::from_fn(|role| {
            is_equipped[role] && self.classes().any(|class| ROLE_CLASSES[role].contains(&class))
        })
    }

    /// `None` where the method is even by itself.
    pub fn uneven_scores(&self) -> Option<String> {
        let is_even = self.scores.are_bought() || self.scores.came_from(Method::Standard);
        (!is_even).then(|| list(self.scores.base().map(|score| score.to_string())))
    }
}
