//! The feats of the 2024 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static FEATS: &[FeatRow] = &[
    feat(Feat::Alert, FeatKind::Origin, 3, &[Initiative(Proficiency)]),
    feat(Feat::Crafter, FeatKind::Origin, 0, &[Choose(3, Ask::OneOf(CRAFTS))]),
    feat(Feat::Healer, FeatKind::Origin, 1, &[Takes(Action)]),
    feat(Feat::Lucky, FeatKind::Origin, 3, &[Uses(Proficiency, Recharge::Long), InPlay(While(&[Change::Advantage(Tests::All), Change::EndsWith(Tests::All)]))]),
    feat(Feat::MagicInitiateCleric, FeatKind::Origin, 1, &[Choose(1, Ask::CastingAbility), Choose(2, Ask::Spell(0, &[Class::Cleric], &[])), Choose(1, Ask::Spell(1, &[Class::Cleric], &[])), Uses(Just(1), Recharge::Long)]),
    feat(Feat::MagicInitiateDruid, FeatKind::Origin, 1, &[Choose(1, Ask::CastingAbility), Choose(2, Ask::Spell(0, &[Class::Druid], &[])), Choose(1, Ask::Spell(1, &[Class::Druid], &[])), Uses(Just(1), Recharge::Long)]),
    feat(Feat::MagicInitiateWizard, FeatKind::Origin, 2, &[Choose(1, Ask::CastingAbility), Choose(2, Ask::Spell(0, &[Class::Wizard], &[])), Choose(1, Ask::Spell(1, &[Class::Wizard], &[])), Uses(Just(1), Recharge::Long)]),
    feat(Feat::Musician, FeatKind::Origin, 2, &[Choose(3, Ask::Tool(&[ToolKind::Instrument])), Counts(Proficiency, Unit::Allies)]),
    feat(Feat::SavageAttacker, FeatKind::Origin, 2, &[Suits(&[Taste::GreatWeapon])]),
    feat(Feat::Skilled, FeatKind::Origin, 2, &[Choose(3, Ask::Skill(&[]))]),
    feat(Feat::TavernBrawler, FeatKind::Origin, 2, &[UnarmedDie(&[(1, 4)]), Suits(&[Taste::Fists])]),
    feat(Feat::Tough, FeatKind::Origin, 3, &[HitPoints(PerLevel(2))]),
    feat(Feat::Archery, FeatKind::FightingStyle, 3, &[Archery, Suits(&[Taste::Bow])]),
    feat(Feat::BlindFighting, FeatKind::FightingStyle, 0, &[Senses(Sense::Blindsight, 10)]),
    feat(Feat::Defense, FeatKind::FightingStyle, 2, &[ArmorClass(1, Wearing::Armor)]),
    feat(Feat::Dueling, FeatKind::FightingStyle, 3, &[Dueling, Suits(&[Taste::SwordAndShield, Taste::Fencing, Taste::Fists])]),
    feat(Feat::GreatWeaponFighting, FeatKind::FightingStyle, 2, &[Suits(&[Taste::GreatWeapon]), InPlay(Always(&[Change::GreatWeapon]))]),
    feat(Feat::Interception, FeatKind::FightingStyle, 1, &[Takes(Reaction), Suits(&[Taste::SwordAndShield]), InPlay(Gives(Gain::LessDamage, &[Term::Dice(d(1, 10)), Term::Number(Proficiency)]))]),
    feat(Feat::Protection, FeatKind::FightingStyle, 1, &[Takes(Reaction), Suits(&[Taste::SwordAndShield])]),
    feat(Feat::ThrownWeaponFighting, FeatKind::FightingStyle, 0, &[]),
    feat(Feat::TwoWeaponFighting, FeatKind::FightingStyle, 3, &[TwoWeaponFighting, Suits(&[Taste::TwoWeapons])]),
    feat(Feat::UnarmedFighting, FeatKind::FightingStyle, 0, &[UnarmedDie(&[(1, 6)]), Suits(&[Taste::Fists])]),
    feat(Feat::AbilityScoreImprovement, FeatKind::General, 3, &[Choose(2, Ask::Raise(&[], 20))]),
    feat(Feat::Actor, FeatKind::General, 0, &[Needs(Need::Score(&[Cha])), Choose(1, Ask::Raise(&[Cha], 20)), SaveDc(Cha)]),
    feat(Feat::Athlete, FeatKind::General, 0, &[Needs(Need::Score(&[Str, Dex])), Choose(1, Ask::Raise(&[Str, Dex], 20))]),
    feat(Feat::Charger, FeatKind::General, 1, &[Needs(Need::Score(&[Str, Dex])), Choose(1, Ask::Raise(&[Str, Dex], 20)), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::Fencing, Taste::Fists]), InPlay(OnHit(Hits::Melee, &[Term::Dice(d(1, 8))]))]),
    feat(Feat::Chef, FeatKind::General, 0, &[Takes(BonusAction), Choose(1, Ask::Raise(&[Con, Wis], 20)), Tools(&[Tool::CooksUtensils]), Counts(Proficiency, Unit::Treats)]),
    feat(Feat::CrossbowExpert, FeatKind::General, 0, &[Needs(Need::Score(&[Dex])), Choose(1, Ask::Raise(&[Dex], 20)), Suits(&[Taste::Bow])]),
    feat(Feat::Crusher, FeatKind::General, 1, &[Choose(1, Ask::Raise(&[Str, Con], 20)), Suits(&[Taste::Fists])]),
    feat(Feat::DefensiveDuelist, FeatKind::General, 2, &[Takes(Reaction), Needs(Need::Score(&[Dex])), Choose(1, Ask::Raise(&[Dex], 20)), Counts(Proficiency, Unit::ExtraArmorClass), Suits(&[Taste::Fencing, Taste::TwoWeapons, Taste::SwordAndShield])]),
    feat(Feat::DualWielder, FeatKind::General, 3, &[Takes(BonusAction), Needs(Need::Score(&[Str, Dex])), Choose(1, Ask::Raise(&[Str, Dex], 20)), Suits(&[Taste::TwoWeapons])]),
    feat(Feat::Durable, FeatKind::General, 0, &[Takes(BonusAction), Choose(1, Ask::Raise(&[Con], 20)), InPlay(Always(&[Change::Advantage(Tests::DeathSaves)]))]),
    feat(Feat::ElementalAdept, FeatKind::General, 0, &[Needs(Need::Caster), Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Choose(1, Ask::OneOf(ELEMENTS)), Suits(&[Taste::Spells])]),
    feat(Feat::FeyTouched, FeatKind::General, 2, &[Tracks(Just(2), Recharge::Long), Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Grants(&[Spell::MistyStep]), Choose(1, Ask::Spell(1, &[], &[School::Divination, School::Enchantment])), Suits(&[Taste::Spells])]),
    feat(Feat::Grappler, FeatKind::General, 3, &[Needs(Need::Score(&[Str, Dex])), Choose(1, Ask::Raise(&[Str, Dex], 20)), Suits(&[Taste::Fists])]),
    feat(Feat::GreatWeaponMaster, FeatKind::General, 3, &[Takes(BonusAction), Needs(Need::Score(&[Str])), Choose(1, Ask::Raise(&[Str], 20)), Counts(Proficiency, Unit::ExtraDamage), Suits(&[Taste::GreatWeapon]), InPlay(Always(&[Change::Damage(Hits::Heavy, Term::Listed)]))]),
    feat(Feat::HeavilyArmored, FeatKind::General, 0, &[Needs(Need::Trained(Training::MediumArmor)), Choose(1, Ask::Raise(&[Str, Con], 20)), Trains(&[Training::HeavyArmor])]),
    feat(Feat::HeavyArmorMaster, FeatKind::General, 0, &[Needs(Need::Trained(Training::HeavyArmor)), Choose(1, Ask::Raise(&[Str, Con], 20)), Counts(Proficiency, Unit::LessDamage)]),
    feat(Feat::InspiringLeader, FeatKind::General, 2, &[Needs(Need::Score(&[Wis, Cha])), Choose(1, Ask::Raise(&[Wis, Cha], 20)), Suits(&[Taste::Spells])]),
    feat(Feat::KeenMind, FeatKind::General, 0, &[Takes(BonusAction), Needs(Need::Score(&[Int])), Choose(1, Ask::Raise(&[Int], 20)), Choose(1, Ask::OneOf(LORE))]),
    feat(Feat::LightlyArmored, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Str, Dex], 20)), Trains(&[Training::LightArmor, Training::Shields])]),
    feat(Feat::MageSlayer, FeatKind::General, 2, &[Choose(1, Ask::Raise(&[Str, Dex], 20)), Uses(Just(1), Recharge::Short), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Bow, Taste::Fists])]),
    feat(Feat::MartialWeaponTraining, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Str, Dex], 20)), Trains(&[Training::MartialWeapons])]),
    feat(Feat::MediumArmorMaster, FeatKind::General, 0, &[Needs(Need::Trained(Training::MediumArmor)), Choose(1, Ask::Raise(&[Str, Dex], 20)), MediumArmorMaster]),
    feat(Feat::ModeratelyArmored, FeatKind::General, 0, &[Needs(Need::Trained(Training::LightArmor)), Choose(1, Ask::Raise(&[Str, Dex], 20)), Trains(&[Training::MediumArmor])]),
    feat(Feat::MountedCombatant, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Str, Dex, Wis], 20))]),
    feat(Feat::Observant, FeatKind::General, 0, &[Takes(BonusAction), Needs(Need::Score(&[Int, Wis])), Choose(1, Ask::Raise(&[Int, Wis], 20)), Choose(1, Ask::OneOf(OBSERVATION))]),
    feat(Feat::Piercer, FeatKind::General, 2, &[Choose(1, Ask::Raise(&[Str, Dex], 20)), Suits(&[Taste::Bow])]),
    feat(Feat::Poisoner, FeatKind::General, 0, &[Takes(BonusAction), Choose(1, Ask::Raise(&[Dex, Int], 20)), Tools(&[Tool::PoisonersKit]), Counts(Proficiency, Unit::Doses)]),
    feat(Feat::PolearmMaster, FeatKind::General, 0, &[Takes(BonusAction), Takes(Reaction), Needs(Need::Score(&[Str, Dex])), Choose(1, Ask::Raise(&[Str, Dex], 20)), Suits(&[Taste::GreatWeapon])]),
    feat(Feat::Resilient, FeatKind::General, 2, &[Choose(1, Ask::Raise(&[], 20)), SaveOfRaised]),
    feat(Feat::RitualCaster, FeatKind::General, 0, &[Needs(Need::Score(&[Int, Wis, Cha])), Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Uses(Just(1), Recharge::Long), Counts(Proficiency, Unit::Rituals), Choose(2, Ask::Ritual(&[]))]),
    feat(Feat::Sentinel, FeatKind::General, 2, &[Takes(Reaction), Needs(Need::Score(&[Str, Dex])), Choose(1, Ask::Raise(&[Str, Dex], 20)), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::Fencing])]),
    feat(Feat::ShadowTouched, FeatKind::General, 1, &[Tracks(Just(2), Recharge::Long), Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Grants(&[Spell::Invisibility]), Choose(1, Ask::Spell(1, &[], &[School::Illusion, School::Necromancy])), Suits(&[Taste::Spells])]),
    feat(Feat::Sharpshooter, FeatKind::General, 3, &[Needs(Need::Score(&[Dex])), Choose(1, Ask::Raise(&[Dex], 20)), Suits(&[Taste::Bow])]),
    feat(Feat::ShieldMaster, FeatKind::General, 3, &[Takes(Reaction), Needs(Need::Trained(Training::Shields)), Choose(1, Ask::Raise(&[Str], 20)), SaveDc(Str), Suits(&[Taste::SwordAndShield])]),
    feat(Feat::SkillExpert, FeatKind::General, 1, &[Choose(1, Ask::Raise(&[], 20)), Choose(1, Ask::Skill(&[])), Choose(1, Ask::Expertise(&[]))]),
    feat(Feat::Skulker, FeatKind::General, 1, &[Needs(Need::Score(&[Dex])), Choose(1, Ask::Raise(&[Dex], 20)), Senses(Sense::Blindsight, 10), Suits(&[Taste::Bow, Taste::Fencing])]),
    feat(Feat::Slasher, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Str, Dex], 20)), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons])]),
    feat(Feat::Speedy, FeatKind::General, 1, &[Needs(Need::Score(&[Dex, Con])), Choose(1, Ask::Raise(&[Dex, Con], 20)), Speed(Just(10), Wearing::Anything), Suits(&[Taste::TwoWeapons, Taste::Fencing, Taste::Fists])]),
    feat(Feat::SpellSniper, FeatKind::General, 1, &[Needs(Need::Caster), Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Suits(&[Taste::Spells])]),
    feat(Feat::Telekinetic, FeatKind::General, 2, &[Takes(BonusAction), Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Grants(&[Spell::MageHand]), Suits(&[Taste::Spells])]),
    feat(Feat::Telepathic, FeatKind::General, 1, &[Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Uses(Just(1), Recharge::Long), Grants(&[Spell::DetectThoughts]), Suits(&[Taste::Spells])]),
    feat(Feat::WarCaster, FeatKind::General, 3, &[Takes(Reaction), Needs(Need::Caster), Concentrates, Choose(1, Ask::Raise(&[Int, Wis, Cha], 20)), Suits(&[Taste::Spells])]),
    feat(Feat::WeaponMaster, FeatKind::General, 0, &[Choose(1, Ask::Raise(&[Str, Dex], 20)), Choose(1, Ask::Mastery)]),
    feat(Feat::BoonOfCombatProwess, FeatKind::EpicBoon, 3, &[Choose(1, Ask::Raise(&[], 30)), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Bow, Taste::Fists])]),
    feat(Feat::BoonOfDimensionalTravel, FeatKind::EpicBoon, 2, &[Choose(1, Ask::Raise(&[], 30))]),
    feat(Feat::BoonOfEnergyResistance, FeatKind::EpicBoon, 1, &[Takes(Reaction), Choose(1, Ask::Raise(&[], 30)), SaveDc(Con)]),
    feat(Feat::BoonOfFate, FeatKind::EpicBoon, 3, &[Choose(1, Ask::Raise(&[], 30)), Uses(Just(1), Recharge::Short), InPlay(Gives(Gain::Bonus, &[Term::Dice(d(2, 4))])), Suits(&[Taste::Spells])]),
    feat(Feat::BoonOfFortitude, FeatKind::EpicBoon, 2, &[Choose(1, Ask::Raise(&[], 30)), HitPoints(Just(40)), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Fists])]),
    feat(Feat::BoonOfIrresistibleOffense, FeatKind::EpicBoon, 3, &[Choose(1, Ask::Raise(&[Str, Dex], 30)), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Bow, Taste::Fists])]),
    feat(Feat::BoonOfRecovery, FeatKind::EpicBoon, 2, &[Takes(BonusAction), Choose(1, Ask::Raise(&[], 30)), Uses(Just(1), Recharge::Long), InPlay(Endures), AlsoTracks("Boon of Recovery: d10s", Just(10), Recharge::Long), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Fists])]),
    feat(Feat::BoonOfSkill, FeatKind::EpicBoon, 1, &[Choose(1, Ask::Raise(&[], 30)), Skills(&[Skill::Acrobatics, Skill::AnimalHandling, Skill::Arcana, Skill::Athletics, Skill::Deception, Skill::History, Skill::Insight, Skill::Intimidation, Skill::Investigation, Skill::Medicine, Skill::Nature, Skill::Perception, Skill::Performance, Skill::Persuasion, Skill::Religion, Skill::SleightOfHand, Skill::Stealth, Skill::Survival]), Choose(1, Ask::Expertise(&[]))]),
    feat(Feat::BoonOfSpeed, FeatKind::EpicBoon, 1, &[Takes(BonusAction), Choose(1, Ask::Raise(&[], 30)), Speed(Just(30), Wearing::Anything)]),
    feat(Feat::BoonOfSpellRecall, FeatKind::EpicBoon, 3, &[Needs(Need::Caster), Choose(1, Ask::Raise(&[Int, Wis, Cha], 30)), Suits(&[Taste::Spells])]),
    feat(Feat::BoonOfTheNightSpirit, FeatKind::EpicBoon, 1, &[Takes(BonusAction), Choose(1, Ask::Raise(&[], 30))]),
    feat(Feat::BoonOfTruesight, FeatKind::EpicBoon, 2, &[Choose(1, Ask::Raise(&[], 30)), Senses(Sense::Truesight, 60)]),
];

#[rustfmt::skip]
const CRAFTS: &[Alternative] = &[
    option(330, 2, at(1, "Carpenter’s Tools", &[Tools(&[Tool::CarpentersTools])])),
    option(331, 2, at(1, "Leatherworker’s Tools", &[Tools(&[Tool::LeatherworkersTools])])),
    option(332, 2, at(1, "Mason’s Tools", &[Tools(&[Tool::MasonsTools])])),
    option(333, 2, at(1, "Potter’s Tools", &[Tools(&[Tool::PottersTools])])),
    option(334, 2, at(1, "Smith’s Tools", &[Tools(&[Tool::SmithsTools])])),
    option(335, 2, at(1, "Tinker’s Tools", &[Tools(&[Tool::TinkersTools])])),
    option(336, 2, at(1, "Weaver’s Tools", &[Tools(&[Tool::WeaversTools])])),
    option(337, 2, at(1, "Woodcarver’s Tools", &[Tools(&[Tool::WoodcarversTools])])),
];

#[rustfmt::skip]
const ELEMENTS: &[Alternative] = &[
    option(340, 0, at(1, "Acid Adept", &[])),
    option(341, 1, at(1, "Cold Adept", &[])),
    option(342, 3, at(1, "Fire Adept", &[])),
    option(343, 1, at(1, "Lightning Adept", &[])),
    option(344, 0, at(1, "Thunder Adept", &[])),
];

#[rustfmt::skip]
const LORE: &[Alternative] = &[
    option(350, 2, at(1, "Lore Knowledge Proficiency", &[Choose(1, Ask::Skill(&[Skill::Arcana, Skill::History, Skill::Investigation, Skill::Nature, Skill::Religion]))])),
    option(351, 0, at(1, "Lore Knowledge Expertise", &[Choose(1, Ask::Expertise(&[Skill::Arcana, Skill::History, Skill::Investigation, Skill::Nature, Skill::Religion]))])),
];

#[rustfmt::skip]
const OBSERVATION: &[Alternative] = &[
    option(352, 2, at(1, "Keen Observer Proficiency", &[Choose(1, Ask::Skill(&[Skill::Insight, Skill::Investigation, Skill::Perception]))])),
    option(353, 0, at(1, "Keen Observer Expertise", &[Choose(1, Ask::Expertise(&[Skill::Insight, Skill::Investigation, Skill::Perception]))])),
];
