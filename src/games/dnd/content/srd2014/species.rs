//! The traits of the 2014 races.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SPECIES: &[(Species, &[Feature])] = &[
    (Species::Dragonborn, &[
        at(1, "Draconic Ancestry", &[Choose(1, Ask::OneOf(DRAGONS))]),
        at(1, "Breath Weapon", &[Takes(Action), Uses(Just(1), Recharge::Short), Rolls(&[(1, d(2, 6)), (6, d(3, 6)), (11, d(4, 6)), (16, d(5, 6))]), SaveDc(Con), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(1, "Damage Resistance", &[]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Draconic])]),
    ]),
    (Species::HillDwarf, &[
        at(1, "Speed", &[Sturdy]),
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Dwarven Resilience", &[InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))]),
        at(1, "Dwarven Combat Training", &[Wields(&[Weapon::Battleaxe, Weapon::Handaxe, Weapon::LightHammer, Weapon::Warhammer])]),
        at(1, "Tool Proficiency", &[Choose(1, Ask::OneOf(DWARVEN_TOOLS))]),
        at(1, "Stonecunning", &[]),
        at(1, "Dwarven Toughness", &[HitPoints(PerLevel(1))]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Dwarvish])]),
    ]),
    (Species::MountainDwarf, &[
        at(1, "Speed", &[Sturdy]),
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Dwarven Resilience", &[InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))]),
        at(1, "Dwarven Combat Training", &[Wields(&[Weapon::Battleaxe, Weapon::Handaxe, Weapon::LightHammer, Weapon::Warhammer])]),
        at(1, "Tool Proficiency", &[Choose(1, Ask::OneOf(DWARVEN_TOOLS))]),
        at(1, "Stonecunning", &[]),
        at(1, "Dwarven Armor Training", &[Trains(&[Training::LightArmor, Training::MediumArmor])]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Dwarvish])]),
    ]),
    (Species::HighElf, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Keen Senses", &[Skills(&[Skill::Perception])]),
        at(1, "Fey Ancestry", &[]),
        at(1, "Trance", &[]),
        at(1, "Elf Weapon Training", &[Wields(&[Weapon::Longsword, Weapon::Shortsword, Weapon::Shortbow, Weapon::Longbow])]),
        at(1, "Cantrip", &[CastsWith(Int), Choose(1, Ask::Spell(0, &[Class::Wizard], &[]))]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Elvish])]),
        at(1, "Extra Language", &[Choose(1, Ask::Language)]),
    ]),
    (Species::WoodElf, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Keen Senses", &[Skills(&[Skill::Perception])]),
        at(1, "Fey Ancestry", &[]),
        at(1, "Trance", &[]),
        at(1, "Elf Weapon Training", &[Wields(&[Weapon::Longsword, Weapon::Shortsword, Weapon::Shortbow, Weapon::Longbow])]),
        at(1, "Fleet of Foot", &[]),
        at(1, "Mask of the Wild", &[]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Elvish])]),
    ]),
    (Species::Drow, &[
        at(1, "Superior Darkvision", &[Senses(Sense::Darkvision, 120)]),
        at(1, "Keen Senses", &[Skills(&[Skill::Perception])]),
        at(1, "Fey Ancestry", &[]),
        at(1, "Trance", &[]),
        at(1, "Sunlight Sensitivity", &[]),
        at(1, "Drow Magic", &[Tracks(From(&[(3, 1), (5, 2)]), Recharge::Long), CastsWith(Cha), GrantsFrom(&[(1, &[Spell::DancingLights]), (3, &[Spell::FaerieFire]), (5, &[Spell::Darkness])])]),
        at(1, "Drow Weapon Training", &[Wields(&[Weapon::Rapier, Weapon::Shortsword, Weapon::HandCrossbow])]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Elvish])]),
    ]),
    (Species::ForestGnome, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Gnome Cunning", &[]),
        at(1, "Natural Illusionist", &[CastsWith(Int), Grants(&[Spell::MinorIllusion])]),
        at(1, "Speak with Small Beasts", &[]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Gnomish])]),
    ]),
    (Species::RockGnome, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Gnome Cunning", &[]),
        at(1, "Artificer’s Lore", &[]),
        at(1, "Tinker", &[Tools(&[Tool::TinkersTools])]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Gnomish])]),
    ]),
    (Species::HalfElf, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Fey Ancestry", &[]),
        at(1, "Skill Versatility", &[Choose(2, Ask::Skill(&[]))]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Elvish]), Choose(1, Ask::Language)]),
    ]),
    (Species::HalfOrc, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Menacing", &[Skills(&[Skill::Intimidation])]),
        at(1, "Relentless Endurance", &[Uses(Just(1), Recharge::Long), InPlay(Endures)]),
        at(1, "Savage Attacks", &[InPlay(Always(&[Change::CriticalDice(Term::Number(Just(1)))]))]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Orc])]),
    ]),
    (Species::LightfootHalfling, &[
        at(1, "Lucky", &[InPlay(Always(&[Change::RerollsOnes]))]),
        at(1, "Brave", &[]),
        at(1, "Halfling Nimbleness", &[]),
        at(1, "Naturally Stealthy", &[]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Halfling])]),
    ]),
    (Species::StoutHalfling, &[
        at(1, "Lucky", &[InPlay(Always(&[Change::RerollsOnes]))]),
        at(1, "Brave", &[]),
        at(1, "Halfling Nimbleness", &[]),
        at(1, "Stout Resilience", &[InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Halfling])]),
    ]),
    (Species::Human, &[
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(1, Ask::Language)]),
    ]),
    (Species::VariantHuman, &[
        at(1, "Skills", &[Choose(1, Ask::Skill(&[]))]),
        at(1, "Feat", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(1, Ask::Language)]),
    ]),
    (Species::Tiefling, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Hellish Resistance", &[InPlay(Always(&[Change::Resists(&[DamageType::Fire])]))]),
        at(1, "Infernal Legacy", &[Tracks(From(&[(3, 1), (5, 2)]), Recharge::Long), CastsWith(Cha), GrantsFrom(&[(1, &[Spell::Thaumaturgy]), (3, &[Spell::HellishRebuke]), (5, &[Spell::Darkness])]), InPlay(Spells(Terms::AtLevel(2)))]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common, Language::Infernal])]),
    ]),
];

#[rustfmt::skip]
const DRAGONS: &[Alternative] = &[
    option(300, 2, at(1, "Black Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Acid])]))])),
    option(301, 2, at(1, "Blue Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Lightning])]))])),
    option(302, 2, at(1, "Brass Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Fire])]))])),
    option(303, 2, at(1, "Bronze Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Lightning])]))])),
    option(304, 2, at(1, "Copper Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Acid])]))])),
    option(305, 2, at(1, "Gold Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Fire])]))])),
    option(306, 2, at(1, "Green Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))])),
    option(307, 2, at(1, "Red Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Fire])]))])),
    option(308, 2, at(1, "Silver Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Cold])]))])),
    option(309, 2, at(1, "White Dragon Ancestry", &[InPlay(Always(&[Change::Resists(&[DamageType::Cold])]))])),
];

#[rustfmt::skip]
const DWARVEN_TOOLS: &[Alternative] = &[
    option(310, 2, at(1, "Smith’s Tools", &[Tools(&[Tool::SmithsTools])])),
    option(311, 2, at(1, "Brewer’s Supplies", &[Tools(&[Tool::BrewersSupplies])])),
    option(312, 2, at(1, "Mason’s Tools", &[Tools(&[Tool::MasonsTools])])),
];
