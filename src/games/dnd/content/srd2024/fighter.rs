//! The fighter under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Str, Con]), Trains(&[LightArmor, MediumArmor, HeavyArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(2, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields, MartialWeapons])],
    kit: &[(Gear::DungeoneersPack, 12)],
    features: &[
        at(1, "Fighting Style", &[Choose(1, Ask::Feat(FeatKind::FightingStyle))]),
        at(1, "Second Wind", &[Takes(BonusAction), Uses(From(&[(1, 2), (4, 3), (10, 4)]), Recharge::OneShort), InPlay(Gives(Gain::OwnHealing, &[Term::Dice(d(1, 10)), Term::Number(PerLevel(1))]))]),
        at(1, "Weapon Mastery", &[Choose(3, Ask::Mastery)]),
        at(2, "Action Surge", &[Uses(From(&[(2, 1), (17, 2)]), Recharge::Short)]),
        at(2, "Tactical Mind", &[InPlay(Spends("Second Wind", 1)), InPlay(Gives(Gain::Bonus, &[Term::Dice(d(1, 10))]))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(4, "Weapon Mastery", &[Choose(1, Ask::Mastery)]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(5, "Tactical Shift", &[]),
        at(6, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Indomitable", &[Uses(From(&[(9, 1), (13, 2), (17, 3)]), Recharge::Long)]),
        at(9, "Tactical Master", &[]),
        at(10, "Weapon Mastery", &[Choose(1, Ask::Mastery)]),
        at(11, "Two Extra Attacks", &[Attacks(3)]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(13, "Studied Attacks", &[]),
        at(14, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Weapon Mastery", &[Choose(1, Ask::Mastery)]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Three Extra Attacks", &[Attacks(4)]),
    ],
    subclasses: &[
        (Subclass::Champion, &[
            at(3, "Improved Critical", &[InPlay(Always(&[Change::CriticalFrom(19)]))]),
            at(3, "Remarkable Athlete", &[InPlay(Always(&[Change::Advantage(Tests::Initiative), Change::Advantage(Tests::Skill(Athletics))]))]),
            at(7, "Additional Fighting Style", &[Choose(1, Ask::Feat(FeatKind::FightingStyle))]),
            at(10, "Heroic Warrior", &[]),
            at(15, "Superior Critical", &[InPlay(Always(&[Change::CriticalFrom(18)]))]),
            at(18, "Survivor", &[InPlay(Always(&[Change::Advantage(Tests::DeathSaves), Change::RalliesFrom(18)]))]),
        ]),
    ],
};

pub(crate) const SKILLS: &[Skill] = &[
    Acrobatics,
    AnimalHandling,
    Athletics,
    History,
    Insight,
    Intimidation,
    Perception,
    Persuasion,
    Survival,
];
