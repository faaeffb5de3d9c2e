//! The words in which a user's wishes reach a game: what can be locked, and what can be edited.

use serde::{Deserialize, Serialize};

use crate::dice::{Seed, Stream};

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
        .chain((0..14).map(Self::Story))
    }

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

/// One of an investigator's two pools of skill points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purse {
    Occupation,
    Interest,
}

impl Purse {
    pub const BOTH: [Self; 2] = [Self::Occupation, Self::Interest];

    pub fn name(self) -> &'static str {
        match self {
            Self::Occupation => "Occupation points",
            Self::Interest => "Interest points",
        }
    }
}

/// What an edit does to one of the user's own additions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Own {
    /// The position is that of its kind.
    Add,
    Text,
    Total,
    Amount,
    Remove,
}

/// What an edit is about. Its value is text, read by the same parsers as an address.
///
/// A number in a field is a position in the game's list of abilities, as its sheet gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Part(Part),
    Score(usize),
    /// Two scores trade places. Needs no value.
    Swap(usize, usize),
    /// The origin bonus on this ability moves to another.
    Bonus(usize),
    /// How much of what age takes comes from this characteristic.
    Deduction(usize),
    /// The points from a purse in the skill at this position.
    Points(Purse, usize),
    /// Which skill the occupation's slot has.
    Slot(usize),
    /// One more skill for interest points.
    Interest,
    /// Whether a background's bonuses are +1 to three.
    Spread,
    /// The class of the level that comes after this many.
    Step(usize),
    /// The subclass of a class other than the main one.
    OtherSubclass,
    /// The answer to a feature's question, by its key and its turn under that key.
    Pick(u16, usize),
    Own(usize, Own),
    /// An option chosen for the scores as they stand, which therefore stay put.
    Suggestion(Part),
    /// A parameter of the recipe, by its key.
    Setting(&'static str),
}

impl Field {
    /// The part that changes, where the edit is about one.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Part(part) | Self::Suggestion(part) => Some(part),
            Self::Score(_)
            | Self::Swap(..)
            | Self::Bonus(_)
            | Self::Spread
            | Self::Deduction(_) => Some(Part::Scores),
            Self::Points(..) | Self::Slot(_) | Self::Interest => Some(Part::Skills),
            Self::Step(_) | Self::OtherSubclass => Some(Part::Class),
            Self::Pick(..) | Self::Own(..) | Self::Setting(_) => None,
        }
    }

    /// Whether the same text always leads to the same answer, whatever the answer was before.
    pub fn sets_a_value(self) -> bool {
        !matches!(
            self,
            Self::Swap(..)
                | Self::Bonus(_)
                | Self::Deduction(_)
                | Self::Interest
                | Self::Own(_, Own::Add | Own::Remove)
                | Self::Suggestion(Part::Scores)
                // A level builds on the choices of those before it.
                | Self::Setting("level")
        )
    }

    /// What the user has made their own by this edit, and would not want the next Roll to take.
    pub fn claims(self) -> Option<Part> {
        match self {
            Self::Part(part) => Some(part),
            Self::Score(_) => Some(Part::Scores),
            _ => None,
        }
    }
}
