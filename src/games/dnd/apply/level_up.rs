//! Gaining a level in the course of a campaign.

use rand::RngExt;

use crate::{
    base::{
        dice::Seed,
        input::{Bounded, Error, Result},
    },
    games::dnd::{
        character::{Choices, LevelUp, resolver::earned},
        rules::Level,
    },
};

impl Choices {
    pub(super) fn level_up(&mut self) -> Result<()> {
        let next = Level::clamped(self.level.get() + 1);
        if next == self.level {
            return Err(Error::new("Level 20 is the highest."));
        }
        // The gold that goes with a level is for characters who start there.
        let windfall = earned(next) - earned(self.level);
        self.inventory.spent = self.inventory.spent.saturating_add(windfall);
        self.level = next;
        self.set_hit_die(self.level_up_to(next.get()).and_then(|earlier| earlier.roll));
        Ok(())
    }

    pub(super) fn set_hit_die(&mut self, roll: Option<Bounded<1, 12>>) {
        let level = self.level;
        self.level_ups.retain(|gained| gained.level != level);
        self.level_ups.push(LevelUp { level, roll });
    }

    pub(super) fn roll_hit_die(&mut self, seed: Seed) {
        let sides = self.latest().class().row().hit_die;
        self.set_hit_die(Some(Bounded::clamped(seed.stream(0).random_range(1..=sides))));
    }
}
