//! The words in which a user's wishes reach a game: what can be locked, and what can be edited.

mod field;

use serde::{Deserialize, Serialize};

use crate::base::dice::{Seed, Stream};
pub(crate) use field::{Budget, Field, Own};

/// As many as a set of [`Parts`] has room for.
pub(crate) const MAX_STORY_TABLES: u8 = 14;

/// Something that can be locked or rerolled alone. Each game uses the parts that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Name,
    Scores,
    Class,
    Subclass,
    /// An NPC's race too.
    Species,
    Background,
    /// An investigator's homeland too.
    Culture,
    Priorities,
    Age,
    Luck,
    Occupation,
    Skills,
    Hobby,
    Features,
    Spells,
    Gear,
    Alignment,
    /// The entry of the game's story table at this position.
    Story(u8),
}

impl Part {
    /// Those that can depend on other parts.
    pub fn dependent() -> impl Iterator<Item = Self> {
        [
            Self::Name,
            Self::Scores,
            Self::Subclass,
            Self::Skills,
            Self::Features,
            Self::Spells,
            Self::Gear,
        ]
        .into_iter()
        .chain((0..MAX_STORY_TABLES).map(Self::Story))
    }

    /// Stored in `locks`, so never changed or reused.
    fn number(self) -> u32 {
        match self {
            Self::Name => 0,
            Self::Scores => 1,
            Self::Class => 2,
            Self::Species => 3,
            Self::Background => 4,
            Self::Culture => 5,
            Self::Priorities => 6,
            Self::Age => 7,
            Self::Luck => 8,
            Self::Occupation => 9,
            Self::Subclass => 10,
            Self::Skills => 11,
            Self::Hobby => 12,
            Self::Features => 13,
            Self::Spells => 14,
            Self::Gear => 15,
            Self::Alignment => 16,
            Self::Story(table) => 18 + u32::from(table),
        }
    }

    /// Whether nobody need be told that `other` changed with this.
    pub fn comes_with(self, other: Self) -> bool {
        matches!((self, other), (Self::Class, Self::Subclass) | (Self::Subclass, Self::Class))
    }

    /// This part's own random numbers, so that a change to another part shifts nothing here.
    pub fn stream(self, seed: Seed) -> Stream {
        seed.stream(self.number())
    }
}

/// A set of parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Parts(u32);

impl Parts {
    pub fn has(self, part: Part) -> bool {
        self.0 >> part.number() & 1 == 1
    }

    pub fn with(self, part: Part) -> Self {
        Self(self.0 | 1 << part.number())
    }

    pub fn without(self, part: Part) -> Self {
        Self(self.0 & !(1 << part.number()))
    }

    pub fn with_all(self, parts: impl IntoIterator<Item = Part>) -> Self {
        parts.into_iter().fold(self, Self::with)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// The parts of an earlier character that a new one takes over.
pub(crate) struct Kept<'a, Choices> {
    pub from: Option<&'a Choices>,
    pub parts: Parts,
}

impl<'a, Choices> Kept<'a, Choices> {
    /// The earlier character, if its `part` is kept.
    pub fn get(&self, part: Part) -> Option<&'a Choices> {
        self.from.filter(|_| self.parts.has(part))
    }
}
