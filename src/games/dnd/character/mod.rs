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
pub(crate) mod origin;
mod part;
pub(crate) mod person;
pub(crate) mod problem;
pub(crate) mod resolver;
pub(crate) mod scores;

use minicbor::{Decode, Encode};

use super::rules::{Level, Rules, Subclass};
pub(crate) use {
    answers::Answers, build::Build, class_levels::ClassLevels, class_plan::ClassPlan,
    filters::Filters, origin::Origin, part::Part, problem::Problem, scores::Scores,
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
}

impl Choices {
    /// The subclass of the class with the most levels, whether or not it is granted yet.
    pub fn main(&self) -> Subclass {
        self.class_plan.class_levels.main(self.level)
    }
}
