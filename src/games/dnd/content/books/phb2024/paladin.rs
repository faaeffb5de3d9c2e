//! The paladin's subclasses of the 2024 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::OathOfGlory, &[
        at(3, "Inspiring Smite", &[Adds(PerLevel(1), &[Addend::Dice(d(2, 8))], Some(Unit::TemporaryHitPoints)), InPlay(Spends("Channel Divinity", 1)), InPlay(Gives(Gain::Bonus, &[Term::Listed]))]),
        at(3, "Oath of Glory Spells", &[GrantsFrom(&[(3, &[Spell::GuidingBolt, Spell::Heroism]), (5, &[Spell::EnhanceAbility, Spell::MagicWeapon]), (9, &[Spell::Haste, Spell::ProtectionFromEnergy]), (13, &[Spell::Compulsion, Spell::FreedomOfMovement]), (17, &[Spell::LegendLore, Spell::YolandesRegalPresence])])]),
        at(3, "Peerless Athlete", &[Takes(BonusAction), InPlay(Spends("Channel Divinity", 1)), InPlay(While(&[Change::Advantage(Tests::Skill(Skill::Athletics)), Change::Advantage(Tests::Skill(Skill::Acrobatics))]))]),
        at(7, "Aura of Alacrity", &[Speed(Just(10), Wearing::Anything)]),
        at(15, "Glorious Defense", &[Takes(Reaction), Uses(Modifier(Cha), Recharge::Long), Counts(Modifier(Cha), Unit::ExtraArmorClass)]),
        at(20, "Living Legend", &[Takes(BonusAction), Takes(Reaction), Uses(Just(1), Recharge::Long), InPlay(While(&[Change::Advantage(Tests::ChecksOf(Cha))]))]),
    ]),
    (Subclass::OathOfTheAncients, &[
        at(3, "Nature’s Wrath", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(3, "Oath of the Ancients Spells", &[GrantsFrom(&[(3, &[Spell::EnsnaringStrike, Spell::SpeakWithAnimals]), (5, &[Spell::MistyStep, Spell::Moonbeam]), (9, &[Spell::PlantGrowth, Spell::ProtectionFromEnergy]), (13, &[Spell::IceStorm, Spell::Stoneskin]), (17, &[Spell::CommuneWithNature, Spell::TreeStride])])]),
        at(7, "Aura of Warding", &[InPlay(Always(&[Change::Resists(&[DamageType::Necrotic, DamageType::Psychic, DamageType::Radiant])]))]),
        at(15, "Undying Sentinel", &[Uses(Just(1), Recharge::Long), Counts(PerLevel(3), Unit::HitPoints), InPlay(Endures)]),
        at(20, "Elder Champion", &[Takes(BonusAction), Uses(Just(1), Recharge::Long)]),
    ]),
    (Subclass::OathOfVengeance, &[
        at(3, "Oath of Vengeance Spells", &[GrantsFrom(&[(3, &[Spell::Bane, Spell::HuntersMark]), (5, &[Spell::HoldPerson, Spell::MistyStep]), (9, &[Spell::Haste, Spell::ProtectionFromEnergy]), (13, &[Spell::Banishment, Spell::DimensionDoor]), (17, &[Spell::HoldMonster, Spell::Scrying])])]),
        at(3, "Vow of Enmity", &[InPlay(Spends("Channel Divinity", 1)), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any))]))]),
        at(7, "Relentless Avenger", &[]),
        at(15, "Soul of Vengeance", &[Takes(Reaction)]),
        at(20, "Avenging Angel", &[Takes(BonusAction), Uses(Just(1), Recharge::Long), SaveDc(Cha)]),
    ]),
];
