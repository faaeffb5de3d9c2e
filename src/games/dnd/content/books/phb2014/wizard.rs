//! The wizard's subclasses of the 2014 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::SchoolOfAbjuration, &[
        at(2, "Abjuration Savant", &[]),
        at(2, "Arcane Ward", &[Counts(LevelPlus(2, Int), Unit::HitPoints), AlsoTracks("Arcane Ward: hit points", LevelPlus(2, Int), Recharge::Long)]),
        at(6, "Projected Ward", &[Takes(Reaction)]),
        at(10, "Improved Abjuration", &[]),
        at(14, "Spell Resistance", &[]),
    ]),
    (Subclass::SchoolOfConjuration, &[
        at(2, "Conjuration Savant", &[]),
        at(2, "Minor Conjuration", &[Takes(Action)]),
        at(6, "Benign Transposition", &[Takes(Action), Uses(Just(1), Recharge::Long)]),
        at(10, "Focused Conjuration", &[]),
        at(14, "Durable Summons", &[]),
    ]),
    (Subclass::SchoolOfDivination, &[
        at(2, "Divination Savant", &[]),
        at(2, "Portent", &[Uses(From(&[(2, 2), (14, 3)]), Recharge::Long)]),
        at(6, "Expert Divination", &[]),
        at(10, "The Third Eye", &[Takes(Action), Uses(Just(1), Recharge::Short)]),
        at(14, "Greater Portent", &[]),
    ]),
    (Subclass::SchoolOfEnchantment, &[
        at(2, "Enchantment Savant", &[]),
        at(2, "Hypnotic Gaze", &[Takes(Action), SaveDc(Int)]),
        at(6, "Instinctive Charm", &[Takes(Reaction), SaveDc(Int)]),
        at(10, "Split Enchantment", &[]),
        at(14, "Alter Memories", &[Takes(Action), SaveDc(Int)]),
    ]),
    (Subclass::SchoolOfIllusion, &[
        at(2, "Illusion Savant", &[]),
        at(2, "Improved Minor Illusion", &[Grants(&[Spell::MinorIllusion])]),
        at(6, "Malleable Illusions", &[Takes(Action)]),
        at(10, "Illusory Self", &[Takes(Reaction), Uses(Just(1), Recharge::Short)]),
        at(14, "Illusory Reality", &[Takes(BonusAction)]),
    ]),
    (Subclass::SchoolOfNecromancy, &[
        at(2, "Necromancy Savant", &[]),
        at(2, "Grim Harvest", &[]),
        at(6, "Undead Thralls", &[]),
        at(10, "Inured to Undeath", &[InPlay(Always(&[Change::Resists(&[DamageType::Necrotic])]))]),
        at(14, "Command Undead", &[Takes(Action), SaveDc(Int)]),
    ]),
    (Subclass::SchoolOfTransmutation, &[
        at(2, "Transmutation Savant", &[]),
        at(2, "Minor Alchemy", &[]),
        at(6, "Transmuter’s Stone", &[]),
        at(10, "Shapechanger", &[Takes(Action), Uses(Just(1), Recharge::Short)]),
        at(14, "Master Transmuter", &[Takes(Action), Uses(Just(1), Recharge::Long)]),
    ]),
];
