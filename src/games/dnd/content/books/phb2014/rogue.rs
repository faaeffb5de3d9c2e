//! The rogue's subclasses of the 2014 Player's Handbook.

use super::third_caster;
use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::ArcaneTrickster, &[
        at(3, "Spellcasting", &[Casts(&CASTING), Grants(&[Spell::MageHand]), Choose(1, Ask::Secret(&[Class::Wizard]))]),
        at(3, "Mage Hand Legerdemain", &[Takes(BonusAction)]),
        at(8, "Spellcasting", &[Choose(1, Ask::Secret(&[Class::Wizard]))]),
        at(9, "Magical Ambush", &[]),
        at(13, "Versatile Trickster", &[Takes(BonusAction), InPlay(While(ADVANTAGE_ON_AN_ATTACK))]),
        at(14, "Spellcasting", &[Choose(1, Ask::Secret(&[Class::Wizard]))]),
        at(17, "Spell Thief", &[Takes(Reaction), Uses(Just(1), Recharge::Long), SaveDc(Int)]),
        at(20, "Spellcasting", &[Choose(1, Ask::Secret(&[Class::Wizard]))]),
    ]),
    (Subclass::Assassin, &[
        at(3, "Bonus Proficiencies", &[Tools(&[Tool::DisguiseKit, Tool::PoisonersKit])]),
        at(3, "Assassinate", &[InPlay(While(ADVANTAGE_ON_AN_ATTACK))]),
        at(9, "Infiltration Expertise", &[]),
        at(13, "Impostor", &[]),
        at(17, "Death Strike", &[SaveDc(Dex), InPlay(OnHit(Hits::Any, &[]))]),
    ]),
];

const ADVANTAGE_ON_AN_ATTACK: &[Change] =
    &[Change::Advantage(Tests::Attacks(Hits::Any)), Change::EndsWith(Tests::Attacks(Hits::Any))];

/// The Arcane Trickster’s. The schools do not limit cantrips, and the counts
/// leave out Mage Hand and the spells of any school.
static CASTING: Casting = third_caster(&[School::Enchantment, School::Illusion]);
