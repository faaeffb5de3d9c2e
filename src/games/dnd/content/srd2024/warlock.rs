//! The warlock under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;
use Weapon::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Wis, Cha]), Trains(&[LightArmor, SimpleWeapons]), Choose(2, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor])],
    kit: &[(Gear::ScholarsPack, 40), (Gear::ArcaneFocusOrb, 20)],
    features: &[
        at(1, "Pact Magic", &[Casts(&CASTING)]),
        at(1, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(2, "Eldritch Invocations", &[Choose(2, Ask::OneOf(&INVOCATIONS))]),
        at(2, "Magical Cunning", &[Uses(Just(1), Recharge::Long), InPlay(AtRest), InPlay(Restores(Refill::HalfThePactSlots))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Eldritch Invocations", &[Choose(2, Ask::OneOf(&INVOCATIONS))]),
        at(7, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(9, "Contact Patron", &[Uses(Just(1), Recharge::Long), Grants(&[Spell::ContactOtherPlane])]),
        at(11, "Mystic Arcanum", &[Tracks(From(&[(11, 1), (13, 2), (15, 3), (17, 4)]), Recharge::Long), Uses(Just(1), Recharge::Long), Choose(1, Ask::Spell(6, &[Class::Warlock], &[]))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(12, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(13, "Mystic Arcanum", &[Choose(1, Ask::Spell(7, &[Class::Warlock], &[]))]),
        at(15, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(15, "Mystic Arcanum", &[Choose(1, Ask::Spell(8, &[Class::Warlock], &[]))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(17, "Mystic Arcanum", &[Choose(1, Ask::Spell(9, &[Class::Warlock], &[]))]),
        at(18, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Eldritch Master", &[]),
        at(20, "Magical Cunning", &[InPlay(Restores(Refill::PactSlots))]),
    ],
    subclasses: &[
        (Subclass::FiendPatron, &[
            at(3, "Dark One’s Blessing", &[InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Number(Exactly(Cha)), Term::Number(PerLevel(1))]))]),
            at(3, "Fiend Spells", &[GrantsFrom(&[(3, &[Spell::BurningHands, Spell::Command, Spell::ScorchingRay, Spell::Suggestion]), (5, &[Spell::Fireball, Spell::StinkingCloud]), (7, &[Spell::FireShield, Spell::WallOfFire]), (9, &[Spell::Geas, Spell::InsectPlague])])]),
            at(6, "Dark One’s Own Luck", &[Uses(Modifier(Cha), Recharge::Long), InPlay(Gives(Gain::Bonus, &[Term::Dice(d(1, 10))]))]),
            at(10, "Fiendish Resilience", &[]),
            at(14, "Hurl Through Hell", &[Uses(Just(1), Recharge::Long), SaveDc(Cha), InPlay(OnHit(Hits::Any, &[Term::Dice(d(8, 10))]))]),
        ]),
    ],
};

const SKILLS: &[Skill] =
    &[Arcana, Deception, History, Intimidation, Investigation, Nature, Religion];

static CASTING: Casting = Casting {
    ability: Cha,
    list: Class::Warlock,
    slots: Slots::Pact,
    cantrips: &[(1, 2), (4, 3), (10, 4)],
    spells: Repertoire::Known([
        2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15,
    ]),
    schools: &[],
};

// The codes of the invocations that others need.
const TOME: u16 = 8;
const BLADE: u16 = 9;
const CHAIN: u16 = 10;
const THIRSTING_BLADE: u16 = 46;

const MELEE: &[Taste] =
    &[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing];

/// The martial melee weapons. A pact weapon may be any one of them.
const PACT_WEAPONS: &[Weapon] = &[
    Battleaxe,
    Flail,
    Glaive,
    Greataxe,
    Greatsword,
    Halberd,
    Lance,
    Longsword,
    Maul,
    Morningstar,
    Pike,
    Rapier,
    Scimitar,
    Shortsword,
    Trident,
    Warhammer,
    WarPick,
    Whip,
];

#[rustfmt::skip]
static INVOCATIONS: [Alternative; 28] = [
    option(7, 3, at(2, "Agonizing Blast", &[Needs(Need::Knows(Spell::EldritchBlast)), PotentCantrips(&[Spell::EldritchBlast])])),
    option(29, 1, at(1, "Armor of Shadows", &[Grants(&[Spell::MageArmor]), Unarmored(13, None, Wearing::NoArmor), InPlay(Spells(Terms::AtWill))])),
    option(50, 1, at(5, "Ascendant Step", &[Grants(&[Spell::Levitate]), InPlay(Spells(Terms::AtWill))])),
    option(24, 2, at(2, "Devil’s Sight", &[Senses(Sense::DevilsSight, 120)])),
    option(49, 3, at(12, "Devouring Blade", &[Needs(Need::Took(THIRSTING_BLADE)), Attacks(3), Suits(MELEE)])),
    option(30, 2, at(1, "Eldritch Mind", &[Concentrates])),
    option(47, 2, at(5, "Eldritch Smite", &[Needs(Need::Took(BLADE)), Rolls(&[(5, d(4, 8)), (7, d(5, 8)), (9, d(6, 8))]), Suits(MELEE), InPlay(SpendsPactSlot), InPlay(OnHit(Hits::Melee, &[Term::Listed]))])),
    option(55, 1, at(2, "Eldritch Spear", &[Needs(Need::Knows(Spell::EldritchBlast)), Suits(&[Taste::Spells])])),
    option(32, 2, at(2, "Fiendish Vigor", &[Grants(&[Spell::FalseLife]), InPlay(Spells(Terms::AtWill))])),
    option(58, 1, at(5, "Gaze of Two Minds", &[Takes(BonusAction)])),
    option(59, 0, at(5, "Gift of the Depths", &[Uses(Just(1), Recharge::Long), Grants(&[Spell::WaterBreathing])])),
    option(53, 2, at(9, "Gift of the Protectors", &[Needs(Need::Took(TOME)), Uses(Just(1), Recharge::Long)])),
    option(52, 2, at(5, "Investment of the Chain Master", &[Takes(BonusAction), Takes(Reaction), Needs(Need::Took(CHAIN))])),
    option(44, 2, at(2, "Lessons of the First Ones", &[Choose(1, Ask::Feat(FeatKind::Origin))])),
    option(48, 3, at(9, "Lifedrinker", &[Needs(Need::Took(BLADE)), Suits(MELEE), InPlay(OnHit(Hits::Melee, &[Term::Dice(d(1, 6))]))])),
    option(31, 2, at(2, "Mask of Many Faces", &[Grants(&[Spell::DisguiseSelf]), InPlay(Spells(Terms::AtWill))])),
    option(56, 1, at(5, "Master of Myriad Forms", &[Grants(&[Spell::AlterSelf]), InPlay(Spells(Terms::AtWill))])),
    option(45, 1, at(2, "Misty Visions", &[Grants(&[Spell::SilentImage]), InPlay(Spells(Terms::AtWill))])),
    option(51, 2, at(5, "One with Shadows", &[Grants(&[Spell::Invisibility]), InPlay(Spells(Terms::AtWill))])),
    option(57, 1, at(2, "Otherworldly Leap", &[Grants(&[Spell::Jump]), InPlay(Spells(Terms::AtWill))])),
    option(BLADE, 3, at(1, "Pact of the Blade", &[Takes(BonusAction), AttacksWith(Cha), Wields(PACT_WEAPONS), Suits(MELEE)])),
    option(CHAIN, 2, at(1, "Pact of the Chain", &[Takes(Action), Grants(&[Spell::FindFamiliar]), InPlay(Spells(Terms::AtWill))])),
    option(TOME, 3, at(1, "Pact of the Tome", &[Choose(3, Ask::Spell(0, &[], &[])), Choose(2, Ask::Ritual(&[])), Suits(&[Taste::Spells])])),
    option(23, 3, at(2, "Repelling Blast", &[Needs(Need::Knows(Spell::EldritchBlast)), Suits(&[Taste::Spells])])),
    option(THIRSTING_BLADE, 3, at(5, "Thirsting Blade", &[Needs(Need::Took(BLADE)), Attacks(2), Suits(MELEE)])),
    option(54, 2, at(9, "Visions of Distant Realms", &[Grants(&[Spell::ArcaneEye]), InPlay(Spells(Terms::AtWill))])),
    option(65, 1, at(7, "Whispers of the Grave", &[Grants(&[Spell::SpeakWithDead]), InPlay(Spells(Terms::AtWill))])),
    option(66, 2, at(15, "Witch Sight", &[Senses(Sense::Truesight, 30)])),
];
