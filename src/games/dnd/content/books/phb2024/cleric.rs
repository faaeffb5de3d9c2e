//! The cleric's subclasses of the 2024 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::LightDomain, &[
        at(3, "Light Domain Spells", &[GrantsFrom(&[(3, &[Spell::BurningHands, Spell::FaerieFire, Spell::ScorchingRay, Spell::SeeInvisibility]), (5, &[Spell::Daylight, Spell::Fireball]), (7, &[Spell::ArcaneEye, Spell::WallOfFire]), (9, &[Spell::FlameStrike, Spell::Scrying])])]),
        at(3, "Radiance of the Dawn", &[Takes(Action), Adds(PerLevel(1), &[Addend::Dice(d(2, 10))], Some(Unit::Damage(DamageType::Radiant))), InPlay(Spends("Channel Divinity", 1)), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(3, "Warding Flare", &[Takes(Reaction), Uses(Modifier(Wis), Recharge::Long)]),
        at(6, "Warding Flare", &[Uses(Modifier(Wis), Recharge::Short)]),
        at(6, "Improved Warding Flare", &[Rolls(&[(6, d(2, 6))]), InPlay(Gives(Gain::Bonus, &[Term::Listed, Term::Number(Exactly(Wis))]))]),
        at(17, "Corona of Light", &[Takes(Action), Uses(Modifier(Wis), Recharge::Long), InPlay(While(&[]))]),
    ]),
    (Subclass::TrickeryDomain, &[
        at(3, "Blessing of the Trickster", &[Takes(Action), InPlay(While(&[Change::Advantage(Tests::Skill(Skill::Stealth))]))]),
        at(3, "Invoke Duplicity", &[Takes(BonusAction), InPlay(Spends("Channel Divinity", 1)), InPlay(While(&[]))]),
        at(3, "Trickery Domain Spells", &[GrantsFrom(&[(3, &[Spell::CharmPerson, Spell::DisguiseSelf, Spell::Invisibility, Spell::PassWithoutTrace]), (5, &[Spell::HypnoticPattern, Spell::Nondetection]), (7, &[Spell::Confusion, Spell::DimensionDoor]), (9, &[Spell::DominatePerson, Spell::ModifyMemory])])]),
        at(6, "Trickster’s Transposition", &[]),
        at(17, "Improved Duplicity", &[Counts(PerLevel(1), Unit::HitPoints)]),
    ]),
    (Subclass::WarDomain, &[
        at(3, "Guided Strike", &[InPlay(Spends("Channel Divinity", 1))]),
        at(3, "War Domain Spells", &[GrantsFrom(&[(3, &[Spell::GuidingBolt, Spell::MagicWeapon, Spell::ShieldOfFaith, Spell::SpiritualWeapon]), (5, &[Spell::CrusadersMantle, Spell::SpiritGuardians]), (7, &[Spell::FireShield, Spell::FreedomOfMovement]), (9, &[Spell::HoldMonster, Spell::SteelWindStrike])])]),
        at(3, "War Priest", &[Takes(BonusAction), Uses(Modifier(Wis), Recharge::Short)]),
        at(6, "War God’s Blessing", &[Takes(BonusAction), InPlay(Spends("Channel Divinity", 1))]),
        at(17, "Avatar of Battle", &[InPlay(Always(&[Change::Resists(WEAPON_DAMAGE)]))]),
    ]),
];
