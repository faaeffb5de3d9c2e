//! A character's place in a party.

use super::{
    Choices,
    Class::{self, *},
    answers::{Answer, Topic},
    proficiencies::Skill,
    scores::Method,
    spells::Spell,
    weapons::RANGED,
};
use crate::{catalogue::Listed, sheet::list};

/// The classes for each of the game's roles.
const FILLERS: [&[Class]; 4] = [
    &[Barbarian, Fighter, Paladin],
    &[Bard, Cleric, Druid],
    &[Sorcerer, Warlock, Wizard],
    &[Monk, Ranger, Rogue],
];

/// The ids of the classes that can fill `role`, or any role.
pub(in crate::games) fn classes_for(role: Option<usize>) -> Vec<String> {
    let lists = FILLERS.iter().enumerate().filter(|(at, _)| role.is_none_or(|role| role == *at));
    lists.flat_map(|(_, classes)| *classes).map(|class| class.id()).collect()
}

impl Choices {
    pub(super) fn classes(&self) -> impl Iterator<Item = Class> {
        self.calling.career.classes(self.level).into_iter().map(|(subclass, _)| subclass.class())
    }

    /// The class is not enough: a fighter with a bow holds no line.
    pub(super) fn roles(&self) -> [bool; 4] {
        let hero = self.derive();
        let is_equipped = [
            matches!(hero.answer(Topic::Weapon), Answer::Weapon(it) if !it.is(RANGED, self.rules)),
            hero.knows(Spell::CureWounds) || hero.knows(Spell::HealingWord),
            true,
            hero.has.contains(&Answer::Skill(Skill::Stealth)),
        ];
        std::array::from_fn(|role| {
            is_equipped[role] && self.classes().any(|it| FILLERS[role].contains(&it))
        })
    }

    /// `None` where the method is even by itself.
    pub(super) fn lucky_scores(&self) -> Option<String> {
        let is_even = self.scores.are_bought() || self.scores.came_by(Method::Standard);
        (!is_even).then(|| list(self.scores.base().map(|score| score.to_string())))
    }
}
