//! The parts of a character, each of which can be locked or rerolled alone.

use std::{collections::BTreeSet, fmt::Debug};

use enumset::{EnumSet, EnumSetType};

use crate::base::dice::{Seed, Stream};

/// A part of any game's character: the name, a line of story, or one of the game's own parts.
///
/// Its number is stored with locks and picks its dice, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PartId(u8);

pub(crate) type Parts = BTreeSet<PartId>;

impl PartId {
    pub const NAME: Self = Self(0);
    const FIRST_STORY: u8 = 18;

    /// The line from the game's story table at this position.
    pub const fn story(table: usize) -> Self {
        Self(Self::FIRST_STORY + table as u8)
    }

    /// The position of its story table, if it is a line of story.
    pub fn story_table(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_STORY).map(usize::from)
    }

    pub const fn from_number(number: u8) -> Self {
        Self(number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// This part's own random numbers, so that a change to another part shifts nothing here.
    pub fn stream(self, seed: Seed) -> Stream {
        seed.stream(self.0.into())
    }
}

/// A game's own enum of parts. Its discriminants are their numbers, from 1 to 17.
pub(crate) trait GamePart: EnumSetType + Debug + Send + Sync + 'static {
    fn id(self) -> PartId {
        PartId(EnumSet::only(self).as_u32_truncated().trailing_zeros() as u8)
    }

    /// `None` for the name, a line of story, or a part that the game lacks.
    fn from_id(id: PartId) -> Option<Self> {
        EnumSet::<Self>::all().iter().find(|part| part.id() == id)
    }

    fn stream(self, seed: Seed) -> Stream {
        self.id().stream(seed)
    }
}

impl<P: GamePart> From<P> for PartId {
    fn from(part: P) -> Self {
        part.id()
    }
}
