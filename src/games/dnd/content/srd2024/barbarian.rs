//! The barbarian under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Str, Con]), Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(2, Ask::Skill(SKILLS))],
    later: &[Trains(&[Shields, MartialWeapons])],
    kit: &[(Gear::ExplorersPack, 10)],
    features: &[
        at(1, "Rage", &[Takes(BonusAction), Rages, Uses(From(&[(1, 2), (3, 3), (6, 4), (12, 5), (17, 6)]), Recharge::OneShort), Counts(From(&[(1, 2), (9, 3), (16, 4)]), Unit::DamageBonus), InPlay(While(&[Change::Damage(Hits::Strength, Term::Listed), Change::Advantage(Tests::ChecksOf(Str)), Change::Advantage(Tests::SavesOf(Str)), Change::Resists(WEAPON_DAMAGE), Change::NoSpells, Change::NoConcentration]))]),
        at(1, "Unarmored Defense", &[Unique, Unarmored(10, Some(Con), Wearing::NoArmor)]),
        at(1, "Weapon Mastery", &[Choose(2, Ask::Mastery)]),
        at(2, "Danger Sense", &[InPlay(Always(&[Change::Advantage(Tests::SavesOf(Dex))]))]),
        at(2, "Reckless Attack", &[InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Strength))]))]),
        at(3, "Primal Knowledge", &[Choose(1, Ask::Skill(SKILLS))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(4, "Weapon Mastery", &[Choose(1, Ask::Mastery)]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(5, "Fast Movement", &[Speed(Just(10), Wearing::NoHeavyArmor)]),
        at(7, "Feral Instinct", &[InPlay(Always(&[Change::Advantage(Tests::Initiative)]))]),
        at(7, "Instinctive Pounce", &[]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Brutal Strike", &[Rolls(&[(9, d(1, 10)), (17, d(2, 10))]), InPlay(OnHit(Hits::Strength, &[Term::Listed])), InPlay(During("Reckless Attack"))]),
        at(10, "Weapon Mastery", &[Choose(1, Ask::Mastery)]),
        at(11, "Relentless Rage", &[Counts(PerLevel(2), Unit::HitPoints), InPlay(RagesOn(PerLevel(2)))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(13, "Improved Brutal Strike", &[]),
        at(15, "Persistent Rage", &[Uses(Just(1), Recharge::Long), InPlay(Restores(Refill::WholeCounter("Rage")))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(17, "Improved Brutal Strike", &[]),
        at(18, "Indomitable Might", &[]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Primal Champion", &[Raises(Str, 4, 25), Raises(Con, 4, 25)]),
    ],
    subclasses: &[
        (Subclass::PathOfTheBerserker, &[
            at(3, "Frenzy", &[Rolls(&[(3, d(2, 6)), (9, d(3, 6)), (16, d(4, 6))]), InPlay(OnHit(Hits::Strength, &[Term::Listed])), InPlay(During("Rage")), InPlay(During("Reckless Attack"))]),
            at(6, "Mindless Rage", &[]),
            at(10, "Retaliation", &[Takes(Reaction)]),
            at(14, "Intimidating Presence", &[Takes(BonusAction), Uses(Just(1), Recharge::Long), SaveDc(Str)]),
        ]),
    ],
};

const SKILLS: &[Skill] = &[AnimalHandling, Athletics, Intimidation, Nature, Perception, Survival];
