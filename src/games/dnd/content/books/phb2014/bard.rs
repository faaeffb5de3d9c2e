//! The bard's subclasses of the 2014 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;
use Training::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::CollegeOfValor, &[
        at(3, "Bonus Proficiencies", &[Trains(&[MediumArmor, Shields, MartialWeapons])]),
        at(3, "Combat Inspiration", &[]),
        at(6, "Extra Attack", &[Attacks(2)]),
        at(14, "Battle Magic", &[Takes(BonusAction)]),
    ]),
];
