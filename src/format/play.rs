//! The record of a saved character's play. Its id is that of the save.

use serde::{Deserialize, Serialize};

use crate::{
    base::record::{Record, Unreadable},
    games::{Game, PlayState},
    play::Outcome,
};

/// How many entries the log keeps.
const LOG_LENGTH: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Play {
    pub game: Game,
    pub state: PlayState,
    /// Oldest first.
    pub log: Vec<LogEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LogEntry {
    pub id: String,
    pub headline: String,
    pub details: String,
}

impl LogEntry {
    pub fn new(id: String, outcome: &Outcome) -> Self {
        Self { id, headline: outcome.headline(), details: outcome.details() }
    }
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self { game, state: PlayState::new(), log: Vec::new() }
    }

    pub fn add_to_log(&mut self, entry: LogEntry) {
        self.log.push(entry);
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
    }
}

impl Record for Play {
    const KIND: &str = "play";
    const VERSION: u32 = 1;
    type Fields = Self;

    fn to_fields(&self) -> Self {
        self.clone()
    }

    fn from_fields(play: Self) -> Result<Self, Unreadable> {
        if play.game.can_read(&play.state) { Ok(play) } else { Err(Unreadable::Damaged) }
    }
}
