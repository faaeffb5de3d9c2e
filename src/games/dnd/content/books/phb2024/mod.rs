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

use crate::games::dnd::content::vocabulary::*;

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

/// The Eldritch Knight and the Arcane Trickster cast alike.
static THIRD_CASTER: Casting = Casting {
    ability: Int,
    list: Class::Wizard,
    slots: Slots::Third,
    cantrips: &[(3, 2), (10, 3)],
    spells: Repertoire::Known([0, 0, 3, 4, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 11, 11, 11, 12, 13]),
    schools: &[],
};

#[rustfmt::skip]
const HALF_LEVEL_DOWN: Amount = From(&[(2, 1), (4, 2), (6, 3), (8, 4), (10, 5), (12, 6), (14, 7), (16, 8), (18, 9), (20, 10)]);
