//! The traits of the 2024 species.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SPECIES: &[(Species, &[Feature])] = &[
    (Species::Aasimar, &[
        at(1, "Celestial Resistance", &[InPlay(Always(&[Change::Resists(&[DamageType::Necrotic, DamageType::Radiant])]))]),
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Healing Hands", &[Takes(Action), Uses(Just(1), Recharge::Long), Rolls(&[(1, d(2, 4)), (5, d(3, 4)), (9, d(4, 4)), (13, d(5, 4)), (17, d(6, 4))]), InPlay(Gives(Gain::Healing, &[Term::Listed]))]),
        at(1, "Light Bearer", &[CastsWith(Cha), Grants(&[Spell::Light])]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
        at(3, "Celestial Revelation", &[Takes(BonusAction), Uses(Just(1), Recharge::Long), Counts(Proficiency, Unit::ExtraDamage), InPlay(While(&[])), InPlay(OnHit(Hits::Any, &[Term::Listed])), InPlay(During("Celestial Revelation"))]),
        at(3, "Heavenly Wings", &[]),
        at(3, "Inner Radiance", &[Counts(Proficiency, Unit::Damage(DamageType::Radiant))]),
        at(3, "Necrotic Shroud", &[SaveDc(Cha)]),
    ]),
    (Species::Dragonborn, &[
        at(1, "Draconic Ancestry", &[Choose(1, Ask::OneOf(DRAGONS))]),
        at(1, "Breath Weapon", &[Takes(Action), Uses(Proficiency, Recharge::Long), Rolls(&[(1, d(1, 10)), (5, d(2, 10)), (11, d(3, 10)), (17, d(4, 10))]), SaveDc(Con), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(1, "Damage Resistance", &[]),
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
        at(5, "Draconic Flight", &[Takes(BonusAction), Uses(Just(1), Recharge::Long)]),
    ]),
    (Species::Dwarf, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 120)]),
        at(1, "Dwarven Resilience", &[InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))]),
        at(1, "Dwarven Toughness", &[HitPoints(PerLevel(1))]),
        at(1, "Stonecunning", &[Takes(BonusAction), Uses(Proficiency, Recharge::Long)]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
    ]),
    (Species::Elf, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Elven Lineage", &[Tracks(From(&[(3, 1), (5, 2)]), Recharge::Long), Choose(1, Ask::CastingAbility), Choose(1, Ask::OneOf(ELVES))]),
        at(1, "Fey Ancestry", &[]),
        at(1, "Keen Senses", &[Choose(1, Ask::Skill(&[Skill::Insight, Skill::Perception, Skill::Survival]))]),
        at(1, "Trance", &[]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
    ]),
    (Species::Gnome, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Gnomish Cunning", &[InPlay(Always(&[Change::Advantage(Tests::SavesOf(Int)), Change::Advantage(Tests::SavesOf(Wis)), Change::Advantage(Tests::SavesOf(Cha))]))]),
        at(1, "Gnomish Lineage", &[Choose(1, Ask::CastingAbility), Choose(1, Ask::OneOf(GNOMES))]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
    ]),
    (Species::Goliath, &[
        at(1, "Giant Ancestry", &[Choose(1, Ask::OneOf(GIANTS))]),
        at(1, "Powerful Build", &[]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
        at(5, "Large Form", &[Takes(BonusAction), Uses(Just(1), Recharge::Long), InPlay(While(&[Change::Advantage(Tests::ChecksOf(Str)), Change::Speed(10)]))]),
    ]),
    (Species::Halfling, &[
        at(1, "Brave", &[]),
        at(1, "Halfling Nimbleness", &[]),
        at(1, "Luck", &[InPlay(Always(&[Change::RerollsOnes]))]),
        at(1, "Naturally Stealthy", &[]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
    ]),
    (Species::Human, &[
        at(1, "Resourceful", &[InPlay(AfterRest(Rest::Long, Refill::Inspiration))]),
        at(1, "Skillful", &[Choose(1, Ask::Skill(&[]))]),
        at(1, "Versatile", &[Choose(1, Ask::Feat(FeatKind::Origin))]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
    ]),
    (Species::Orc, &[
        at(1, "Adrenaline Rush", &[Takes(BonusAction), Uses(Proficiency, Recharge::Short), Counts(Proficiency, Unit::TemporaryHitPoints), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Listed]))]),
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 120)]),
        at(1, "Relentless Endurance", &[Uses(Just(1), Recharge::Long), InPlay(Endures)]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
    ]),
    (Species::Tiefling, &[
        at(1, "Darkvision", &[Senses(Sense::Darkvision, 60)]),
        at(1, "Fiendish Legacy", &[Tracks(From(&[(3, 1), (5, 2)]), Recharge::Long), Choose(1, Ask::CastingAbility), Choose(1, Ask::OneOf(LEGACIES))]),
        at(1, "Otherworldly Presence", &[Grants(&[Spell::Thaumaturgy])]),
        at(1, "Languages", &[Unlisted, Speaks(&[Language::Common]), Choose(2, Ask::Language)]),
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
const ELVES: &[Alternative] = &[
    option(310, 2, at(1, "Drow", &[Senses(Sense::Darkvision, 120), GrantsFrom(&[(1, &[Spell::DancingLights]), (3, &[Spell::FaerieFire]), (5, &[Spell::Darkness])])])),
    option(311, 2, at(1, "High Elf", &[GrantsFrom(&[(1, &[Spell::Prestidigitation]), (3, &[Spell::DetectMagic]), (5, &[Spell::MistyStep])])])),
    option(312, 2, at(1, "Wood Elf", &[Speed(Just(5), Wearing::Anything), GrantsFrom(&[(1, &[Spell::Druidcraft]), (3, &[Spell::Longstrider]), (5, &[Spell::PassWithoutTrace])])])),
];

#[rustfmt::skip]
const GNOMES: &[Alternative] = &[
    option(313, 2, at(1, "Forest Gnome", &[Uses(Proficiency, Recharge::Long), Grants(&[Spell::MinorIllusion, Spell::SpeakWithAnimals])])),
    option(314, 2, at(1, "Rock Gnome", &[Grants(&[Spell::Mending, Spell::Prestidigitation])])),
];

#[rustfmt::skip]
const GIANTS: &[Alternative] = &[
    option(315, 2, at(1, "Cloud Giant Ancestry", &[Takes(BonusAction), Uses(Proficiency, Recharge::Long)])),
    option(316, 2, at(1, "Fire Giant Ancestry", &[Uses(Proficiency, Recharge::Long), InPlay(OnHit(Hits::Any, &[Term::Dice(d(1, 10))]))])),
    option(317, 2, at(1, "Frost Giant Ancestry", &[Uses(Proficiency, Recharge::Long), InPlay(OnHit(Hits::Any, &[Term::Dice(d(1, 6))]))])),
    option(318, 2, at(1, "Hill Giant Ancestry", &[Uses(Proficiency, Recharge::Long), InPlay(OnHit(Hits::Any, &[]))])),
    option(319, 2, at(1, "Stone Giant Ancestry", &[Takes(Reaction), Uses(Proficiency, Recharge::Long), InPlay(Gives(Gain::LessDamage, &[Term::Dice(d(1, 12)), Term::Number(Exactly(Con))]))])),
    option(320, 2, at(1, "Storm Giant Ancestry", &[Takes(Reaction), Uses(Proficiency, Recharge::Long), InPlay(Gives(Gain::Damage, &[Term::Dice(d(1, 8))]))])),
];

#[rustfmt::skip]
const LEGACIES: &[Alternative] = &[
    option(321, 2, at(1, "Abyssal Legacy", &[GrantsFrom(&[(1, &[Spell::PoisonSpray]), (3, &[Spell::RayOfSickness]), (5, &[Spell::HoldPerson])]), InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))])),
    option(322, 2, at(1, "Chthonic Legacy", &[GrantsFrom(&[(1, &[Spell::ChillTouch]), (3, &[Spell::FalseLife]), (5, &[Spell::RayOfEnfeeblement])]), InPlay(Always(&[Change::Resists(&[DamageType::Necrotic])]))])),
    option(323, 2, at(1, "Infernal Legacy", &[GrantsFrom(&[(1, &[Spell::FireBolt]), (3, &[Spell::HellishRebuke]), (5, &[Spell::Darkness])]), InPlay(Always(&[Change::Resists(&[DamageType::Fire])]))])),
];
