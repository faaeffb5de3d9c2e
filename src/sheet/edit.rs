//! The changes that a sheet offers.

use std::fmt::{Debug, Display};

use super::GamePart;
use crate::{
    base::{erased::Erased, input::Name},
    story::Line,
};

/// A change to a character of any game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Name(Name),
    /// The line for the story table at this position.
    Story(usize, Line),
    /// The scores at these positions on the sheet trade places.
    Swap(usize, usize),
    /// A parameter as an address gives it.
    Setting(&'static str, String),
    /// One of the game's own edits.
    Game(Erased),
}

impl Edit {
    pub fn setting(key: &'static str, value: impl Display) -> Self {
        Self::Setting(key, value.to_string())
    }

    pub fn into_setting(self) -> Option<(&'static str, String)> {
        if let Self::Setting(key, value) = self { Some((key, value)) } else { None }
    }
}

/// A game's own enum of edits.
pub(crate) trait GameEdit: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Part: GamePart;

    /// The part that the user means to change.
    fn part(&self) -> Option<Self::Part>;

    /// Whether the user chose that part outright, and would not want the next Roll to take it.
    fn locks(&self) -> bool;

    /// Whether it gives another value to just what `earlier` set. It is then made in place of
    /// `earlier`, so a value that is changed back takes back all that followed from it.
    fn replaces(&self, earlier: &Self) -> bool;
}

impl<E: GameEdit> From<E> for Edit {
    fn from(edit: E) -> Self {
        Self::Game(Erased::new(edit))
    }
}

/// Names one of a game's long lists of options, which is made only when it is opened.
pub(crate) type MenuId = Erased;
