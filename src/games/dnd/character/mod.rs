//! A character: its choices, and all that follows from them.

pub(crate) mod answers;
mod build;
pub(crate) mod class_levels;
pub(crate) mod class_plan;
pub(crate) mod derive;
pub(crate) mod derived;
pub(crate) mod extras;
pub(crate) mod filters;
#[cfg(test)]
mod fixtures;
pub(crate) mod inventory;
pub(crate) mod origin;
pub(crate) mod own_effect;
mod part;
pub(crate) mod person;
pub(crate) mod problem;
pub(crate) mod resolver;
pub(crate) mod scores;

use minicbor::{Decode, Encode};

use super::rules::{Level, Rules, Subclass};
use crate::base::input::Bounded;
pub(crate) use {
    answers::Answers, build::Build, class_levels::ClassLevels, class_plan::ClassPlan,
    filters::Filters, inventory::Inventory, origin::Origin, part::Part, problem::Problem,
    scores::Scores,
};

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Choices {
    #[n(0)]
    pub rules: Rules,
    #[n(1)]
    pub class_plan: ClassPlan,
    #[n(2)]
    pub level: Level,
    #[n(3)]
    pub scores: Scores,
    #[n(4)]
    pub origin: Origin,
    /// The filters that its suggestions pass through.
    #[n(5)]
    pub filters: Filters,
    #[n(6)]
    pub answers: Answers,
    #[n(7)]
    pub alignment: person::Alignment,
    #[n(8)]
    pub age: person::Age,
    #[n(9)]
    pub extras: Vec<extras::Extra>,
    #[cbor(n(10), skip_if = "Inventory::is_default")]
    pub inventory: Inventory,
    /// The levels that were gained in play, or whose hit die was rolled.
    #[cbor(n(11), skip_if = "Vec::is_empty")]
    pub level_ups: Vec<LevelUp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub(crate) struct LevelUp {
    #[n(0)]
    pub level: Level,
    /// What the hit die showed. `None` takes its fixed value.
    #[n(1)]
    pub roll: Option<Bounded<1, 12>>,
}

impl Choices {
    /// The subclass of the class with the most levels, whether or not it is granted yet.
    pub fn main(&self) -> Subclass {
        self.class_plan.class_levels.main(self.level)
    }

    /// The class of the latest level.
    pub fn latest(&self) -> Subclass {
        self.class_plan.class_levels.steps(self.level).pop().unwrap_or_else(|| self.main())
    }

    pub fn level_up_to(&self, level: i32) -> Option<LevelUp> {
        self.level_ups.iter().copied().find(|gained| gained.level.get() == level)
    }

    /// False for a link that no release has written, and that would make the page crawl.
    pub fn is_within_limits(&self) -> bool {
        self.inventory.is_within_limits()
            && self.level_ups.len() <= 20
            && self.extras.iter().all(|extra| extra.effects.len() <= extras::MOST_EFFECTS)
    }
}
