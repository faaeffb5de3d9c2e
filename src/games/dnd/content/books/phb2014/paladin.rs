//! The paladin's subclasses of the 2014 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::OathOfTheAncients, &[
        at(3, "Oath Spells", &[GrantsFrom(&[(3, &[Spell::EnsnaringStrike, Spell::SpeakWithAnimals]), (5, &[Spell::Moonbeam, Spell::MistyStep]), (9, &[Spell::PlantGrowth, Spell::ProtectionFromEnergy]), (13, &[Spell::IceStorm, Spell::Stoneskin]), (17, &[Spell::CommuneWithNature, Spell::TreeStride])])]),
        at(3, "Channel Divinity: Nature’s Wrath", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(3, "Channel Divinity: Turn the Faithless", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(7, "Aura of Warding", &[Counts(From(&[(7, 10), (18, 30)]), Unit::Feet)]),
        at(15, "Undying Sentinel", &[Uses(Just(1), Recharge::Long), InPlay(Endures)]),
        at(20, "Elder Champion", &[Takes(Action), Uses(Just(1), Recharge::Long), InPlay(While(&[]))]),
    ]),
    (Subclass::OathOfVengeance, &[
        at(3, "Oath Spells", &[GrantsFrom(&[(3, &[Spell::Bane, Spell::HuntersMark]), (5, &[Spell::HoldPerson, Spell::MistyStep]), (9, &[Spell::Haste, Spell::ProtectionFromEnergy]), (13, &[Spell::Banishment, Spell::DimensionDoor]), (17, &[Spell::HoldMonster, Spell::Scrying])])]),
        at(3, "Channel Divinity: Abjure Enemy", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(3, "Channel Divinity: Vow of Enmity", &[Takes(BonusAction), InPlay(Spends("Channel Divinity", 1)), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any))]))]),
        at(7, "Relentless Avenger", &[]),
        at(15, "Soul of Vengeance", &[Takes(Reaction)]),
        at(20, "Avenging Angel", &[Takes(Action), Uses(Just(1), Recharge::Long), SaveDc(Cha), InPlay(While(&[]))]),
    ]),
];
