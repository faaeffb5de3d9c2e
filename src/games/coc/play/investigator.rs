//! An investigator's sheet together with its state of play.

use super::state::{Life, Loss, State};
use crate::{
    base::counter::{Counter, Recharge},
    games::coc::{Characteristic, Choices, Skill, derive::Derived},
    play::{Points, Resource},
};

pub(super) const MOST_LUCK: i32 = 99;

pub(super) struct Investigator {
    pub choices: Choices,
    pub sheet: Derived,
    pub state: State,
}

impl Investigator {
    pub fn new(choices: &Choices, state: &State) -> Self {
        Self { choices: choices.clone(), sheet: choices.derive(), state: state.clone() }
    }

    pub fn characteristic(&self, characteristic: Characteristic) -> i32 {
        self.sheet.characteristics[characteristic].total()
    }

    pub fn skill(&self, skill: Skill) -> i32 {
        self.choices.limits().value(&self.choices.training, skill).total()
    }

    pub fn hit_points(&self) -> i32 {
        match self.state.life {
            Life::Alive | Life::Unconscious => {
                (self.sheet.hit_points - self.state.damage.get()).max(0)
            }
            Life::Stabilised => 1,
            Life::Dying | Life::Dead => 0,
        }
    }

    pub fn set_hit_points(&mut self, hit_points: i32) {
        self.state.damage = Points::clamped(self.sheet.hit_points - hit_points.max(0));
    }

    pub fn sanity(&self) -> i32 {
        let start = self.characteristic(Characteristic::Pow);
        (start - self.state.sanity_lost.get()).clamp(0, self.choices.most_sanity())
    }

    pub fn set_sanity(&mut self, sanity: i32) {
        let sanity = sanity.clamp(0, self.choices.most_sanity());
        self.state.sanity_lost = Loss::clamped(self.characteristic(Characteristic::Pow) - sanity);
    }

    pub fn luck(&self) -> i32 {
        (self.sheet.luck - self.state.luck_spent.get()).clamp(0, MOST_LUCK)
    }

    pub fn set_luck(&mut self, luck: i32) {
        self.state.luck_spent = Loss::clamped(self.sheet.luck - luck.clamp(0, MOST_LUCK));
    }

    pub fn magic_points(&self) -> Resource {
        let counter = Counter { max: self.sheet.magic_points, recharge: Recharge::Long };
        Resource { id: "magic-points".to_owned(), name: "Magic points".to_owned(), counter }
    }
}
