//! Uses that are spent, and the rest that brings them back.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rest {
    Short,
    Long,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recharge {
    /// All return on a short rest or a long one.
    Short,
    /// One returns on a short rest, and all on a long one.
    OneShort,
    Long,
    /// No rest brings any back.
    Other,
}

impl Recharge {
    /// What JSON calls it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::OneShort => "one-short",
            Self::Long => "long",
            Self::Other => "other",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counter {
    pub max: i32,
    pub recharge: Recharge,
}
