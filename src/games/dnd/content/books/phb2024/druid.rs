//! The druid's subclasses of the 2024 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::CircleOfTheMoon, &[
        at(3, "Circle Forms", &[Counts(PerLevel(3), Unit::TemporaryHitPoints)]),
        at(3, "Wild Shape", &[Shapes(MOON_FORMS), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Number(PerLevel(3))]))]),
        at(3, "Circle of the Moon Spells", &[GrantsFrom(&[(3, &[Spell::CureWounds, Spell::Moonbeam, Spell::StarryWisp]), (5, &[Spell::ConjureAnimals]), (7, &[Spell::FountOfMoonlight]), (9, &[Spell::MassCureWounds])]), InPlay(Spells(Terms::InAnyShape))]),
        at(6, "Improved Circle Forms", &[]),
        at(6, "Wild Shape", &[InPlay(While(&[Change::Bonus(Tests::SavesOf(Con), Term::Number(Exactly(Wis)))]))]),
        at(10, "Moonlight Step", &[Takes(BonusAction), Uses(Modifier(Wis), Recharge::Long), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any)), Change::EndsWith(Tests::Attacks(Hits::Any))]))]),
        at(14, "Lunar Form", &[Rolls(&[(14, d(2, 10))]), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
    ]),
    (Subclass::CircleOfTheSea, &[
        at(3, "Circle of the Sea Spells", &[GrantsFrom(&[(3, &[Spell::FogCloud, Spell::GustOfWind, Spell::RayOfFrost, Spell::Shatter, Spell::Thunderwave]), (5, &[Spell::LightningBolt, Spell::WaterBreathing]), (7, &[Spell::ControlWater, Spell::IceStorm]), (9, &[Spell::ConjureElemental, Spell::HoldMonster])])]),
        at(3, "Wrath of the Sea", &[Takes(BonusAction), InPlay(Spends("Wild Shape", 1)), InPlay(While(&[]))]),
        at(3, "Wrath of the Sea: spray", &[Takes(BonusAction), Counts(Modifier(Wis), Unit::Dice(6)), SaveDc(Wis), InPlay(Gives(Gain::Damage, &[Term::Listed])), InPlay(During("Wrath of the Sea"))]),
        at(6, "Aquatic Affinity", &[]),
        at(10, "Stormborn", &[]),
        at(10, "Wrath of the Sea", &[InPlay(While(&[Change::Resists(&[DamageType::Cold, DamageType::Lightning, DamageType::Thunder])]))]),
        at(14, "Oceanic Gift", &[Takes(BonusAction), InPlay(Spends("Wild Shape", 1))]),
    ]),
    (Subclass::CircleOfTheStars, &[
        at(3, "Star Map", &[Uses(Modifier(Wis), Recharge::Long), Grants(&[Spell::Guidance, Spell::GuidingBolt])]),
        at(3, "Starry Form", &[Takes(BonusAction), InPlay(Spends("Wild Shape", 1)), InPlay(While(&[]))]),
        at(3, "Archer", &[Takes(BonusAction), Rolls(&[(3, d(1, 8)), (10, d(2, 8))]), InPlay(Gives(Gain::Damage, &[Term::Listed, Term::Number(Exactly(Wis))])), InPlay(During("Starry Form"))]),
        at(3, "Chalice", &[Rolls(&[(3, d(1, 8)), (10, d(2, 8))]), InPlay(Gives(Gain::Healing, &[Term::Listed, Term::Number(Exactly(Wis))])), InPlay(During("Starry Form"))]),
        at(3, "Dragon", &[]),
        at(6, "Cosmic Omen", &[Takes(Reaction), Uses(Modifier(Wis), Recharge::Long), Die(&[(6, 6)]), InPlay(Gives(Gain::Bonus, &[Term::Listed]))]),
        at(10, "Twinkling Constellations", &[]),
        at(14, "Full of Stars", &[]),
        at(14, "Starry Form", &[InPlay(While(&[Change::Resists(WEAPON_DAMAGE)]))]),
    ]),
];

#[rustfmt::skip]
const MOON_FORMS: &[(u8, Forms)] = &[
    (3, Forms { known: Some(4), challenge: Challenge::Whole(1), movement: Movement::Swimming }),
    (4, Forms { known: Some(6), challenge: Challenge::Whole(1), movement: Movement::Swimming }),
    (6, Forms { known: Some(6), challenge: Challenge::Whole(2), movement: Movement::Swimming }),
    (8, Forms { known: Some(8), challenge: Challenge::Whole(2), movement: Movement::Flying }),
    (9, Forms { known: Some(8), challenge: Challenge::Whole(3), movement: Movement::Flying }),
    (12, Forms { known: Some(8), challenge: Challenge::Whole(4), movement: Movement::Flying }),
    (15, Forms { known: Some(8), challenge: Challenge::Whole(5), movement: Movement::Flying }),
    (18, Forms { known: Some(8), challenge: Challenge::Whole(6), movement: Movement::Flying }),
];
