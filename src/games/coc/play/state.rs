//! What is stored of an investigator in play. docs/formats.md lists the fields.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::percentile::Level;
use crate::{
    base::input::Bounded,
    games::coc::Skill,
    play::{Points, Spent},
};

/// Below zero, the investigator has more than at first.
pub(super) type Loss = Bounded<-99, 99>;
pub(crate) type Percent = Bounded<0, 999>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub damage: Points,
    pub has_major_wound: bool,
    pub life: Life,

    pub sanity_lost: Loss,
    /// `None` until the day's first loss.
    pub today: Option<Day>,
    pub insanity: Insanity,
    pub is_in_a_bout: bool,
    /// Whether the Mythos has ever driven the investigator insane.
    pub has_seen_the_truth: bool,

    pub luck_spent: Loss,
    /// Magic points, and the shots in each weapon.
    pub spent: Spent,
    /// By their ids.
    pub jammed: BTreeSet<String>,
    pub ticks: Vec<Skill>,
    pub due: BTreeSet<Due>,
    /// What the next skill or characteristic roll is up against.
    pub task: Task,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Life {
    /// At 0 hit points this is unconscious too.
    #[default]
    Alive,
    /// Knocked out by a major wound.
    Unconscious,
    Dying,
    /// Dying, but held at one temporary hit point by First Aid.
    Stabilised,
    Dead,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Insanity {
    #[default]
    None,
    Temporary,
    Indefinite,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Day {
    /// The Sanity that it began with.
    pub start: Points,
    pub lost: Points,
}

/// Something that the rules have called for, and that has not been settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Due {
    /// CON, after a major wound.
    StayConscious,
    /// INT, after a great loss of Sanity.
    Understand,
    /// Whether the Mythos caused an insanity.
    Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Task {
    Needs(Level),
    /// Against someone with this value.
    Opposed(Percent),
}

impl Default for Task {
    fn default() -> Self {
        Self::Needs(Level::Regular)
    }
}
