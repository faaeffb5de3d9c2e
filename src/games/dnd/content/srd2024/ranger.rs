//! The ranger under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Str, Dex]), Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(3, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields, MartialWeapons]), Choose(1, Ask::Skill(SKILLS))],
    kit: &[(Gear::ExplorersPack, 10), (Gear::DruidicFocusSprigOfMistletoe, 1)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING)]),
        at(1, "Favored Enemy", &[Uses(From(&[(1, 2), (5, 3), (9, 4), (13, 5), (17, 6)]), Recharge::Long), Grants(&[Spell::HuntersMark])]),
        at(1, "Weapon Mastery", &[Choose(2, Ask::Mastery)]),
        at(2, "Deft Explorer", &[Choose(1, Ask::Expertise(&[])), Choose(2, Ask::Language)]),
        at(2, "Fighting Style", &[Choose(1, Ask::OneOf(&STYLES))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(6, "Roving", &[Speed(Just(10), Wearing::NoHeavyArmor)]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Expertise", &[Choose(2, Ask::Expertise(&[]))]),
        at(10, "Tireless", &[Takes(Action), Uses(Modifier(Wis), Recharge::Long), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Dice(d(1, 8)), Term::Number(Exactly(Wis))])), InPlay(AfterRest(Rest::Short, Refill::OneExhaustion))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(13, "Relentless Hunter", &[]),
        at(14, "Nature’s Veil", &[Takes(BonusAction), Uses(Modifier(Wis), Recharge::Long), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any))]))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(17, "Precise Hunter", &[]),
        at(18, "Feral Senses", &[Senses(Sense::Blindsight, 30)]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Foe Slayer", &[InPlay(Always(&[Change::MarkDie(10)]))]),
    ],
    subclasses: &[
        (Subclass::Hunter, &[
            at(3, "Hunter’s Lore", &[]),
            at(3, "Hunter’s Prey", &[Choose(1, Ask::OneOf(&PREY))]),
            at(7, "Defensive Tactics", &[Choose(1, Ask::OneOf(&TACTICS))]),
            at(11, "Superior Hunter’s Prey", &[]),
            at(15, "Superior Hunter’s Defense", &[Takes(Reaction)]),
        ]),
    ],
};

const SKILLS: &[Skill] =
    &[AnimalHandling, Athletics, Insight, Investigation, Nature, Perception, Stealth, Survival];

static CASTING: Casting = Casting {
    ability: Wis,
    list: Class::Ranger,
    slots: Slots::Half,
    cantrips: &[],
    spells: Repertoire::Prepared(Prepared::Table([
        2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15,
    ])),
    schools: &[],
};

#[rustfmt::skip]
static STYLES: [Alternative; 2] = [
    option(2, 3, at(2, "Fighting Style Feat", &[Choose(1, Ask::Feat(FeatKind::FightingStyle))])),
    option(64, 0, at(2, "Druidic Warrior", &[Choose(2, Ask::Spell(0, &[Class::Druid], &[]))])),
];

#[rustfmt::skip]
static PREY: [Alternative; 2] = [
    option(17, 3, at(3, "Colossus Slayer", &[InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(1, 8))]))])),
    option(18, 1, at(3, "Horde Breaker", &[])),
];

#[rustfmt::skip]
static TACTICS: [Alternative; 2] = [
    option(34, 1, at(7, "Escape the Horde", &[])),
    option(33, 3, at(7, "Multiattack Defense", &[])),
];
