//! The fighter under the 2014 rules.

use super::fighting_styles::*;
use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Str, Con]), Trains(&[LightArmor, MediumArmor, HeavyArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(2, Ask::Skill(&[Acrobatics, AnimalHandling, Athletics, History, Insight, Intimidation, Perception, Survival]))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons, MartialWeapons])],
    kit: &[(Gear::DungeoneersPack, 12)],
    features: &[
        at(1, "Fighting Style", &[Choose(1, Ask::OneOf(&STYLES))]),
        at(1, "Second Wind", &[Takes(BonusAction), Uses(Just(1), Recharge::Short), Adds(PerLevel(1), &[Addend::Dice(d(1, 10))], Some(Unit::HitPoints)), InPlay(Gives(Gain::OwnHealing, &[Term::Listed]))]),
        at(2, "Action Surge", &[Uses(From(&[(2, 1), (17, 2)]), Recharge::Short)]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(6, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Indomitable", &[Uses(From(&[(9, 1), (13, 2), (17, 3)]), Recharge::Long)]),
        at(11, "Extra Attack", &[Attacks(3)]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Extra Attack", &[Attacks(4)]),
    ],
    subclasses: &[
        (Subclass::Champion, &[
            at(3, "Improved Critical", &[InPlay(Always(&[Change::CriticalFrom(19)]))]),
            at(7, "Remarkable Athlete", &[RemarkableAthlete]),
            at(10, "Additional Fighting Style", &[Choose(1, Ask::OneOf(&STYLES))]),
            at(15, "Superior Critical", &[InPlay(Always(&[Change::CriticalFrom(18)]))]),
            at(18, "Survivor", &[]),
        ]),
        (Subclass::ArcaneArcher, &[
            at(3, "Arcane Archer Lore", &[Choose(1, Ask::Skill(&[Arcana, Nature]))]),
        ]),
        (Subclass::Cavalier, &[
            at(3, "Bonus Proficiency", &[Choose(1, Ask::Skill(&[AnimalHandling, History, Insight, Performance, Persuasion]))]),
        ]),
        (Subclass::PurpleDragonKnight, &[
            at(7, "Royal Envoy", &[Skills(&[Persuasion]), Choose(1, Ask::Expertise(&[Persuasion]))]),
        ]),
        (Subclass::RuneKnight, &[
            at(3, "Bonus Proficiencies", &[Tools(&[Tool::SmithsTools]), Speaks(&[Language::Giant])]),
        ]),
        (Subclass::Samurai, &[
            at(3, "Bonus Proficiency", &[Choose(1, Ask::Skill(&[History, Insight, Performance, Persuasion]))]),
            at(7, "Elegant Courtier", &[SkillBonus(&[Persuasion], Wis), Saves(&[Wis])]),
        ]),
    ],
};

static STYLES: [Alternative; 6] =
    [ARCHERY, DEFENSE, DUELING, GREAT_WEAPON_FIGHTING, PROTECTION, TWO_WEAPON_FIGHTING];
