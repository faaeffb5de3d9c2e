//! What follows from an NPC's choices.

use super::{Ability, Choices, Origin};
use crate::base::{catalogue::Listed, sum::Sum};

impl Choices {
    /// The roll, and every source of bonuses.
    pub fn score(&self, ability: Ability) -> Sum<'static> {
        let from = |origin: &Option<Origin>| {
            origin.as_ref().map_or(0, |origin| origin.bonuses[ability].get())
        };
        let (race, racial) =
            self.race.map_or(("", 0), |race| (race.name(), race.bonuses()[ability]));
        Sum::of("", self.rolls[ability].total())
            .plus(race, racial)
            .plus("background", from(&self.background))
            .plus("culture", from(&self.culture))
            .plus("bonus", self.bonus.get())
            .plus("by hand", self.by_hand[ability].get())
    }
}
