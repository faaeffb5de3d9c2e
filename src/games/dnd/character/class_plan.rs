//! The classes that a character is going to take, and the build that they follow, if any.

use minicbor::{Decode, Encode};

use super::{Build, ClassLevels};
use crate::games::dnd::rules::Subclass;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct ClassPlan {
    /// A build's levels are copied here, so that a link outlasts any change to the build.
    #[n(0)]
    pub class_levels: ClassLevels,
    #[n(1)]
    pub build: Option<Build>,
}

impl From<Subclass> for ClassPlan {
    fn from(only: Subclass) -> Self {
        Self { class_levels: only.into(), build: None }
    }
}
