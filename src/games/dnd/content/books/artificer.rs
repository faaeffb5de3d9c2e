//! The artificer of Tasha's Cauldron of Everything. Appeals are model-labelled.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static FEATURES: &[Feature] = &[
    at(1, "Magical Tinkering", &[Takes(Action), Counts(Modifier(Int), Unit::Targets)]),
    at(2, "Infuse Item", &[Choose(4, Ask::OneOf(&INFUSIONS))]),
    at(3, "The Right Tool for the Job", &[]),
    at(6, "Infuse Item", &[Choose(2, Ask::OneOf(&INFUSIONS))]),
    at(6, "Tool Expertise", &[]),
    at(7, "Flash of Genius", &[InPlay(Gives(Gain::Bonus, &[Term::Number(Exactly(Int))]))]),
    at(10, "Infuse Item", &[Choose(2, Ask::OneOf(&INFUSIONS))]),
    at(10, "Magic Item Adept", &[Attunes(4)]),
    at(11, "Spell-Storing Item", &[Takes(Action)]),
    at(14, "Infuse Item", &[Choose(2, Ask::OneOf(&INFUSIONS))]),
    at(14, "Magic Item Savant", &[Attunes(5)]),
    at(18, "Infuse Item", &[Choose(2, Ask::OneOf(&INFUSIONS))]),
    at(18, "Magic Item Master", &[Attunes(6)]),
    at(20, "Soul of Artifice", &[Takes(Reaction), InPlay(Endures)]),
];

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::Alchemist, &[
        at(3, "Tool Proficiency", &[Tools(&[Tool::AlchemistsSupplies])]),
        at(3, "Alchemist Spells", &[GrantsFrom(&[(3, &[Spell::HealingWord, Spell::RayOfSickness]), (5, &[Spell::FlamingSphere, Spell::AcidArrow]), (9, &[Spell::GaseousForm, Spell::MassHealingWord]), (13, &[Spell::Blight, Spell::DeathWard]), (17, &[Spell::Cloudkill, Spell::RaiseDead])])]),
        at(3, "Experimental Elixir", &[Takes(Action), Uses(From(&[(3, 1), (6, 2), (15, 3)]), Recharge::Long)]),
        at(5, "Alchemical Savant", &[]),
        at(9, "Restorative Reagents", &[Grants(&[Spell::LesserRestoration]), Uses(Modifier(Int), Recharge::Long)]),
        at(15, "Chemical Mastery", &[Grants(&[Spell::GreaterRestoration, Spell::Heal]), Tracks(Just(2), Recharge::Long), Uses(Just(1), Recharge::Long), InPlay(Always(&[Change::Resists(&[DamageType::Acid, DamageType::Poison])]))]),
    ]),
    (Subclass::Armorer, &[
        at(3, "Tools of the Trade", &[Trains(&[Training::HeavyArmor]), Tools(&[Tool::SmithsTools])]),
        at(3, "Armorer Spells", &[GrantsFrom(&[(3, &[Spell::MagicMissile, Spell::Thunderwave]), (5, &[Spell::MirrorImage, Spell::Shatter]), (9, &[Spell::HypnoticPattern, Spell::LightningBolt]), (13, &[Spell::FireShield, Spell::GreaterInvisibility]), (17, &[Spell::Passwall, Spell::WallOfForce])])]),
        at(3, "Arcane Armor", &[Takes(Action), Sturdy]),
        at(3, "Armor Model", &[Choose(1, Ask::OneOf(&ARMOR_MODELS))]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(9, "Armor Modifications", &[]),
        at(15, "Perfected Armor: Guardian", &[Takes(Reaction), Uses(Proficiency, Recharge::Long), SaveDc(Int)]),
        at(15, "Perfected Armor: Infiltrator", &[]),
    ]),
    (Subclass::Artillerist, &[
        at(3, "Tool Proficiency", &[Tools(&[Tool::WoodcarversTools])]),
        at(3, "Artillerist Spells", &[GrantsFrom(&[(3, &[Spell::Shield, Spell::Thunderwave]), (5, &[Spell::ScorchingRay, Spell::Shatter]), (9, &[Spell::Fireball, Spell::WindWall]), (13, &[Spell::IceStorm, Spell::WallOfFire]), (17, &[Spell::ConeOfCold, Spell::WallOfForce])])]),
        at(3, "Eldritch Cannon", &[Takes(Action), Uses(Just(1), Recharge::Long), Counts(PerLevel(5), Unit::HitPoints)]),
        at(3, "Flamethrower", &[Takes(BonusAction), Rolls(&[(3, d(2, 8)), (9, d(3, 8))]), SaveDc(Int), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(3, "Force Ballista", &[Takes(BonusAction), Rolls(&[(3, d(2, 8)), (9, d(3, 8))]), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(3, "Protector", &[Takes(BonusAction), Adds(Modifier(Int), &[Addend::Dice(d(1, 8))], Some(Unit::TemporaryHitPoints)), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Dice(d(1, 8)), Term::Number(Modifier(Int))]))]),
        at(5, "Arcane Firearm", &[Rolls(&[(5, d(1, 8))]), InPlay(OnHit(Hits::Spell, &[Term::Listed]))]),
        at(9, "Explosive Cannon", &[Takes(Action), Rolls(&[(9, d(3, 8))]), SaveDc(Int), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(15, "Fortified Position", &[InPlay(While(&[Change::ArmorClass(2), Change::Bonus(Tests::SavesOf(Dex), Term::Number(Just(2)))]))]),
    ]),
    (Subclass::BattleSmith, &[
        at(3, "Tool Proficiency", &[Tools(&[Tool::SmithsTools])]),
        at(3, "Battle Smith Spells", &[GrantsFrom(&[(3, &[Spell::Heroism, Spell::Shield]), (5, &[Spell::BrandingSmite, Spell::WardingBond]), (9, &[Spell::AuraOfVitality, Spell::ConjureBarrage]), (13, &[Spell::AuraOfPurity, Spell::FireShield]), (17, &[Spell::BanishingSmite, Spell::MassCureWounds])])]),
        at(3, "Battle Ready", &[Trains(&[Training::MartialWeapons]), AttacksWith(Int)]),
        at(3, "Steel Defender", &[Takes(BonusAction), Adds(DEFENDER_HIT_POINTS, &[Addend::Modifier(Int)], Some(Unit::HitPoints))]),
        at(3, "Force-Empowered Rend", &[Takes(BonusAction), Adds(Proficiency, &[Addend::Dice(d(1, 8))], Some(Unit::Damage(DamageType::Force))), InPlay(Gives(Gain::Damage, &[Term::Dice(d(1, 8)), Term::Number(Proficiency)]))]),
        at(3, "Repair", &[Takes(BonusAction), Uses(Just(3), Recharge::Long), Adds(Proficiency, &[Addend::Dice(d(2, 8))], Some(Unit::HitPoints))]),
        at(3, "Deflect Attack", &[]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(9, "Arcane Jolt", &[Uses(Modifier(Int), Recharge::Long), Rolls(&[(9, d(2, 6)), (15, d(4, 6))]), InPlay(OnHit(Hits::Weapon, &[Term::Listed]))]),
        at(15, "Improved Defender", &[]),
    ]),
];

/// Two more than five times the level.
#[rustfmt::skip]
const DEFENDER_HIT_POINTS: Amount = From(&[(3, 17), (4, 22), (5, 27), (6, 32), (7, 37), (8, 42), (9, 47), (10, 52), (11, 57), (12, 62), (13, 67), (14, 72), (15, 77), (16, 82), (17, 87), (18, 92), (19, 97), (20, 102)]);

#[rustfmt::skip]
static ARMOR_MODELS: [Alternative; 2] = [
    option(111, 2, at(3, "Guardian", &[Takes(BonusAction), Tracks(Proficiency, Recharge::Long), Strike(attack("Thunder Gauntlets", d(1, 8), DamageType::Thunder, &[Str, Int])), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Number(PerLevel(1))]))])),
    option(112, 2, at(3, "Infiltrator", &[Speed(Just(5), Wearing::Armor), Strike(attack("Lightning Launcher", d(1, 6), DamageType::Lightning, &[Dex, Int]).ranged(90, 300)), InPlay(OnHit(Hits::Ranged, &[Term::Dice(d(1, 6))])), InPlay(Always(&[Change::Advantage(Tests::Skill(Skill::Stealth))]))])),
];

const ONE: Term = Term::Number(Just(1));
const ENHANCEMENT: Term = Term::Number(From(&[(2, 1), (10, 2)]));
const MAGIC_WEAPON: &[Change] =
    &[Change::Bonus(Tests::Attacks(Hits::Weapon), ONE), Change::Damage(Hits::Weapon, ONE)];
const PROTECTION: &[Change] = &[Change::ArmorClass(1), Change::Bonus(Tests::Saves, ONE)];

/// An infusion that is known may be in no item, or in an ally's, so what it changes is a switch.
/// Charges that return by a roll have no counter, since a rest would bring back all of them.
#[rustfmt::skip]
static INFUSIONS: [Alternative; 30] = [
    option(480, 1, at(14, "Arcane Propulsion Armor", &[InPlay(While(&[Change::Speed(5)]))])),
    option(481, 1, at(2, "Armor of Magical Strength", &[])),
    option(482, 1, at(6, "Boots of the Winding Path", &[Takes(BonusAction)])),
    option(483, 2, at(2, "Enhanced Arcane Focus", &[Suits(&[Taste::Spells]), InPlay(While(&[Change::Bonus(Tests::Attacks(Hits::Spell), ENHANCEMENT)]))])),
    option(484, 3, at(2, "Enhanced Defense", &[InPlay(While(&[Change::GrowingArmorClass(From(&[(2, 1), (10, 2)]))]))])),
    option(485, 3, at(2, "Enhanced Weapon", &[InPlay(While(&[Change::Bonus(Tests::Attacks(Hits::Weapon), ENHANCEMENT), Change::Damage(Hits::Weapon, ENHANCEMENT)]))])),
    option(486, 2, at(10, "Helm of Awareness", &[InPlay(While(&[Change::Advantage(Tests::Initiative)]))])),
    option(487, 2, at(2, "Homunculus Servant", &[Takes(BonusAction), InPlay(Gives(Gain::Damage, &[Term::Dice(d(1, 4)), Term::Number(Proficiency)]))])),
    option(488, 2, at(2, "Mind Sharpener", &[Takes(Reaction)])),
    option(489, 2, at(6, "Radiant Weapon", &[Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing]), SaveDc(Int), InPlay(While(MAGIC_WEAPON))])),
    option(490, 3, at(2, "Repeating Shot", &[Suits(&[Taste::Bow]), InPlay(While(&[Change::Bonus(Tests::Attacks(Hits::Ranged), ONE), Change::Damage(Hits::Ranged, ONE)]))])),
    option(491, 3, at(6, "Repulsion Shield", &[Suits(&[Taste::SwordAndShield, Taste::Spells]), InPlay(While(&[Change::ArmorClass(1)]))])),
    option(492, 1, at(6, "Resistant Armor", &[])),
    option(493, 0, at(2, "Returning Weapon", &[InPlay(While(MAGIC_WEAPON))])),
    option(494, 3, at(6, "Spell-Refueling Ring", &[Takes(Action), Uses(Just(1), Recharge::Long)])),
    option(495, 1, at(2, "Replicate Magic Item: Alchemy Jug", &[])),
    option(496, 3, at(2, "Replicate Magic Item: Bag of Holding", &[])),
    option(497, 1, at(2, "Replicate Magic Item: Goggles of Night", &[])),
    option(498, 1, at(2, "Replicate Magic Item: Sending Stones", &[Takes(Action), Uses(Just(1), Recharge::Long)])),
    option(499, 1, at(6, "Replicate Magic Item: Boots of Elvenkind", &[])),
    option(500, 2, at(6, "Replicate Magic Item: Cloak of Elvenkind", &[])),
    option(501, 1, at(6, "Replicate Magic Item: Gloves of Thievery", &[InPlay(While(&[Change::Bonus(Tests::Skill(Skill::SleightOfHand), Term::Number(Just(5)))]))])),
    option(502, 3, at(10, "Replicate Magic Item: Cloak of Protection", &[InPlay(While(PROTECTION))])),
    option(503, 1, at(10, "Replicate Magic Item: Gauntlets of Ogre Power", &[])),
    option(504, 0, at(10, "Replicate Magic Item: Headband of Intellect", &[])),
    option(505, 3, at(10, "Replicate Magic Item: Winged Boots", &[])),
    option(506, 3, at(14, "Replicate Magic Item: Amulet of Health", &[])),
    option(507, 2, at(14, "Replicate Magic Item: Belt of Hill Giant Strength", &[])),
    option(508, 1, at(14, "Replicate Magic Item: Boots of Speed", &[Takes(BonusAction), InPlay(While(&[Change::DoubleSpeed]))])),
    option(509, 3, at(14, "Replicate Magic Item: Ring of Protection", &[InPlay(While(PROTECTION))])),
];
