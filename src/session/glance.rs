//! What the first screen shows.

use super::{Screen, Session};
use crate::{
    games::{Character, Game},
    sheet::Parts,
};

/// Both a session and the preview before it can give this.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Glance {
    pub screen: Screen,
    /// The game of what is on screen, which may be a group.
    pub game: Game,
    pub character: Character,
    pub locks: Parts,
    pub is_member: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_saved: bool,
}

impl Session {
    /// The browser still `holds` so many history entries.
    pub fn glance(&self, holds: u32) -> Glance {
        Glance {
            screen: self.screen.clone(),
            game: self.game(),
            character: self.character().clone(),
            locks: self.editor.locks().clone(),
            is_member: self.party_of_member().is_some(),
            can_undo: self.can_undo(holds),
            can_redo: self.can_redo(),
            is_saved: self.is_saved(),
        }
    }
}
