//! The subclasses of the 2014 Player's Handbook that its SRD lacks.

mod barbarian;
mod bard;
mod cleric;
pub(super) mod druid;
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
    super::artificer::SUBCLASSES,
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

/// The Eldritch Knight and the Arcane Trickster differ only in their schools.
const fn third_caster(schools: &'static [School]) -> Casting {
    Casting {
        ability: Int,
        list: Class::Wizard,
        slots: Slots::Third,
        cantrips: &[(3, 2), (10, 3)],
        spells: Repertoire::Known([0, 0, 2, 3, 3, 3, 4, 4, 4, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9]),
        schools,
    }
}
