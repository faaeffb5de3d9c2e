//! How each cantrip is cast, and what it rolls.

use super::Table;
use crate::games::dnd::rules::{
    Ability::*,
    DamageType::*,
    combat::DamageKind::*,
    spells::{
        ACTION, AttackKind::*, BONUS_ACTION, CastingTime::*, Duration::*, OnSave::*,
        Projectiles::*, Range::*, Span::*, Spell, cast, roll,
    },
};

#[rustfmt::skip]
pub(super) static OF_2024: Table = &[
    (Spell::AcidSplash, cast(ACTION, Feet(60), Instant).save(Dex, Negates).damage(Acid, roll(1, 6).by_level())),
    (Spell::ChillTouch, cast(ACTION, Touch, Instant).attack(Melee).damage(Necrotic, roll(1, 10).by_level())),
    (Spell::DancingLights, cast(ACTION, Feet(120), Concentration(Minutes(1)))),
    (Spell::Druidcraft, cast(ACTION, Feet(30), Instant)),
    (Spell::EldritchBlast, cast(ACTION, Feet(120), Instant).attack(Ranged).projectiles(Beams).damage(Force, roll(1, 10))),
    (Spell::Elementalism, cast(ACTION, Feet(30), Instant)),
    (Spell::FireBolt, cast(ACTION, Feet(120), Instant).attack(Ranged).damage(Fire, roll(1, 10).by_level())),
    (Spell::Guidance, cast(ACTION, Touch, Concentration(Minutes(1)))),
    (Spell::Light, cast(ACTION, Touch, Lasts(Hours(1)))),
    (Spell::MageHand, cast(ACTION, Feet(30), Lasts(Minutes(1)))),
    (Spell::Mending, cast(Takes(Minutes(1)), Touch, Instant)),
    (Spell::Message, cast(ACTION, Feet(120), Lasts(Rounds(1)))),
    (Spell::MinorIllusion, cast(ACTION, Feet(30), Lasts(Minutes(1)))),
    (Spell::PoisonSpray, cast(ACTION, Feet(30), Instant).attack(Ranged).damage(Poison, roll(1, 12).by_level())),
    (Spell::Prestidigitation, cast(ACTION, Feet(10), UpTo(Hours(1)))),
    (Spell::ProduceFlame, cast(BONUS_ACTION, Caster, Lasts(Minutes(10))).attack(Ranged).damage(Fire, roll(1, 8).by_level())),
    (Spell::RayOfFrost, cast(ACTION, Feet(60), Instant).attack(Ranged).damage(Cold, roll(1, 8).by_level())),
    (Spell::Resistance, cast(ACTION, Touch, Concentration(Minutes(1)))),
    (Spell::SacredFlame, cast(ACTION, Feet(60), Instant).save(Dex, Negates).damage(Radiant, roll(1, 8).by_level())),
    (Spell::Shillelagh, cast(BONUS_ACTION, Caster, Lasts(Minutes(1)))),
    (Spell::ShockingGrasp, cast(ACTION, Touch, Instant).attack(Melee).damage(Lightning, roll(1, 8).by_level())),
    (Spell::SorcerousBurst, cast(ACTION, Feet(120), Instant).attack(Ranged).damage_of(OneOf(&[Acid, Cold, Fire, Lightning, Poison, Psychic, Thunder]), roll(1, 8).by_level())),
    (Spell::SpareTheDying, cast(ACTION, Feet(15), Instant)),
    (Spell::StarryWisp, cast(ACTION, Feet(60), Instant).attack(Ranged).damage(Radiant, roll(1, 8).by_level())),
    (Spell::Thaumaturgy, cast(ACTION, Feet(30), UpTo(Minutes(1)))),
    (Spell::TrueStrike, cast(ACTION, Caster, Instant)),
    (Spell::ViciousMockery, cast(ACTION, Feet(60), Instant).save(Wis, Negates).damage(Psychic, roll(1, 6).by_level())),
];

/// Only the spells that differ from 2024, or that 2024 lacks.
#[rustfmt::skip]
pub(super) static OF_2014: Table = &[
    (Spell::ChillTouch, cast(ACTION, Feet(120), Lasts(Rounds(1))).attack(Ranged).damage(Necrotic, roll(1, 8).by_level())),
    (Spell::Light, cast(ACTION, Touch, Lasts(Hours(1))).save(Dex, Negates)),
    (Spell::PoisonSpray, cast(ACTION, Feet(10), Instant).save(Con, Negates).damage(Poison, roll(1, 12).by_level())),
    (Spell::Prestidigitation, cast(ACTION, Feet(10), Lasts(Hours(1)))),
    (Spell::ProduceFlame, cast(ACTION, Caster, Lasts(Minutes(10))).attack(Ranged).damage(Fire, roll(1, 8).by_level())),
    (Spell::Shillelagh, cast(BONUS_ACTION, Touch, Lasts(Minutes(1)))),
    (Spell::SpareTheDying, cast(ACTION, Touch, Instant)),
    (Spell::Thaumaturgy, cast(ACTION, Feet(30), Lasts(Minutes(1)))),
    (Spell::TrueStrike, cast(ACTION, Feet(30), Concentration(Rounds(1)))),
    (Spell::ViciousMockery, cast(ACTION, Feet(60), Instant).save(Wis, Negates).damage(Psychic, roll(1, 4).by_level())),
];
