//! The rogue under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;
use Weapon::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Dex, Int]), Trains(&[LightArmor, SimpleWeapons]), Wields(&[HandCrossbow, Longsword, Rapier, Shortsword]), Tools(&[Tool::ThievesTools]), Choose(4, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor]), Tools(&[Tool::ThievesTools]), Choose(1, Ask::Skill(SKILLS))],
    kit: &[("Burglar’s Pack", 16)],
    features: &[
        at(1, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(1, "Sneak Attack", &[Scales(&[(1, "1d6"), (3, "2d6"), (5, "3d6"), (7, "4d6"), (9, "5d6"), (11, "6d6"), (13, "7d6"), (15, "8d6"), (17, "9d6"), (19, "10d6")])]),
        at(1, "Thieves’ Cant", &[Speaks(&[Language::ThievesCant])]),
        at(2, "Cunning Action", &[]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Uncanny Dodge", &[]),
        at(6, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(7, "Evasion", &[]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(11, "Reliable Talent", &[]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Blindsense", &[Sense("Blindsense", 10)]),
        at(15, "Slippery Mind", &[Saves(&[Wis])]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Elusive", &[]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Stroke of Luck", &[Uses(Just(1), Rest::Short)]),
    ],
    subclasses: &[
        (Subclass::Thief, &[
            at(3, "Fast Hands", &[]),
            at(3, "Second-Story Work", &[]),
            at(9, "Supreme Sneak", &[]),
            at(13, "Use Magic Device", &[]),
            at(17, "Thief’s Reflexes", &[]),
        ]),
        (Subclass::ArcaneTrickster, &[
            at(3, "Spellcasting", &[Casts(&CASTING), Grants(&[Spell::MageHand]), Choose(1, Ask::Secret(&[Class::Wizard]))]),
            at(8, "Spellcasting", &[Choose(1, Ask::Secret(&[Class::Wizard]))]),
            at(14, "Spellcasting", &[Choose(1, Ask::Secret(&[Class::Wizard]))]),
            at(20, "Spellcasting", &[Choose(1, Ask::Secret(&[Class::Wizard]))]),
        ]),
        (Subclass::Assassin, &[
            at(3, "Bonus Proficiencies", &[Tools(&[Tool::DisguiseKit, Tool::PoisonersKit])]),
        ]),
        (Subclass::Mastermind, &[
            at(3, "Master of Intrigue", &[Tools(&[Tool::DisguiseKit, Tool::ForgeryKit]), Choose(1, Ask::Tool(&[ToolKind::Game])), Choose(2, Ask::Language)]),
        ]),
        (Subclass::Phantom, &[
            at(3, "Whispers of the Dead", &[Choose(1, Ask::Skill(&[]))]),
        ]),
        (Subclass::Scout, &[
            at(3, "Survivalist", &[Skills(&[Nature, Survival]), Choose(2, Ask::Expertise(&[Nature, Survival]))]),
            at(9, "Superior Mobility", &[Speed(Just(10), Wearing::Anything)]),
        ]),
        (Subclass::Swashbuckler, &[
            at(3, "Rakish Audacity", &[Initiative(Exactly(Cha))]),
        ]),
    ],
};

/// The Arcane Trickster’s. The schools do not limit cantrips, and the counts leave out Mage Hand and the spells of any school.
#[rustfmt::skip]
static CASTING: Casting = Casting {
    ability: Int,
    list: Class::Wizard,
    slots: Slots::Third,
    cantrips: &[(3, 2), (10, 3)],
    spells: Repertoire::Known([0, 0, 2, 3, 3, 3, 4, 4, 4, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9]),
    schools: &[School::Enchantment, School::Illusion],
};

#[rustfmt::skip]
const SKILLS: &[Skill] = &[Acrobatics, Athletics, Deception, Insight, Intimidation, Investigation, Perception, Performance, Persuasion, SleightOfHand, Stealth];
