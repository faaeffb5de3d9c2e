//! What an edit can be about.

use super::Part;

/// One of an investigator's two pools of skill points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    Occupation,
    Interest,
}

impl Budget {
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
    /// The points from a budget in the skill at this position.
    Points(Budget, usize),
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
