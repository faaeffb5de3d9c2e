//! Spending inspiration: ahead of a roll in 2014, and after one in 2024.

use super::{
    Adventurer, Move,
    state::{Inspiration, State},
};
use crate::{
    base::input::{Error, Result},
    games::dnd::rules::Rules,
    play::{Button, Outcome, Pool, Roller, Throw},
};

/// All that it takes to make a move again with one die changed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    pub action: Move,
    pub before: State,
    pub edge: i32,
    pub throws: Vec<(Pool, Throw)>,
}

impl Adventurer<'_> {
    pub fn offer_reroll(&self, replay: Replay) -> Option<Button> {
        let (pool, faces) = replay.throws.first()?;
        let is_open = self.rules == Rules::Of2024
            && replay.before.inspiration == Inspiration::Held
            && self.state.inspiration == Inspiration::Held
            // Of real dice, only the total may be known.
            && faces.len() == pool.count as usize;
        let label = format!("Inspiration: reroll the {}", faces.iter().min()?);
        is_open.then(|| Button::new(label, Move::Reroll(Box::new(replay))))
    }

    /// The lowest of the first dice is rolled again, and the new roll stands.
    pub fn reroll(&mut self, replay: Replay, roller: &mut Roller) -> Result<Outcome> {
        let Replay { action, before, edge, mut throws } = replay;
        self.check_inspiration()?;
        if let Some((pool, faces)) = throws.first_mut()
            && let Some(lowest) = faces.iter_mut().min()
        {
            *lowest = roller.die(pool.sides);
        }
        *self = Self::new(self.sheet.choices, State { inspiration: Inspiration::None, ..before });
        roller.replay(throws);
        roller.set_edge(edge);
        Ok(self.carry_out(action, roller)?.saying("Your inspiration is spent."))
    }

    pub fn inspire_next_roll(&mut self) -> Result<Outcome> {
        self.check_inspiration()?;
        self.state.inspiration = Inspiration::OnNextRoll;
        Ok(Outcome::new("Inspiration").saying("Your next roll of a d20 has advantage."))
    }

    fn check_inspiration(&self) -> Result<()> {
        match self.state.inspiration {
            Inspiration::Held => Ok(()),
            Inspiration::None | Inspiration::OnNextRoll => {
                Err(Error::new("You have no inspiration."))
            }
        }
    }
}
