//! Our judgement of what is good to play: it ranks options and makes the generator's choices.
//! Nothing here is a rule of the game.

mod builds;
pub(crate) mod draft;
pub(crate) mod fairness;
mod filters;
mod fit;
mod odds;
mod origins;
mod preferences;
pub(crate) mod profiles;
pub(crate) mod ranking;
pub(crate) mod repair;
mod reroll;
mod scores;
mod stock;
mod styles;
mod suggestions;

use enumset::EnumSet;

use super::{character::Part, rules::Arrays};
use crate::base::dice::Seed;
pub(crate) use fairness::ArrayStrength;
pub(crate) use fit::{Fit, Goal};

/// What new choices are drawn with, and which parts must stay as they are.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub seed: Seed,
    pub held: EnumSet<Part>,
    /// The list that the array method draws from.
    pub arrays: &'a Arrays,
}
