//! The ranger under the 2014 rules.

use super::fighting_styles::*;
use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Str, Dex]), Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(3, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields, SimpleWeapons, MartialWeapons]), Choose(1, Ask::Skill(SKILLS))],
    kit: &[(Gear::ExplorersPack, 10)],
    features: &[
        at(1, "Favored Enemy", &[Choose(1, Ask::OneOf(&ENEMIES))]),
        at(1, "Natural Explorer", &[Choose(1, Ask::OneOf(&TERRAINS))]),
        at(2, "Fighting Style", &[Choose(1, Ask::OneOf(&STYLES))]),
        at(2, "Spellcasting", &[Casts(&CASTING)]),
        at(3, "Primeval Awareness", &[Takes(Action), InPlay(SpendsSlot(1))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(6, "Favored Enemy", &[Choose(1, Ask::OneOf(&ENEMIES))]),
        at(6, "Natural Explorer", &[Choose(1, Ask::OneOf(&TERRAINS))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(8, "Land’s Stride", &[]),
        at(10, "Natural Explorer", &[Choose(1, Ask::OneOf(&TERRAINS))]),
        at(10, "Hide in Plain Sight", &[]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(14, "Favored Enemy", &[Choose(1, Ask::OneOf(&ENEMIES))]),
        at(14, "Vanish", &[Takes(BonusAction)]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Feral Senses", &[]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Foe Slayer", &[InPlay(OnHit(Hits::Any, &[Term::Number(Exactly(Wis))]))]),
    ],
    subclasses: &[
        (Subclass::Hunter, &[
            at(3, "Hunter’s Prey", &[Choose(1, Ask::OneOf(&PREY))]),
            at(7, "Defensive Tactics", &[Choose(1, Ask::OneOf(&TACTICS))]),
            at(11, "Multiattack", &[Choose(1, Ask::OneOf(&MULTIATTACKS))]),
            at(15, "Superior Hunter’s Defense", &[Choose(1, Ask::OneOf(&DEFENSES))]),
        ]),
        (Subclass::Drakewarden, &[
            at(3, "Draconic Gift", &[Speaks(&[Language::Draconic]), Grants(&[Spell::Thaumaturgy])]),
        ]),
        (Subclass::FeyWanderer, &[
            at(3, "Otherworldly Glamour", &[SkillBonus(&[Deception, Intimidation, Performance, Persuasion], Wis), Choose(1, Ask::Skill(&[Deception, Performance, Persuasion]))]),
        ]),
        (Subclass::GloomStalker, &[
            at(3, "Dread Ambusher", &[Initiative(Exactly(Wis))]),
            at(3, "Umbral Sight", &[SeesFurther(30)]),
            at(7, "Iron Mind", &[Saves(&[Wis])]),
        ]),
    ],
};

static CASTING: Casting = Casting {
    ability: Wis,
    list: Class::Ranger,
    slots: Slots::Half,
    cantrips: &[],
    spells: Repertoire::Known([0, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11]),
    schools: &[],
};

static STYLES: [Alternative; 4] = [ARCHERY, DEFENSE, DUELING, TWO_WEAPON_FIGHTING];

const SKILLS: &[Skill] =
    &[AnimalHandling, Athletics, Insight, Investigation, Nature, Perception, Stealth, Survival];

#[rustfmt::skip]
static ENEMIES: [Alternative; 15] = [
    option(7, 1, at(1, "Favored Enemy: Aberrations", &[Speaks(&[Language::DeepSpeech])])),
    option(8, 2, at(1, "Favored Enemy: Beasts", &[])),
    option(9, 0, at(1, "Favored Enemy: Celestials", &[Speaks(&[Language::Celestial])])),
    option(10, 1, at(1, "Favored Enemy: Constructs", &[])),
    option(11, 2, at(1, "Favored Enemy: Dragons", &[Speaks(&[Language::Draconic])])),
    option(12, 1, at(1, "Favored Enemy: Elementals", &[Speaks(&[Language::Primordial])])),
    option(13, 1, at(1, "Favored Enemy: Fey", &[Speaks(&[Language::Sylvan])])),
    option(14, 2, at(1, "Favored Enemy: Fiends", &[Speaks(&[Language::Infernal])])),
    option(15, 2, at(1, "Favored Enemy: Giants", &[Speaks(&[Language::Giant])])),
    option(16, 3, at(1, "Favored Enemy: Monstrosities", &[Choose(1, Ask::Language)])),
    option(17, 0, at(1, "Favored Enemy: Oozes", &[])),
    option(18, 0, at(1, "Favored Enemy: Plants", &[Speaks(&[Language::Sylvan])])),
    option(19, 3, at(1, "Favored Enemy: Undead", &[Choose(1, Ask::Language)])),
    option(20, 2, at(1, "Favored Enemy: Goblins and Orcs", &[Speaks(&[Language::Goblin])])),
    option(21, 0, at(1, "Favored Enemy: Other Humanoids", &[Choose(1, Ask::Language)])),
];

#[rustfmt::skip]
static TERRAINS: [Alternative; 7] = [
    option(22, 1, at(1, "Favored Terrain: Arctic", &[])),
    option(23, 2, at(1, "Favored Terrain: Coast", &[])),
    option(24, 1, at(1, "Favored Terrain: Desert", &[])),
    option(25, 3, at(1, "Favored Terrain: Forest", &[])),
    option(26, 2, at(1, "Favored Terrain: Grassland", &[])),
    option(27, 2, at(1, "Favored Terrain: Mountain", &[])),
    option(28, 1, at(1, "Favored Terrain: Swamp", &[])),
];

#[rustfmt::skip]
static PREY: [Alternative; 3] = [
    option(72, 3, at(3, "Colossus Slayer", &[InPlay(OnHit(Hits::Weapon, &[Term::Dice(d(1, 8))]))])),
    option(73, 1, at(3, "Giant Killer", &[Takes(Reaction), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing])])),
    option(74, 2, at(3, "Horde Breaker", &[])),
];

#[rustfmt::skip]
static TACTICS: [Alternative; 3] = [
    option(75, 2, at(7, "Escape the Horde", &[])),
    option(76, 3, at(7, "Multiattack Defense", &[])),
    option(77, 1, at(7, "Steel Will", &[])),
];

#[rustfmt::skip]
static MULTIATTACKS: [Alternative; 2] = [
    option(78, 2, at(11, "Volley", &[Takes(Action), Suits(&[Taste::Bow, Taste::Spells])])),
    option(79, 2, at(11, "Whirlwind Attack", &[Takes(Action), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Fists])])),
];

#[rustfmt::skip]
static DEFENSES: [Alternative; 3] = [
    option(80, 3, at(15, "Evasion", &[])),
    option(81, 1, at(15, "Stand Against the Tide", &[Takes(Reaction), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing])])),
    option(82, 3, at(15, "Uncanny Dodge", &[Takes(Reaction)])),
];
