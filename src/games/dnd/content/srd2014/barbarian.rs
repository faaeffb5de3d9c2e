//! The barbarian under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Str, Con]), Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(2, Ask::Skill(&[AnimalHandling, Athletics, Intimidation, Nature, Perception, Survival]))],
    later: &[Trains(&[Shields, SimpleWeapons, MartialWeapons])],
    kit: &[(Gear::ExplorersPack, 10)],
    features: &[
        at(1, "Rage", &[Takes(BonusAction), Rages, Uses(From(&[(1, 2), (3, 3), (6, 4), (12, 5), (17, 6)]), Recharge::Long), Counts(From(&[(1, 2), (9, 3), (16, 4)]), Unit::DamageBonus), InPlay(While(&[Change::Damage(Hits::StrengthMelee, Term::Listed), Change::Advantage(Tests::ChecksOf(Str)), Change::Advantage(Tests::SavesOf(Str)), Change::Resists(WEAPON_DAMAGE), Change::NoSpells, Change::NoConcentration]))]),
        at(1, "Unarmored Defense", &[Unique, Unarmored(10, Some(Con), Wearing::NoArmor)]),
        at(2, "Reckless Attack", &[InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::StrengthMelee))]))]),
        at(2, "Danger Sense", &[InPlay(Always(&[Change::Advantage(Tests::SavesOf(Dex))]))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(5, "Fast Movement", &[Speed(Just(10), Wearing::NoHeavyArmor)]),
        at(7, "Feral Instinct", &[InPlay(Always(&[Change::Advantage(Tests::Initiative)]))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Brutal Critical", &[Counts(From(&[(9, 1), (13, 2), (17, 3)]), Unit::ExtraDice), InPlay(Always(&[Change::CriticalDice(Term::Listed)]))]),
        at(11, "Relentless Rage", &[InPlay(RagesOn(Just(1)))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(15, "Persistent Rage", &[]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Indomitable Might", &[]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Rage", &[Unlimited]),
        at(20, "Primal Champion", &[Raises(Str, 4, 24), Raises(Con, 4, 24)]),
    ],
    subclasses: &[
        (Subclass::PathOfTheBerserker, &[
            at(3, "Frenzy", &[Takes(BonusAction)]),
            at(6, "Mindless Rage", &[]),
            at(10, "Intimidating Presence", &[Takes(Action), SaveDc(Cha)]),
            at(14, "Retaliation", &[Takes(Reaction)]),
        ]),
        (Subclass::PathOfTheGiant, &[
            at(3, "Giant Power", &[Speaks(&[Language::Giant])]),
        ]),
    ],
};
