//! The subclasses of the 2024 Player's Handbook that its SRD lacks.

mod barbarian;
mod bard;
mod cleric;
mod druid;
mod fighter;
mod monk;
mod paladin;
mod ranger;
mod rogue;
mod sorcerer;
mod warlock;
mod wizard;

use super::SubclassTable;

/// In the order of the classes' codes.
pub(super) static SUBCLASSES: [SubclassTable; 13] = [
    &[],
    barbarian::SUBCLASSES,
    bard::SUBCLASSES,
    cleric::SUBCLASSES,
    druid::SUBCLASSES,
    fighter::SUBCLASSES,
    monk::SUBCLASSES,
    paladin::SUBCLASSES,
    ranger::SUBCLASSES,
    rogue::SUBCLASSES,
    sorcerer::SUBCLASSES,
    warlock::SUBCLASSES,
    wizard::SUBCLASSES,
];
