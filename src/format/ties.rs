//! What goes with a character or a group on screen, and is no part of its link.

use serde::{Deserialize, Serialize};

use super::{Subject, Version};
use crate::sheet::{PartId, Parts};

/// The save that something was opened from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    pub id: String,
    /// What the save held then. Release 1 did not record it.
    pub opened: Option<Version>,
}

impl Source {
    /// The save `id`, which holds `subject` now.
    pub fn new(id: &str, subject: &impl Subject) -> Self {
        Self { id: id.to_owned(), opened: Some(subject.version()) }
    }

    /// If no version was recorded, the save counts as opened only while it holds `subject`.
    pub fn of(self, subject: &impl Subject) -> Self {
        Self { opened: self.opened.or_else(|| Some(subject.version())), ..self }
    }
}

/// Where changes go when the user saves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Tie {
    #[default]
    Loose,
    Save(Source),
    /// A place in its game's group.
    Seat(usize),
}

impl Tie {
    pub fn source(&self) -> Option<&Source> {
        if let Self::Save(source) = self { Some(source) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(crate) struct Ties {
    pub locks: Parts,
    pub tie: Tie,
    /// Whether its save is in play.
    pub is_playing: bool,
}

impl From<Tie> for Ties {
    fn from(tie: Tie) -> Self {
        Self { tie, ..Self::default() }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// A bit for each part's number.
    #[serde(default)]
    locks: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opened: Option<Version>,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    playing: bool,
}

impl From<Stored> for Ties {
    fn from(Stored { locks, save, opened, member, playing }: Stored) -> Self {
        let numbers = (0..u64::BITS as u8).filter(|number| locks >> number & 1 == 1);
        let tie = match (save, member) {
            (Some(id), _) => Tie::Save(Source { id, opened }),
            (None, Some(seat)) => Tie::Seat(seat as usize),
            (None, None) => Tie::Loose,
        };
        Self { locks: numbers.map(PartId::from_number).collect(), tie, is_playing: playing }
    }
}

impl From<Ties> for Stored {
    fn from(Ties { locks, tie, is_playing }: Ties) -> Self {
        let locks = locks.iter().filter_map(|part| 1_u64.checked_shl(part.number().into())).sum();
        let loose = Self { locks, save: None, opened: None, member: None, playing: is_playing };
        match tie {
            Tie::Loose => loose,
            Tie::Save(Source { id, opened }) => Self { save: Some(id), opened, ..loose },
            Tie::Seat(seat) => Self { member: Some(seat as u32), ..loose },
        }
    }
}
