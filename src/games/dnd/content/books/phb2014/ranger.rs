//! The ranger's subclasses of the 2014 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::BeastMaster, &[
        at(3, "Ranger’s Companion", &[Takes(Action), Counts(PerLevel(4), Unit::HitPoints)]),
        at(7, "Exceptional Training", &[Takes(BonusAction)]),
        at(11, "Bestial Fury", &[]),
        at(15, "Share Spells", &[]),
    ]),
];
