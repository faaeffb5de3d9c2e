//! The wizard's subclasses of the 2024 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::Abjurer, &[
        at(3, "Abjuration Savant", &[Choose(2, Ask::Savant(School::Abjuration))]),
        at(3, "Arcane Ward", &[Takes(BonusAction), Counts(LevelPlus(2, Int), Unit::HitPoints), AlsoTracks("Arcane Ward: hit points", LevelPlus(2, Int), Recharge::Long)]),
        at(5, "Abjuration Savant", &[Choose(1, Ask::Savant(School::Abjuration))]),
        at(6, "Projected Ward", &[Takes(Reaction)]),
        at(7, "Abjuration Savant", &[Choose(1, Ask::Savant(School::Abjuration))]),
        at(9, "Abjuration Savant", &[Choose(1, Ask::Savant(School::Abjuration))]),
        at(10, "Spell Breaker", &[Grants(&[Spell::Counterspell, Spell::DispelMagic])]),
        at(11, "Abjuration Savant", &[Choose(1, Ask::Savant(School::Abjuration))]),
        at(13, "Abjuration Savant", &[Choose(1, Ask::Savant(School::Abjuration))]),
        at(14, "Spell Resistance", &[]),
        at(15, "Abjuration Savant", &[Choose(1, Ask::Savant(School::Abjuration))]),
        at(17, "Abjuration Savant", &[Choose(1, Ask::Savant(School::Abjuration))]),
    ]),
    (Subclass::Diviner, &[
        at(3, "Divination Savant", &[Choose(2, Ask::Savant(School::Divination))]),
        at(3, "Portent", &[Uses(From(&[(3, 2), (14, 3)]), Recharge::Long)]),
        at(5, "Divination Savant", &[Choose(1, Ask::Savant(School::Divination))]),
        at(6, "Expert Divination", &[]),
        at(7, "Divination Savant", &[Choose(1, Ask::Savant(School::Divination))]),
        at(9, "Divination Savant", &[Choose(1, Ask::Savant(School::Divination))]),
        at(10, "The Third Eye", &[Takes(BonusAction), Uses(Just(1), Recharge::Short)]),
        at(11, "Divination Savant", &[Choose(1, Ask::Savant(School::Divination))]),
        at(13, "Divination Savant", &[Choose(1, Ask::Savant(School::Divination))]),
        at(14, "Greater Portent", &[]),
        at(15, "Divination Savant", &[Choose(1, Ask::Savant(School::Divination))]),
        at(17, "Divination Savant", &[Choose(1, Ask::Savant(School::Divination))]),
    ]),
    (Subclass::Illusionist, &[
        at(3, "Illusion Savant", &[Choose(2, Ask::Savant(School::Illusion))]),
        at(3, "Improved Illusions", &[Grants(&[Spell::MinorIllusion])]),
        at(5, "Illusion Savant", &[Choose(1, Ask::Savant(School::Illusion))]),
        at(6, "Phantasmal Creatures", &[Tracks(Just(2), Recharge::Long), Uses(Just(1), Recharge::Long), Grants(&[Spell::SummonBeast, Spell::SummonFey])]),
        at(7, "Illusion Savant", &[Choose(1, Ask::Savant(School::Illusion))]),
        at(9, "Illusion Savant", &[Choose(1, Ask::Savant(School::Illusion))]),
        at(10, "Illusory Self", &[Takes(Reaction), Uses(Just(1), Recharge::Short)]),
        at(11, "Illusion Savant", &[Choose(1, Ask::Savant(School::Illusion))]),
        at(13, "Illusion Savant", &[Choose(1, Ask::Savant(School::Illusion))]),
        at(14, "Illusory Reality", &[Takes(BonusAction)]),
        at(15, "Illusion Savant", &[Choose(1, Ask::Savant(School::Illusion))]),
        at(17, "Illusion Savant", &[Choose(1, Ask::Savant(School::Illusion))]),
    ]),
];
