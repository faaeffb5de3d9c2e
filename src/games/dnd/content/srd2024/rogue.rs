//! The rogue under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Dex, Int]), Trains(&[LightArmor, SimpleWeapons, LightMartialWeapons, FinesseMartialWeapons]), Tools(&[Tool::ThievesTools]), Choose(4, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor]), Tools(&[Tool::ThievesTools]), Choose(1, Ask::Skill(SKILLS))],
    kit: &[(Gear::BurglarsPack, 16)],
    features: &[
        at(1, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(1, "Sneak Attack", &[Rolls(&[(1, d(1, 6)), (3, d(2, 6)), (5, d(3, 6)), (7, d(4, 6)), (9, d(5, 6)), (11, d(6, 6)), (13, d(7, 6)), (15, d(8, 6)), (17, d(9, 6)), (19, d(10, 6))]), InPlay(OnHit(Hits::FinesseOrRanged, &[Term::Listed]))]),
        at(1, "Thieves’ Cant", &[Speaks(&[Language::ThievesCant]), Choose(1, Ask::Language)]),
        at(1, "Weapon Mastery", &[Choose(2, Ask::Mastery)]),
        at(2, "Cunning Action", &[Takes(BonusAction)]),
        at(3, "Steady Aim", &[Takes(BonusAction), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any)), Change::EndsWith(Tests::Attacks(Hits::Any))]))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Cunning Strike", &[SaveDc(Dex)]),
        at(5, "Uncanny Dodge", &[Takes(Reaction)]),
        at(6, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(7, "Evasion", &[]),
        at(7, "Reliable Talent", &[InPlay(Always(&[Change::Reliable]))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(11, "Improved Cunning Strike", &[]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Devious Strikes", &[]),
        at(15, "Slippery Mind", &[Saves(&[Wis, Cha])]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Elusive", &[]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Stroke of Luck", &[Uses(Just(1), Recharge::Short)]),
    ],
    subclasses: &[
        (Subclass::Thief, &[
            at(3, "Fast Hands", &[Takes(BonusAction)]),
            at(3, "Second-Story Work", &[]),
            at(9, "Supreme Sneak", &[]),
            at(13, "Use Magic Device", &[Attunes(4)]),
            at(17, "Thief’s Reflexes", &[]),
        ]),
    ],
};

const SKILLS: &[Skill] = &[
    Acrobatics,
    Athletics,
    Deception,
    Insight,
    Intimidation,
    Investigation,
    Perception,
    Persuasion,
    SleightOfHand,
    Stealth,
];
