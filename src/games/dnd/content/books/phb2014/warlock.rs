//! The warlock's subclasses of the 2014 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::TheArchfey, &[
        at(1, "Expanded Spell List", &[Widens(&[Spell::FaerieFire, Spell::Sleep, Spell::CalmEmotions, Spell::PhantasmalForce, Spell::Blink, Spell::PlantGrowth, Spell::DominateBeast, Spell::GreaterInvisibility, Spell::DominatePerson, Spell::Seeming])]),
        at(1, "Fey Presence", &[Takes(Action), Uses(Just(1), Recharge::Short), SaveDc(Cha)]),
        at(6, "Misty Escape", &[Takes(Reaction), Uses(Just(1), Recharge::Short)]),
        at(10, "Beguiling Defenses", &[Takes(Reaction), SaveDc(Cha)]),
        at(14, "Dark Delirium", &[Takes(Action), Uses(Just(1), Recharge::Short), SaveDc(Cha)]),
    ]),
    (Subclass::TheGreatOldOne, &[
        at(1, "Expanded Spell List", &[Widens(&[Spell::DissonantWhispers, Spell::HideousLaughter, Spell::DetectThoughts, Spell::PhantasmalForce, Spell::Clairvoyance, Spell::Sending, Spell::DominateBeast, Spell::BlackTentacles, Spell::DominatePerson, Spell::Telekinesis])]),
        at(1, "Awakened Mind", &[]),
        at(6, "Entropic Ward", &[Takes(Reaction), Uses(Just(1), Recharge::Short)]),
        at(10, "Thought Shield", &[InPlay(Always(&[Change::Resists(&[DamageType::Psychic])]))]),
        at(14, "Create Thrall", &[Takes(Action)]),
    ]),
];
