//! The monk's subclasses of the 2024 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::WarriorOfMercy, &[
        at(3, "Hand of Harm", &[InPlay(Spends("Monk’s Focus", 1)), InPlay(OnHit(Hits::Melee, &[Term::DieOf("Martial Arts"), Term::Number(Exactly(Wis))]))]),
        at(3, "Hand of Healing", &[Takes(Action), InPlay(Spends("Monk’s Focus", 1)), InPlay(Gives(Gain::Healing, &[Term::DieOf("Martial Arts"), Term::Number(Exactly(Wis))]))]),
        at(3, "Implements of Mercy", &[Skills(&[Insight, Medicine]), Tools(&[Tool::HerbalismKit])]),
        at(6, "Physician’s Touch", &[]),
        at(11, "Flurry of Healing and Harm", &[Uses(Modifier(Wis), Recharge::Long)]),
        at(17, "Hand of Ultimate Mercy", &[Takes(Action), Uses(Just(1), Recharge::Long), Rolls(&[(17, d(4, 10))]), InPlay(Gives(Gain::Bonus, &[Term::Listed, Term::Number(Exactly(Wis))]))]),
    ]),
    (Subclass::WarriorOfShadow, &[
        at(3, "Shadow Arts", &[SeesFurther(60), CastsWith(Wis), Grants(&[Spell::Darkness, Spell::MinorIllusion]), InPlay(Spends("Monk’s Focus", 1))]),
        at(6, "Shadow Step", &[Takes(BonusAction), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Melee)), Change::EndsWith(Tests::Attacks(Hits::Melee))]))]),
        at(11, "Improved Shadow Step", &[InPlay(Spends("Monk’s Focus", 1))]),
        at(17, "Cloak of Shadows", &[Takes(Action), InPlay(Spends("Monk’s Focus", 3)), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any)), Change::Advantage(Tests::Initiative)]))]),
    ]),
    (Subclass::WarriorOfTheElements, &[
        at(3, "Elemental Attunement", &[InPlay(Spends("Monk’s Focus", 1)), InPlay(While(&[]))]),
        at(3, "Manipulate Elements", &[CastsWith(Wis), Grants(&[Spell::Elementalism])]),
        at(6, "Elemental Burst", &[Takes(Action), Rolls(&[(6, d(3, 8)), (11, d(3, 10)), (17, d(3, 12))]), InPlay(Spends("Monk’s Focus", 2)), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(11, "Stride of the Elements", &[]),
        at(17, "Elemental Epitome", &[InPlay(OnHit(Hits::Melee, &[Term::DieOf("Martial Arts")])), InPlay(During("Elemental Attunement"))]),
        at(17, "Destructive Stride", &[InPlay(Gives(Gain::Damage, &[Term::DieOf("Martial Arts")])), InPlay(During("Elemental Attunement"))]),
    ]),
];
