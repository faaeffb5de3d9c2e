//! The warlock's subclasses of the 2024 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::ArchfeyPatron, &[
        at(3, "Archfey Spells", &[GrantsFrom(&[(3, &[Spell::CalmEmotions, Spell::FaerieFire, Spell::MistyStep, Spell::PhantasmalForce, Spell::Sleep]), (5, &[Spell::Blink, Spell::PlantGrowth]), (7, &[Spell::DominateBeast, Spell::GreaterInvisibility]), (9, &[Spell::DominatePerson, Spell::Seeming])])]),
        at(3, "Steps of the Fey", &[Uses(Modifier(Cha), Recharge::Long), Grants(&[Spell::MistyStep])]),
        at(3, "Refreshing Step", &[Rolls(&[(3, d(1, 10))]), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Listed]))]),
        at(3, "Taunting Step", &[SaveDc(Cha)]),
        at(6, "Misty Escape", &[Takes(Reaction)]),
        at(6, "Disappearing Step", &[InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any)), Change::EndsWith(Tests::Attacks(Hits::Any))]))]),
        at(6, "Dreadful Step", &[SaveDc(Cha), Rolls(&[(6, d(2, 10))]), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(10, "Beguiling Defenses", &[Takes(Reaction), Uses(Just(1), Recharge::Long), SaveDc(Cha)]),
        at(14, "Bewitching Magic", &[]),
    ]),
    (Subclass::CelestialPatron, &[
        at(3, "Celestial Spells", &[GrantsFrom(&[(3, &[Spell::Aid, Spell::CureWounds, Spell::GuidingBolt, Spell::LesserRestoration, Spell::Light, Spell::SacredFlame]), (5, &[Spell::Daylight, Spell::Revivify]), (7, &[Spell::GuardianOfFaith, Spell::WallOfFire]), (9, &[Spell::GreaterRestoration, Spell::SummonCelestial])])]),
        at(3, "Healing Light", &[Takes(BonusAction), Pool(HEALING_DICE, Unit::Dice(6)), InPlay(Gives(Gain::Healing, &[Term::Dice(d(1, 6))]))]),
        at(6, "Radiant Soul", &[Affinity, Element(DamageType::Radiant), Element(DamageType::Fire), InPlay(Always(&[Change::Resists(&[DamageType::Radiant])]))]),
        at(10, "Celestial Resilience", &[InPlay(AtRest), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Number(PerLevel(1)), Term::Number(Exactly(Cha))]))]),
        at(14, "Searing Vengeance", &[Uses(Just(1), Recharge::Long), InPlay(Gives(Gain::Damage, &[Term::Dice(d(2, 8)), Term::Number(Exactly(Cha))]))]),
    ]),
    (Subclass::GreatOldOnePatron, &[
        at(3, "Awakened Mind", &[Takes(BonusAction)]),
        at(3, "Great Old One Spells", &[GrantsFrom(&[(3, &[Spell::DetectThoughts, Spell::DissonantWhispers, Spell::PhantasmalForce, Spell::HideousLaughter]), (5, &[Spell::Clairvoyance, Spell::HungerOfHadar]), (7, &[Spell::Confusion, Spell::SummonAberration]), (9, &[Spell::ModifyMemory, Spell::Telekinesis])])]),
        at(3, "Psychic Spells", &[]),
        at(6, "Clairvoyant Combatant", &[Uses(Just(1), Recharge::Short), SaveDc(Cha)]),
        at(10, "Eldritch Hex", &[Grants(&[Spell::Hex])]),
        at(10, "Thought Shield", &[InPlay(Always(&[Change::Resists(&[DamageType::Psychic])]))]),
        at(14, "Create Thrall", &[Adds(PerLevel(1), &[Addend::Modifier(Cha)], Some(Unit::TemporaryHitPoints))]),
    ]),
];

/// One more than the level.
#[rustfmt::skip]
const HEALING_DICE: Amount = From(&[(3, 4), (4, 5), (5, 6), (6, 7), (7, 8), (8, 9), (9, 10), (10, 11), (11, 12), (12, 13), (13, 14), (14, 15), (15, 16), (16, 17), (17, 18), (18, 19), (19, 20), (20, 21)]);
