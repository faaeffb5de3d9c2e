//! The feats of the 2014 Player's Handbook, and nine from Tasha's Cauldron of Everything.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static FEATS: &[FeatRow] = &[
    feat(Feat::AbilityScoreImprovement, FeatKind::General, 3, &[Choose(2, Ask::Raise(&[], 20))]),
    feat(Feat::Actor, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Cha], 20))]),
    feat(Feat::Alert, FeatKind::General, 2, &[Initiative(Just(5))]),
    feat(Feat::Athlete, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Str, Dex], 20))]),
    feat(Feat::Charger, FeatKind::General, 0, &[Takes(BonusAction), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield])]),
    feat(Feat::Chef, FeatKind::General, 0, &[Takes(BonusAction), Choose(1, Ask::Raise(&[Con, Wis], 20)), Tools(&[Tool::CooksUtensils]), Counts(Proficiency, Unit::Treats)]),
    feat(Feat::CrossbowExpert, FeatKind::General, 0, &[Takes(BonusAction), Suits(&[Taste::Bow])]),
    feat(Feat::Crusher, FeatKind::General, 1, &[Choose(1, Ask::Raise(&[Str, Con], 20)), Suits(&[Taste::Fists])]),
    feat(Feat::DefensiveDuelist, FeatKind::General, 1, &[Takes(Reaction), Needs(Need::Score(&[Dex])), Counts(Proficiency, Unit::ExtraArmorClass), Suits(&[Taste::Fencing])]),
    feat(Feat::DualWielder, FeatKind::General, 2, &[ArmorClass(1, Wearing::TwoWeapons), Suits(&[Taste::TwoWeapons])]),
    feat(Feat::DungeonDelver, FeatKind::General, 0, &[]),
    feat(Feat::Durable, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Con], 20))]),
    feat(Feat::ElementalAdept, FeatKind::General, 0, &[Needs(Need::Caster), Choose(1, Ask::OneOf(ELEMENTS)), Suits(&[Taste::Spells])]),
    feat(Feat::FeyTouched, FeatKind::General, 2, &[Tracks(Just(2), Recharge::Long), Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Grants(&[Spell::MistyStep]), Choose(1, Ask::Spell(1, &[], &[School::Divination, School::Enchantment])), Suits(&[Taste::Spells])]),
    feat(Feat::Grappler, FeatKind::General, 0, &[Takes(Action), Needs(Need::Score(&[Str]))]),
    feat(Feat::GreatWeaponMaster, FeatKind::General, 3, &[Takes(BonusAction), Suits(&[Taste::GreatWeapon]), InPlay(While(&[Change::Penalty(Tests::Attacks(Hits::HeavyMelee), Term::Number(Just(5))), Change::Damage(Hits::HeavyMelee, Term::Number(Just(10)))]))]),
    feat(Feat::Healer, FeatKind::General, 1, &[Takes(Action)]),
    feat(Feat::HeavilyArmored, FeatKind::General, 0, &[Needs(Need::Trained(Training::MediumArmor)), Choose(1, Ask::Raise(&[Str], 20)), Trains(&[Training::HeavyArmor])]),
    feat(Feat::HeavyArmorMaster, FeatKind::General, 0, &[Needs(Need::Trained(Training::HeavyArmor)), Choose(1, Ask::Raise(&[Str], 20))]),
    feat(Feat::InspiringLeader, FeatKind::General, 1, &[Needs(Need::Score(&[Cha]))]),
    feat(Feat::KeenMind, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Int], 20))]),
    feat(Feat::LightlyArmored, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Str, Dex], 20)), Trains(&[Training::LightArmor])]),
    feat(Feat::Linguist, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Int], 20)), Choose(3, Ask::Language)]),
    feat(Feat::Lucky, FeatKind::General, 2, &[Uses(Just(3), Recharge::Long)]),
    feat(Feat::MageSlayer, FeatKind::General, 1, &[Takes(Reaction), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Fists])]),
    feat(Feat::MagicInitiate, FeatKind::General, 1, &[Choose(1, Ask::OneOf(INITIATES)), Uses(Just(1), Recharge::Long)]),
    feat(Feat::MartialAdept, FeatKind::General, 0, &[Uses(Just(1), Recharge::Short), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Bow, Taste::Fists])]),
    feat(Feat::MediumArmorMaster, FeatKind::General, 0, &[Needs(Need::Trained(Training::MediumArmor)), MediumArmorMaster]),
    feat(Feat::Mobile, FeatKind::General, 2, &[Speed(Just(10), Wearing::Anything), Suits(&[Taste::TwoWeapons, Taste::Fencing, Taste::Fists])]),
    feat(Feat::ModeratelyArmored, FeatKind::General, 0, &[Needs(Need::Trained(Training::LightArmor)), Choose(1, Ask::Raise(&[Str, Dex], 20)), Trains(&[Training::MediumArmor, Training::Shields])]),
    feat(Feat::MountedCombatant, FeatKind::General, 0, &[]),
    feat(Feat::Observant, FeatKind::General, 1, &[Choose(1, Ask::Raise(&[Int, Wis], 20)), PassivePerception(5)]),
    feat(Feat::Piercer, FeatKind::General, 2, &[Choose(1, Ask::Raise(&[Str, Dex], 20)), Suits(&[Taste::Bow])]),
    feat(Feat::PolearmMaster, FeatKind::General, 0, &[Takes(BonusAction), Takes(Reaction), Suits(&[Taste::GreatWeapon])]),
    feat(Feat::Resilient, FeatKind::General, 2, &[Choose(1, Ask::Raise(&[], 20)), SaveOfRaised]),
    feat(Feat::RitualCaster, FeatKind::General, 1, &[Needs(Need::Score(&[Int, Wis])), Choose(1, Ask::OneOf(RITUAL_BOOKS)), InPlay(Spells(Terms::OnlyAsRituals))]),
    feat(Feat::SavageAttacker, FeatKind::General, 0, &[Suits(&[Taste::GreatWeapon])]),
    feat(Feat::Sentinel, FeatKind::General, 2, &[Takes(Reaction), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield])]),
    feat(Feat::ShadowTouched, FeatKind::General, 1, &[Tracks(Just(2), Recharge::Long), Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Grants(&[Spell::Invisibility]), Choose(1, Ask::Spell(1, &[], &[School::Illusion, School::Necromancy])), Suits(&[Taste::Spells])]),
    feat(Feat::Sharpshooter, FeatKind::General, 3, &[Suits(&[Taste::Bow]), InPlay(While(&[Change::Penalty(Tests::Attacks(Hits::Ranged), Term::Number(Just(5))), Change::Damage(Hits::Ranged, Term::Number(Just(10)))]))]),
    feat(Feat::ShieldMaster, FeatKind::General, 2, &[Takes(BonusAction), Takes(Reaction), Suits(&[Taste::SwordAndShield])]),
    feat(Feat::SkillExpert, FeatKind::General, 1, &[Choose(1, Ask::Raise(&[], 20)), Choose(1, Ask::Skill(&[])), Choose(1, Ask::Expertise(&[]))]),
    feat(Feat::Skilled, FeatKind::General, 1, &[Choose(3, Ask::Skill(&[]))]),
    feat(Feat::Skulker, FeatKind::General, 0, &[Needs(Need::Score(&[Dex])), Suits(&[Taste::Bow])]),
    feat(Feat::Slasher, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Str, Dex], 20)), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons])]),
    feat(Feat::SpellSniper, FeatKind::General, 0, &[Needs(Need::Caster), Choose(1, Ask::OneOf(ATTACK_CANTRIPS)), Suits(&[Taste::Spells])]),
    feat(Feat::TavernBrawler, FeatKind::General, 0, &[Takes(BonusAction), Choose(1, Ask::Raise(&[Str, Con], 20)), UnarmedDie(&[(1, 4)])]),
    feat(Feat::Telekinetic, FeatKind::General, 2, &[Takes(BonusAction), Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Grants(&[Spell::MageHand]), Suits(&[Taste::Spells])]),
    feat(Feat::Telepathic, FeatKind::General, 1, &[Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Uses(Just(1), Recharge::Long), Grants(&[Spell::DetectThoughts]), Suits(&[Taste::Spells])]),
    feat(Feat::Tough, FeatKind::General, 2, &[HitPoints(PerLevel(2))]),
    feat(Feat::WarCaster, FeatKind::General, 3, &[Takes(Reaction), Needs(Need::Caster), Suits(&[Taste::Spells]), Concentrates]),
    feat(Feat::WeaponMaster, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Str, Dex], 20))]),
];

#[rustfmt::skip]
const ELEMENTS: &[Alternative] = &[
    option(320, 0, at(1, "Acid Adept", &[])),
    option(321, 1, at(1, "Cold Adept", &[])),
    option(322, 3, at(1, "Fire Adept", &[])),
    option(323, 1, at(1, "Lightning Adept", &[])),
    option(324, 0, at(1, "Thunder Adept", &[])),
];

#[rustfmt::skip]
const INITIATES: &[Alternative] = &[
    option(330, 1, at(1, "Bard Initiate", &[CastsWith(Cha), Choose(2, Ask::Spell(0, &[Class::Bard], &[])), Choose(1, Ask::Spell(1, &[Class::Bard], &[]))])),
    option(331, 2, at(1, "Cleric Initiate", &[CastsWith(Wis), Choose(2, Ask::Spell(0, &[Class::Cleric], &[])), Choose(1, Ask::Spell(1, &[Class::Cleric], &[]))])),
    option(332, 2, at(1, "Druid Initiate", &[CastsWith(Wis), Choose(2, Ask::Spell(0, &[Class::Druid], &[])), Choose(1, Ask::Spell(1, &[Class::Druid], &[]))])),
    option(333, 1, at(1, "Sorcerer Initiate", &[CastsWith(Cha), Choose(2, Ask::Spell(0, &[Class::Sorcerer], &[])), Choose(1, Ask::Spell(1, &[Class::Sorcerer], &[]))])),
    option(334, 1, at(1, "Warlock Initiate", &[CastsWith(Cha), Choose(2, Ask::Spell(0, &[Class::Warlock], &[])), Choose(1, Ask::Spell(1, &[Class::Warlock], &[]))])),
    option(335, 2, at(1, "Wizard Initiate", &[CastsWith(Int), Choose(2, Ask::Spell(0, &[Class::Wizard], &[])), Choose(1, Ask::Spell(1, &[Class::Wizard], &[]))])),
];

#[rustfmt::skip]
const RITUAL_BOOKS: &[Alternative] = &[
    option(340, 0, at(1, "Bard Rituals", &[CastsWith(Cha), Choose(2, Ask::Ritual(&[Class::Bard]))])),
    option(341, 1, at(1, "Cleric Rituals", &[CastsWith(Wis), Choose(2, Ask::Ritual(&[Class::Cleric]))])),
    option(342, 1, at(1, "Druid Rituals", &[CastsWith(Wis), Choose(2, Ask::Ritual(&[Class::Druid]))])),
    option(343, 0, at(1, "Sorcerer Rituals", &[CastsWith(Cha), Choose(2, Ask::Ritual(&[Class::Sorcerer]))])),
    option(344, 0, at(1, "Warlock Rituals", &[CastsWith(Cha), Choose(2, Ask::Ritual(&[Class::Warlock]))])),
    option(345, 3, at(1, "Wizard Rituals", &[CastsWith(Int), Choose(2, Ask::Ritual(&[Class::Wizard]))])),
];

#[rustfmt::skip]
const ATTACK_CANTRIPS: &[Alternative] = &[
    option(350, 1, at(1, "Druid’s Produce Flame", &[CastsWith(Wis), Grants(&[Spell::ProduceFlame])])),
    option(351, 1, at(1, "Sorcerer’s Chill Touch", &[CastsWith(Cha), Grants(&[Spell::ChillTouch])])),
    option(352, 2, at(1, "Sorcerer’s Fire Bolt", &[CastsWith(Cha), Grants(&[Spell::FireBolt])])),
    option(353, 1, at(1, "Sorcerer’s Ray of Frost", &[CastsWith(Cha), Grants(&[Spell::RayOfFrost])])),
    option(354, 0, at(1, "Sorcerer’s Shocking Grasp", &[CastsWith(Cha), Grants(&[Spell::ShockingGrasp])])),
    option(355, 1, at(1, "Warlock’s Chill Touch", &[CastsWith(Cha), Grants(&[Spell::ChillTouch])])),
    option(356, 3, at(1, "Warlock’s Eldritch Blast", &[CastsWith(Cha), Grants(&[Spell::EldritchBlast])])),
    option(357, 1, at(1, "Wizard’s Chill Touch", &[CastsWith(Int), Grants(&[Spell::ChillTouch])])),
    option(358, 2, at(1, "Wizard’s Fire Bolt", &[CastsWith(Int), Grants(&[Spell::FireBolt])])),
    option(359, 1, at(1, "Wizard’s Ray of Frost", &[CastsWith(Int), Grants(&[Spell::RayOfFrost])])),
    option(360, 0, at(1, "Wizard’s Shocking Grasp", &[CastsWith(Int), Grants(&[Spell::ShockingGrasp])])),
];
