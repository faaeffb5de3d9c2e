//! The ranger's subclasses of the 2024 Player's Handbook. Appeals are model-labelled.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::BeastMaster, &[
        at(3, "Primal Companion", &[Takes(BonusAction), Takes(Action), Choose(1, Ask::OneOf(&BEASTS))]),
        at(7, "Exceptional Training", &[]),
        at(11, "Bestial Fury", &[]),
        at(15, "Share Spells", &[]),
    ]),
    (Subclass::FeyWanderer, &[
        at(3, "Dreadful Strikes", &[Rolls(&[(3, d(1, 4)), (11, d(1, 6))]), InPlay(OnHit(Hits::Weapon, &[Term::Listed]))]),
        at(3, "Fey Wanderer Spells", &[GrantsFrom(&[(3, &[Spell::CharmPerson]), (5, &[Spell::MistyStep]), (9, &[Spell::SummonFey]), (13, &[Spell::DimensionDoor]), (17, &[Spell::Mislead])])]),
        at(3, "Otherworldly Glamour", &[SkillBonus(&[Deception, Intimidation, Performance, Persuasion], Wis), Choose(1, Ask::Skill(&[Deception, Performance, Persuasion]))]),
        at(7, "Beguiling Twist", &[Takes(Reaction), SaveDc(Wis)]),
        at(11, "Fey Reinforcements", &[Uses(Just(1), Recharge::Long), Grants(&[Spell::SummonFey])]),
        at(15, "Misty Wanderer", &[Uses(Modifier(Wis), Recharge::Long), Grants(&[Spell::MistyStep])]),
    ]),
    (Subclass::GloomStalker, &[
        at(3, "Dread Ambusher", &[Initiative(Exactly(Wis)), Uses(Modifier(Wis), Recharge::Long), InPlay(OnHit(Hits::Weapon, &[Term::Listed])), Rolls(&[(3, d(2, 6)), (11, d(2, 8))])]),
        at(3, "Gloom Stalker Spells", &[GrantsFrom(&[(3, &[Spell::DisguiseSelf]), (5, &[Spell::RopeTrick]), (9, &[Spell::Fear]), (13, &[Spell::GreaterInvisibility]), (17, &[Spell::Seeming])])]),
        at(3, "Umbral Sight", &[SeesFurther(60)]),
        at(7, "Iron Mind", &[Saves(&[Wis])]),
        at(11, "Stalker’s Flurry", &[SaveDc(Wis)]),
        at(15, "Shadowy Dodge", &[Takes(Reaction)]),
    ]),
];

const BEAST_HIT_POINTS: &str = "Primal Companion: hit points";

/// 5, and 5 more for each level.
#[rustfmt::skip]
const STURDY_BEAST: Amount = From(&[(3, 20), (4, 25), (5, 30), (6, 35), (7, 40), (8, 45), (9, 50), (10, 55), (11, 60), (12, 65), (13, 70), (14, 75), (15, 80), (16, 85), (17, 90), (18, 95), (19, 100), (20, 105)]);

/// 4, and 4 more for each level.
#[rustfmt::skip]
const FLYING_BEAST: Amount = From(&[(3, 16), (4, 20), (5, 24), (6, 28), (7, 32), (8, 36), (9, 40), (10, 44), (11, 48), (12, 52), (13, 56), (14, 60), (15, 64), (16, 68), (17, 72), (18, 76), (19, 80), (20, 84)]);

#[rustfmt::skip]
static BEASTS: [Alternative; 3] = [
    option(400, 3, at(3, "Beast of the Land", &[Takes(BonusAction), Counts(STURDY_BEAST, Unit::HitPoints), AlsoTracks(BEAST_HIT_POINTS, STURDY_BEAST, Recharge::Long), InPlay(Gives(Gain::Damage, &[Term::Dice(d(1, 8)), Term::Number(Just(2)), Term::Number(Exactly(Wis))]))])),
    option(401, 0, at(3, "Beast of the Sea", &[Takes(BonusAction), Counts(STURDY_BEAST, Unit::HitPoints), AlsoTracks(BEAST_HIT_POINTS, STURDY_BEAST, Recharge::Long), InPlay(Gives(Gain::Damage, &[Term::Dice(d(1, 6)), Term::Number(Just(2)), Term::Number(Exactly(Wis))]))])),
    option(402, 2, at(3, "Beast of the Sky", &[Takes(BonusAction), Counts(FLYING_BEAST, Unit::HitPoints), AlsoTracks(BEAST_HIT_POINTS, FLYING_BEAST, Recharge::Long), InPlay(Gives(Gain::Damage, &[Term::Dice(d(1, 4)), Term::Number(Just(3)), Term::Number(Exactly(Wis))]))])),
];
