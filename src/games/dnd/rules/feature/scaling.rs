//! The numbers of a feature, what they count, and how they grow with level.

use std::fmt;

use crate::{
    base::dice::Dice,
    games::dnd::rules::{Ability, DamageType},
};

/// A number that may grow. Levels are as in [`super::Feature::level`].
#[derive(Clone, Copy)]
pub(crate) enum Amount {
    Just(i8),
    /// The number from each level on.
    From(&'static [(u8, i8)]),
    PerLevel(i8),
    /// This many for each level, and the modifier.
    LevelPlus(i8, Ability),
    /// Rounded up.
    HalfLevel,
    Proficiency,
    /// At least 1.
    Modifier(Ability),
    /// One more than the modifier, and at least 1.
    OnePlus(Ability),
    /// The modifier, however low.
    Exactly(Ability),
}

/// The step in force at `level`, where each step holds from its own level on.
pub(crate) fn reached<T: Copy>(steps: &[(u8, T)], level: i32) -> Option<T> {
    steps.iter().rfind(|(from, _)| i32::from(*from) <= level).map(|&(_, value)| value)
}

/// The number in force at `level`, or 0 before the first.
pub(crate) fn step(steps: &[(u8, i8)], level: i32) -> i32 {
    reached(steps, level).map_or(0, i32::from)
}

/// What an [`Amount`] counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unit {
    HitPoints,
    TemporaryHitPoints,
    Damage(DamageType),
    /// Added to each damage roll while the feature is active.
    DamageBonus,
    /// Added to the damage of a hit that meets the feature's terms.
    ExtraDamage,
    /// Taken off the damage that the character suffers.
    LessDamage,
    /// The damage of a fall that the character ignores.
    FallDamage,
    /// Dice with this many sides.
    Dice(u8),
    /// More of the weapon's own damage dice.
    ExtraDice,
    ExtraArmorClass,
    Feet,
    Targets,
    Allies,
    /// The levels of several spell slots, added up.
    SlotLevels,
    SorceryPoints,
    Rituals,
    InfusionsKnown,
    InfusedItems,
    Doses,
    Treats,
}

/// What is added to an [`Amount`] when the feature is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Addend {
    Dice(Dice),
    Modifier(Ability),
}

/// A challenge rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Challenge {
    Quarter,
    Half,
    Whole(u8),
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Quarter => f.write_str("1/4"),
            Self::Half => f.write_str("1/2"),
            Self::Whole(rating) => rating.fmt(f),
        }
    }
}

/// The beasts that a druid can become.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Forms {
    /// How many the druid knows, or `None` for any that the druid has seen.
    pub known: Option<u8>,
    /// The highest allowed.
    pub challenge: Challenge,
    pub movement: Movement,
}

/// How a beast form may move. Each allows those before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Movement {
    Walking,
    Swimming,
    Flying,
}
