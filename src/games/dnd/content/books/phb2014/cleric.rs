//! The cleric's subclasses of the 2014 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::KnowledgeDomain, &[
        at(1, "Domain Spells", &[GrantsFrom(&[(1, &[Spell::Command, Spell::Identify]), (3, &[Spell::Augury, Spell::Suggestion]), (5, &[Spell::Nondetection, Spell::SpeakWithDead]), (7, &[Spell::ArcaneEye, Spell::Confusion]), (9, &[Spell::LegendLore, Spell::Scrying])])]),
        at(1, "Blessings of Knowledge", &[Choose(2, Ask::Language), Choose(2, Ask::Skill(&[Arcana, History, Nature, Religion])), Choose(2, Ask::Expertise(&[Arcana, History, Nature, Religion]))]),
        at(2, "Channel Divinity: Knowledge of the Ages", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(6, "Channel Divinity: Read Thoughts", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(8, "Potent Spellcasting", &[Unique, PotentCantrips(&[])]),
        at(17, "Visions of the Past", &[Uses(Just(1), Recharge::Short)]),
    ]),
    (Subclass::LightDomain, &[
        at(1, "Domain Spells", &[GrantsFrom(&[(1, &[Spell::BurningHands, Spell::FaerieFire]), (3, &[Spell::FlamingSphere, Spell::ScorchingRay]), (5, &[Spell::Daylight, Spell::Fireball]), (7, &[Spell::GuardianOfFaith, Spell::WallOfFire]), (9, &[Spell::FlameStrike, Spell::Scrying])])]),
        at(1, "Bonus Cantrip", &[Grants(&[Spell::Light])]),
        at(1, "Warding Flare", &[Takes(Reaction), Uses(Modifier(Wis), Recharge::Long)]),
        at(2, "Channel Divinity: Radiance of the Dawn", &[Takes(Action), Adds(PerLevel(1), &[Addend::Dice(d(2, 10))], Some(Unit::Damage(DamageType::Radiant))), InPlay(Spends("Channel Divinity", 1)), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(6, "Improved Flare", &[]),
        at(8, "Potent Spellcasting", &[Unique, PotentCantrips(&[])]),
        at(17, "Corona of Light", &[Takes(Action)]),
    ]),
    (Subclass::NatureDomain, &[
        at(1, "Domain Spells", &[GrantsFrom(&[(1, &[Spell::AnimalFriendship, Spell::SpeakWithAnimals]), (3, &[Spell::Barkskin, Spell::SpikeGrowth]), (5, &[Spell::PlantGrowth, Spell::WindWall]), (7, &[Spell::DominateBeast, Spell::GraspingVine]), (9, &[Spell::InsectPlague, Spell::TreeStride])])]),
        at(1, "Acolyte of Nature", &[Choose(1, Ask::Skill(&[AnimalHandling, Nature, Survival])), Choose(1, Ask::Spell(0, &[Class::Druid], &[]))]),
        at(1, "Bonus Proficiency", &[Trains(&[HeavyArmor])]),
        at(2, "Channel Divinity: Charm Animals and Plants", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(6, "Dampen Elements", &[Takes(Reaction)]),
        at(8, "Divine Strike", &[Unique, Rolls(&[(8, d(1, 8)), (14, d(2, 8))]), InPlay(OnHit(Hits::Weapon, &[Term::Listed]))]),
        at(17, "Master of Nature", &[Takes(BonusAction)]),
    ]),
    (Subclass::TempestDomain, &[
        at(1, "Domain Spells", &[GrantsFrom(&[(1, &[Spell::FogCloud, Spell::Thunderwave]), (3, &[Spell::GustOfWind, Spell::Shatter]), (5, &[Spell::CallLightning, Spell::SleetStorm]), (7, &[Spell::ControlWater, Spell::IceStorm]), (9, &[Spell::DestructiveWave, Spell::InsectPlague])])]),
        at(1, "Bonus Proficiencies", &[Trains(&[HeavyArmor, MartialWeapons])]),
        at(1, "Wrath of the Storm", &[Takes(Reaction), Uses(Modifier(Wis), Recharge::Long), Rolls(&[(1, d(2, 8))]), SaveDc(Wis), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(2, "Channel Divinity: Destructive Wrath", &[InPlay(Spends("Channel Divinity", 1))]),
        at(6, "Thunderbolt Strike", &[]),
        at(8, "Divine Strike", &[Unique, Rolls(&[(8, d(1, 8)), (14, d(2, 8))]), InPlay(OnHit(Hits::Weapon, &[Term::Listed]))]),
        at(17, "Stormborn", &[]),
    ]),
    (Subclass::TrickeryDomain, &[
        at(1, "Domain Spells", &[GrantsFrom(&[(1, &[Spell::CharmPerson, Spell::DisguiseSelf]), (3, &[Spell::MirrorImage, Spell::PassWithoutTrace]), (5, &[Spell::Blink, Spell::DispelMagic]), (7, &[Spell::DimensionDoor, Spell::Polymorph]), (9, &[Spell::DominatePerson, Spell::ModifyMemory])])]),
        at(1, "Blessing of the Trickster", &[Takes(Action)]),
        at(2, "Channel Divinity: Invoke Duplicity", &[Takes(Action), InPlay(Spends("Channel Divinity", 1))]),
        at(6, "Channel Divinity: Cloak of Shadows", &[Takes(Action), InPlay(Spends("Channel Divinity", 1)), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any)), Change::EndsWith(Tests::Attacks(Hits::Any))]))]),
        at(8, "Divine Strike", &[Unique, Rolls(&[(8, d(1, 8)), (14, d(2, 8))]), InPlay(OnHit(Hits::Weapon, &[Term::Listed]))]),
        at(17, "Improved Duplicity", &[]),
    ]),
    (Subclass::WarDomain, &[
        at(1, "Domain Spells", &[GrantsFrom(&[(1, &[Spell::DivineFavor, Spell::ShieldOfFaith]), (3, &[Spell::MagicWeapon, Spell::SpiritualWeapon]), (5, &[Spell::CrusadersMantle, Spell::SpiritGuardians]), (7, &[Spell::FreedomOfMovement, Spell::Stoneskin]), (9, &[Spell::FlameStrike, Spell::HoldMonster])])]),
        at(1, "Bonus Proficiencies", &[Trains(&[HeavyArmor, MartialWeapons])]),
        at(1, "War Priest", &[Takes(BonusAction), Uses(Modifier(Wis), Recharge::Long)]),
        at(2, "Channel Divinity: Guided Strike", &[InPlay(Spends("Channel Divinity", 1))]),
        at(6, "Channel Divinity: War God’s Blessing", &[Takes(Reaction), InPlay(Spends("Channel Divinity", 1))]),
        at(8, "Divine Strike", &[Unique, Rolls(&[(8, d(1, 8)), (14, d(2, 8))]), InPlay(OnHit(Hits::Weapon, &[Term::Listed]))]),
        at(17, "Avatar of Battle", &[]),
    ]),
];
