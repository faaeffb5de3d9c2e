//! A character: its choices, and all that follows from them.

pub(crate) mod answers;
pub(crate) mod calling;
pub(crate) mod class_levels;
pub(crate) mod derive;
pub(crate) mod derived;
pub(crate) mod extras;
pub(crate) mod origin;
pub(crate) mod person;
pub(crate) mod resolver;
pub(crate) mod scores;
pub(crate) mod sheet;

use minicbor::{Decode, Encode};

use super::{
    advice,
    rules::{Level, Rules, Subclass},
};
pub(crate) use {calling::Calling, class_levels::ClassLevels, origin::Origin, scores::Scores};

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Choices {
    #[n(0)]
    pub rules: Rules,
    #[n(1)]
    pub calling: Calling,
    #[n(2)]
    pub level: Level,
    #[n(3)]
    pub scores: Scores,
    #[n(4)]
    pub origin: Origin,
    /// The filters on its suggestions.
    #[n(5)]
    pub wants: advice::Wants,
    #[n(6)]
    pub answers: answers::Answers,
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
        self.calling.class_levels.main(self.level)
    }
}
