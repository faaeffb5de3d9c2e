//! The barbarian's subclasses of the 2024 Player's Handbook. Appeals are model-labelled.

use super::HALF_LEVEL_DOWN;
use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::PathOfTheWildHeart, &[
        at(3, "Animal Speaker", &[CastsWith(Wis), Grants(&[Spell::BeastSense, Spell::SpeakWithAnimals]), InPlay(Spells(Terms::OnlyAsRituals))]),
        at(3, "Rage of the Wilds", &[]),
        at(3, "Bear", &[InPlay(While(&[Change::Resists(BEAR_RESISTS)])), InPlay(During("Rage"))]),
        at(3, "Eagle", &[Takes(BonusAction)]),
        at(3, "Wolf", &[]),
        at(6, "Aspect of the Wilds", &[Choose(1, Ask::OneOf(&ASPECTS))]),
        at(10, "Nature Speaker", &[CastsWith(Wis), Grants(&[Spell::CommuneWithNature]), InPlay(Spells(Terms::OnlyAsRituals))]),
        at(14, "Power of the Wilds", &[]),
    ]),
    (Subclass::PathOfTheWorldTree, &[
        at(3, "Vitality of the Tree", &[Rolls(&[(3, d(2, 6)), (9, d(3, 6)), (16, d(4, 6))]), InPlay(Gives(Gain::Bonus, &[Term::Listed])), InPlay(During("Rage"))]),
        at(3, "Rage", &[InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Number(PerLevel(1))]))]),
        at(6, "Branches of the Tree", &[Takes(Reaction), SaveDc(Str)]),
        at(10, "Battering Roots", &[]),
        at(14, "Travel Along the Tree", &[Takes(BonusAction)]),
    ]),
    (Subclass::PathOfTheZealot, &[
        at(3, "Divine Fury", &[Adds(HALF_LEVEL_DOWN, &[Addend::Dice(d(1, 6))], Some(Unit::ExtraDamage)), InPlay(OnHit(Hits::Weapon, &[Term::Listed])), InPlay(During("Rage"))]),
        at(3, "Warrior of the Gods", &[Takes(BonusAction), Uses(From(&[(3, 4), (6, 5), (12, 6), (17, 7)]), Recharge::Long), Die(&[(3, 12)]), InPlay(Gives(Gain::OwnHealing, &[Term::Listed]))]),
        at(6, "Fanatical Focus", &[]),
        at(10, "Zealous Presence", &[Takes(BonusAction), Uses(Just(1), Recharge::Long)]),
        at(14, "Rage of the Gods", &[Uses(Just(1), Recharge::Long), InPlay(While(&[Change::Resists(&[DamageType::Necrotic, DamageType::Psychic, DamageType::Radiant])]))]),
        at(14, "Revivification", &[Takes(Reaction), Counts(PerLevel(1), Unit::HitPoints), InPlay(Spends("Rage", 1)), InPlay(During("Rage of the Gods"))]),
    ]),
];

const BEAR_RESISTS: &[DamageType] = &[
    DamageType::Bludgeoning,
    DamageType::Piercing,
    DamageType::Slashing,
    DamageType::Acid,
    DamageType::Cold,
    DamageType::Fire,
    DamageType::Lightning,
    DamageType::Poison,
    DamageType::Thunder,
];

#[rustfmt::skip]
static ASPECTS: [Alternative; 3] = [
    option(60, 2, at(6, "Owl", &[SeesFurther(60)])),
    option(61, 2, at(6, "Panther", &[])),
    option(62, 1, at(6, "Salmon", &[])),
];
