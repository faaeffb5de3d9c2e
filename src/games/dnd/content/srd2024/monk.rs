//! The monk under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Str, Dex]), Trains(&[SimpleWeapons, LightMartialWeapons]), Choose(2, Ask::Skill(SKILLS)), Choose(1, Ask::Tool(&[ToolKind::Artisan, ToolKind::Instrument]))],
    later: &[],
    kit: &[(Gear::ExplorersPack, 10)],
    features: &[
        at(1, "Martial Arts", &[Takes(BonusAction), MartialArts, UnarmedDie(MARTIAL_ARTS_DIE), Die(MARTIAL_ARTS_DIE), InPlay(Strikes(Just(1)))]),
        at(1, "Unarmored Defense", &[Unique, Unarmored(10, Some(Wis), Wearing::NoArmorOrShield)]),
        at(2, "Monk’s Focus", &[Uses(PerLevel(1), Recharge::Short), SaveDc(Wis)]),
        at(2, "Flurry of Blows", &[Takes(BonusAction), InPlay(Spends("Monk’s Focus", 1)), InPlay(Strikes(From(&[(2, 2), (10, 3)])))]),
        at(2, "Patient Defense", &[Takes(BonusAction), InPlay(Spends("Monk’s Focus", 1))]),
        at(2, "Step of the Wind", &[Takes(BonusAction), InPlay(Spends("Monk’s Focus", 1))]),
        at(2, "Unarmored Movement", &[Speed(EXTRA_SPEED, Wearing::NoArmorOrShield), Counts(EXTRA_SPEED, Unit::Feet)]),
        at(2, "Uncanny Metabolism", &[Uses(Just(1), Recharge::Long), InPlay(Restores(Refill::WholeCounter("Monk’s Focus"))), InPlay(Gives(Gain::OwnHealing, &[Term::DieOf("Martial Arts"), Term::Number(PerLevel(1))]))]),
        at(3, "Deflect Attacks", &[Takes(Reaction), InPlay(Gives(Gain::LessDamage, &[Term::Dice(d(1, 10)), Term::Number(Exactly(Dex)), Term::Number(PerLevel(1))]))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(4, "Slow Fall", &[Takes(Reaction), Counts(PerLevel(5), Unit::FallDamage)]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(5, "Stunning Strike", &[InPlay(Spends("Monk’s Focus", 1)), InPlay(OnHit(Hits::Melee, &[]))]),
        at(6, "Empowered Strikes", &[]),
        at(7, "Evasion", &[]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Acrobatic Movement", &[]),
        at(10, "Heightened Focus", &[]),
        at(10, "Self-Restoration", &[]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(13, "Deflect Energy", &[]),
        at(14, "Disciplined Survivor", &[Saves(&[Str, Dex, Con, Int, Wis, Cha]), InPlay(Spends("Monk’s Focus", 1))]),
        at(15, "Perfect Focus", &[]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Superior Defense", &[InPlay(Spends("Monk’s Focus", 3)), InPlay(While(&[Change::ResistsAll]))]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Body and Mind", &[Raises(Dex, 4, 25), Raises(Wis, 4, 25)]),
    ],
    subclasses: &[
        (Subclass::WarriorOfTheOpenHand, &[
            at(3, "Open Hand Technique", &[]),
            at(6, "Wholeness of Body", &[Takes(BonusAction), Uses(Modifier(Wis), Recharge::Long), InPlay(Gives(Gain::OwnHealing, &[Term::DieOf("Martial Arts"), Term::Number(Exactly(Wis))]))]),
            at(11, "Fleet Step", &[]),
            at(17, "Quivering Palm", &[Takes(Action), InPlay(Spends("Monk’s Focus", 4)), InPlay(OnHit(Hits::Melee, &[]))]),
        ]),
    ],
};

const EXTRA_SPEED: Amount = From(&[(2, 10), (6, 15), (10, 20), (14, 25), (18, 30)]);
const MARTIAL_ARTS_DIE: &[(u8, i8)] = &[(1, 6), (5, 8), (11, 10), (17, 12)];

const SKILLS: &[Skill] = &[Acrobatics, Athletics, History, Insight, Religion, Stealth];
