//! The warlock under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Wis, Cha]), Trains(&[LightArmor, SimpleWeapons]), Choose(2, Ask::Skill(&[Arcana, Deception, History, Intimidation, Investigation, Nature, Religion]))],
    later: &[Trains(&[LightArmor, SimpleWeapons])],
    kit: &[(Gear::DungeoneersPack, 12), (Gear::ArcaneFocusRod, 10)],
    features: &[
        at(1, "Pact Magic", &[Casts(&CASTING)]),
        at(2, "Eldritch Invocations", &[Choose(2, Ask::OneOf(&INVOCATIONS))]),
        at(3, "Pact Boon", &[Choose(1, Ask::OneOf(&BOONS))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(7, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(9, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(11, "Mystic Arcanum", &[Tracks(From(&[(11, 1), (13, 2), (15, 3), (17, 4)]), Recharge::Long), Uses(Just(1), Recharge::Long), Choose(1, Ask::Spell(6, &[Class::Warlock], &[]))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(12, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(13, "Mystic Arcanum", &[Choose(1, Ask::Spell(7, &[Class::Warlock], &[]))]),
        at(15, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(15, "Mystic Arcanum", &[Choose(1, Ask::Spell(8, &[Class::Warlock], &[]))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(17, "Mystic Arcanum", &[Choose(1, Ask::Spell(9, &[Class::Warlock], &[]))]),
        at(18, "Eldritch Invocations", &[Choose(1, Ask::OneOf(&INVOCATIONS))]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Eldritch Master", &[Uses(Just(1), Recharge::Long), InPlay(AtRest), InPlay(Restores(Refill::PactSlots))]),
    ],
    subclasses: &[
        (Subclass::TheFiend, &[
            at(1, "Expanded Spell List", &[Widens(&[Spell::BurningHands, Spell::Command, Spell::BlindnessDeafness, Spell::ScorchingRay, Spell::Fireball, Spell::StinkingCloud, Spell::FireShield, Spell::WallOfFire, Spell::FlameStrike, Spell::Hallow])]),
            at(1, "Dark One’s Blessing", &[Adds(PerLevel(1), &[Addend::Modifier(Cha)], Some(Unit::TemporaryHitPoints)), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Listed]))]),
            at(6, "Dark One’s Own Luck", &[Uses(Just(1), Recharge::Short), InPlay(Gives(Gain::Bonus, &[Term::Dice(d(1, 10))]))]),
            at(10, "Fiendish Resilience", &[]),
            at(14, "Hurl Through Hell", &[Uses(Just(1), Recharge::Long), InPlay(OnHit(Hits::Any, &[Term::Dice(d(10, 10))]))]),
        ]),
        (Subclass::TheHexblade, &[
            at(1, "Hex Warrior", &[Trains(&[MediumArmor, Shields, MartialWeapons]), AttacksWith(Cha)]),
        ]),
    ],
};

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

const BLADE: u16 = 37;
const CHAIN: u16 = 38;
const TOME: u16 = 39;

#[rustfmt::skip]
static BOONS: [Alternative; 3] = [
    option(BLADE, 3, at(3, "Pact of the Blade", &[Takes(Action), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing])])),
    option(CHAIN, 2, at(3, "Pact of the Chain", &[Grants(&[Spell::FindFamiliar]), InPlay(Spells(Terms::OnlyAsRituals))])),
    option(TOME, 2, at(3, "Pact of the Tome", &[Choose(3, Ask::Spell(0, &[], &[]))])),
];

#[rustfmt::skip]
static INVOCATIONS: [Alternative; 32] = [
    option(40, 3, at(2, "Agonizing Blast", &[Needs(Need::Knows(Spell::EldritchBlast)), PotentCantrips(&[Spell::EldritchBlast])])),
    option(41, 1, at(2, "Armor of Shadows", &[Grants(&[Spell::MageArmor]), Unarmored(13, None, Wearing::NoArmor), InPlay(Spells(Terms::AtWill))])),
    option(42, 1, at(2, "Beast Speech", &[Grants(&[Spell::SpeakWithAnimals]), InPlay(Spells(Terms::AtWill))])),
    option(43, 1, at(2, "Beguiling Influence", &[Skills(&[Deception, Persuasion])])),
    option(44, 2, at(2, "Devil’s Sight", &[Senses(Sense::DevilsSight, 120)])),
    option(45, 1, at(2, "Eldritch Sight", &[Grants(&[Spell::DetectMagic]), InPlay(Spells(Terms::AtWill))])),
    option(46, 1, at(2, "Eldritch Spear", &[Needs(Need::Knows(Spell::EldritchBlast)), Suits(&[Taste::Spells])])),
    option(47, 1, at(2, "Eyes of the Rune Keeper", &[])),
    option(48, 1, at(2, "Fiendish Vigor", &[Grants(&[Spell::FalseLife]), InPlay(Spells(Terms::AtWill))])),
    option(49, 0, at(2, "Gaze of Two Minds", &[Takes(Action)])),
    option(50, 2, at(2, "Mask of Many Faces", &[Grants(&[Spell::DisguiseSelf]), InPlay(Spells(Terms::AtWill))])),
    option(51, 2, at(2, "Misty Visions", &[Grants(&[Spell::SilentImage]), InPlay(Spells(Terms::AtWill))])),
    option(52, 2, at(2, "Repelling Blast", &[Needs(Need::Knows(Spell::EldritchBlast))])),
    option(53, 0, at(2, "Thief of Five Fates", &[Grants(&[Spell::Bane]), Uses(Just(1), Recharge::Long), InPlay(Spells(Terms::WithAPactSlot))])),
    option(54, 3, at(3, "Book of Ancient Secrets", &[Needs(Need::Took(TOME)), Choose(2, Ask::Ritual(&[])), InPlay(Spells(Terms::OnlyAsRituals)), InPlay(Rituals)])),
    option(55, 2, at(3, "Voice of the Chain Master", &[Needs(Need::Took(CHAIN))])),
    option(56, 1, at(5, "Mire the Mind", &[Grants(&[Spell::Slow]), Uses(Just(1), Recharge::Long), InPlay(Spells(Terms::WithAPactSlot))])),
    option(57, 1, at(5, "One with Shadows", &[Takes(Action)])),
    option(58, 0, at(5, "Sign of Ill Omen", &[Grants(&[Spell::BestowCurse]), Uses(Just(1), Recharge::Long), InPlay(Spells(Terms::WithAPactSlot))])),
    option(59, 3, at(5, "Thirsting Blade", &[Needs(Need::Took(BLADE)), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing]), Attacks(2)])),
    option(60, 0, at(7, "Bewitching Whispers", &[Grants(&[Spell::Compulsion]), Uses(Just(1), Recharge::Long), InPlay(Spells(Terms::WithAPactSlot))])),
    option(61, 1, at(7, "Dreadful Word", &[Grants(&[Spell::Confusion]), Uses(Just(1), Recharge::Long), InPlay(Spells(Terms::WithAPactSlot))])),
    option(62, 2, at(7, "Sculptor of Flesh", &[Grants(&[Spell::Polymorph]), Uses(Just(1), Recharge::Long), InPlay(Spells(Terms::WithAPactSlot))])),
    option(63, 2, at(9, "Ascendant Step", &[Grants(&[Spell::Levitate]), InPlay(Spells(Terms::AtWill))])),
    option(64, 1, at(9, "Minions of Chaos", &[Grants(&[Spell::ConjureElemental]), Uses(Just(1), Recharge::Long), InPlay(Spells(Terms::WithAPactSlot))])),
    option(65, 0, at(9, "Otherworldly Leap", &[Grants(&[Spell::Jump]), InPlay(Spells(Terms::AtWill))])),
    option(66, 1, at(9, "Whispers of the Grave", &[Grants(&[Spell::SpeakWithDead]), InPlay(Spells(Terms::AtWill))])),
    option(67, 3, at(12, "Lifedrinker", &[Needs(Need::Took(BLADE)), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing]), Counts(Modifier(Cha), Unit::Damage(DamageType::Necrotic)), InPlay(Always(&[Change::Damage(Hits::Melee, Term::Listed)]))])),
    option(68, 2, at(15, "Chains of Carceri", &[Needs(Need::Took(CHAIN)), Grants(&[Spell::HoldMonster]), InPlay(Spells(Terms::AtWill))])),
    option(69, 2, at(15, "Master of Myriad Forms", &[Grants(&[Spell::AlterSelf]), InPlay(Spells(Terms::AtWill))])),
    option(70, 2, at(15, "Visions of Distant Realms", &[Grants(&[Spell::ArcaneEye]), InPlay(Spells(Terms::AtWill))])),
    option(71, 2, at(15, "Witch Sight", &[])),
];
