//! The sorcerer's subclasses of the 2014 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::WildMagic, &[
        at(1, "Wild Magic Surge", &[]),
        at(1, "Tides of Chaos", &[Uses(Just(1), Recharge::Long), InPlay(While(&[Change::Advantage(Tests::All), Change::EndsWith(Tests::All)]))]),
        at(6, "Bend Luck", &[Takes(Reaction), InPlay(Spends("Font of Magic", 2)), InPlay(Gives(Gain::Bonus, &[Term::Dice(d(1, 4))]))]),
        at(14, "Controlled Chaos", &[]),
        at(18, "Spell Bombardment", &[]),
    ]),
];
