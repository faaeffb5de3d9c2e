//! The druid's subclasses of the 2014 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::CircleOfTheMoon, &[
        at(2, "Wild Shape", &[Takes(BonusAction), Shapes(FORMS)]),
        at(2, "Combat Wild Shape", &[Takes(BonusAction), InPlay(SpendsSlot)]),
        at(2, "Circle Forms", &[]),
        at(6, "Primal Strike", &[]),
        at(10, "Elemental Wild Shape", &[Takes(BonusAction), InPlay(Spends("Wild Shape", 2))]),
        at(14, "Thousand Forms", &[Grants(&[Spell::AlterSelf]), InPlay(Spells(Terms::AtWill))]),
    ]),
];

#[rustfmt::skip]
const FORMS: &[(u8, Forms)] = &[
    (2, Forms { known: None, challenge: Challenge::Whole(1), movement: Movement::Walking }),
    (4, Forms { known: None, challenge: Challenge::Whole(1), movement: Movement::Swimming }),
    (6, Forms { known: None, challenge: Challenge::Whole(2), movement: Movement::Swimming }),
    (8, Forms { known: None, challenge: Challenge::Whole(2), movement: Movement::Flying }),
    (9, Forms { known: None, challenge: Challenge::Whole(3), movement: Movement::Flying }),
    (12, Forms { known: None, challenge: Challenge::Whole(4), movement: Movement::Flying }),
    (15, Forms { known: None, challenge: Challenge::Whole(5), movement: Movement::Flying }),
    (18, Forms { known: None, challenge: Challenge::Whole(6), movement: Movement::Flying }),
];
