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
mod profiles;
mod ranking;
pub(crate) mod repair;
mod reroll;
mod scores;
mod styles;
pub(crate) mod suggestions;

pub(crate) use fairness::ArrayStrength;
pub(crate) use fit::{Fit, Goal};
