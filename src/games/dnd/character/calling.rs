//! What a character is to be: its classes, and the build that they follow if any.

use minicbor::{Decode, Encode};

use super::ClassLevels;
use crate::games::dnd::{
    advice::{Aim, Build},
    rules::{Level, Rules, Subclass},
};

/// Multiclassing needs this much in the key abilities of each class.
pub(crate) const PREREQUISITE: i32 = 13;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Calling {
    /// A copy of the build's, so that a link outlasts any change to the catalogue.
    #[n(0)]
    pub class_levels: ClassLevels,
    #[n(1)]
    pub build: Option<Build>,
}

impl From<Subclass> for Calling {
    fn from(only: Subclass) -> Self {
        Self { class_levels: only.into(), build: None }
    }
}

impl Calling {
    pub fn of_build(build: Build, rules: Rules) -> Self {
        Self { class_levels: build.class_levels(rules), build: Some(build) }
    }

    pub fn aim(&self, level: Level) -> Aim {
        if let Some(build) = self.build {
            return build.aim();
        }
        let mut aim = Aim::of(self.class_levels.main(level).row().styles);
        if !self.class_levels.is_single() {
            let planned = self.class_levels.planned();
            let keys = planned.iter().flat_map(|subclass| subclass.class().row().prerequisites);
            aim.least = keys.map(|&any| (any, PREREQUISITE)).collect();
        }
        aim
    }

    pub fn move_to(&mut self, rules: Rules) {
        self.class_levels.move_to(rules);
        self.build = self.build.filter(|build| build.works_in(rules));
    }
}
