//! The parts of a character that can be locked or rerolled alone.

use enumset::EnumSetType;

use crate::sheet::GamePart;

/// The numbers are stored with locks and pick each part's dice, so they never change.
#[derive(Debug, EnumSetType)]
pub(crate) enum Part {
    Scores = 1,
    Class = 2,
    Species = 3,
    Background = 4,
    Age = 7,
    Subclass = 10,
    Skills = 11,
    Features = 13,
    Spells = 14,
    Gear = 15,
    Alignment = 16,
}

impl GamePart for Part {}
