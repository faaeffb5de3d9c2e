//! The druid's subclasses of the 2014 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::CircleOfTheMoon, &[
        at(2, "Wild Shape", &[TakesInstead(BonusAction), Shapes(FORMS)]),
        at(2, "Combat Wild Shape", &[Takes(BonusAction), InPlay(SpendsSlot(1)), InPlay(During("Wild Shape")), InPlay(Gives(Gain::OwnHealing, &[Term::BySlot(&[(1, d(1, 8)), (2, d(2, 8)), (3, d(3, 8)), (4, d(4, 8)), (5, d(5, 8)), (6, d(6, 8)), (7, d(7, 8)), (8, d(8, 8)), (9, d(9, 8))])]))]),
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

/// The one land that the SRD leaves out.
#[rustfmt::skip]
pub(crate) const UNDERDARK: Alternative = option(461, 3, at(3, "Circle Land: Underdark", &[GrantsFrom(&[(3, &[Spell::SpiderClimb, Spell::Web]), (5, &[Spell::GaseousForm, Spell::StinkingCloud]), (7, &[Spell::GreaterInvisibility, Spell::StoneShape]), (9, &[Spell::Cloudkill, Spell::InsectPlague])])]));
