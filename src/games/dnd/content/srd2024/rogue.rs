//! The rogue under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Dex, Int]), Trains(&[LightArmor, SimpleWeapons, LightMartialWeapons, FinesseMartialWeapons]), Tools(&[Tool::ThievesTools]), Choose(4, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor]), Tools(&[Tool::ThievesTools]), Choose(1, Ask::Skill(SKILLS))],
    kit: &[("Burglar’s Pack", 16)],
    features: &[
        at(1, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(1, "Sneak Attack", &[Scales(&[(1, "1d6"), (3, "2d6"), (5, "3d6"), (7, "4d6"), (9, "5d6"), (11, "6d6"), (13, "7d6"), (15, "8d6"), (17, "9d6"), (19, "10d6")])]),
        at(1, "Thieves’ Cant", &[Speaks(&[Language::ThievesCant]), Choose(1, Ask::Language)]),
        at(1, "Weapon Mastery", &[Choose(2, Ask::Mastery)]),
        at(2, "Cunning Action", &[]),
        at(3, "Steady Aim", &[]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Cunning Strike", &[SaveDc(Dex)]),
        at(5, "Uncanny Dodge", &[]),
        at(6, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(7, "Evasion", &[]),
        at(7, "Reliable Talent", &[]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(11, "Improved Cunning Strike", &[]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Devious Strikes", &[]),
        at(15, "Slippery Mind", &[Saves(&[Wis, Cha])]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Elusive", &[]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Stroke of Luck", &[Uses(Just(1), Rest::Short)]),
    ],
    subclasses: &[
        (Subclass::ArcaneTrickster, &[
            at(3, "Spellcasting", &[Casts(&ARCANE_TRICKSTER), Grants(&[Spell::MageHand])]),
        ]),
        (Subclass::Assassin, &[
            at(3, "Assassin’s Tools", &[Tools(&[Tool::DisguiseKit, Tool::PoisonersKit])]),
        ]),
        (Subclass::Thief, &[
            at(3, "Fast Hands", &[]),
            at(3, "Second-Story Work", &[]),
            at(9, "Supreme Sneak", &[]),
            at(13, "Use Magic Device", &[]),
            at(17, "Thief’s Reflexes", &[]),
        ]),
    ],
};

#[rustfmt::skip]
const SKILLS: &[Skill] = &[Acrobatics, Athletics, Deception, Insight, Intimidation, Investigation, Perception, Persuasion, SleightOfHand, Stealth];

#[rustfmt::skip]
static ARCANE_TRICKSTER: Casting = Casting {
    ability: Int,
    list: Class::Wizard,
    slots: Slots::Third,
    cantrips: &[(3, 2), (10, 3)],
    spells: Repertoire::Known([0, 0, 3, 4, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 11, 11, 11, 12, 13]),
    schools: &[],
};
