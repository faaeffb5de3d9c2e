//! The monk under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;
use Weapon::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Str, Dex]), Trains(&[SimpleWeapons]), Wields(&[Shortsword]), Choose(1, Ask::Tool(&[ToolKind::Artisan, ToolKind::Instrument])), Choose(2, Ask::Skill(&[Acrobatics, Athletics, History, Insight, Religion, Stealth]))],
    later: &[Trains(&[SimpleWeapons]), Wields(&[Shortsword])],
    kit: &[("Explorer’s Pack", 10)],
    features: &[
        at(1, "Unarmored Defense", &[Unarmored(10, Some(Wis), Wearing::NoArmorOrShield)]),
        at(1, "Martial Arts", &[MartialArts, UnarmedDie(&[(1, 4), (5, 6), (11, 8), (17, 10)]), Scales(&[(1, "d4"), (5, "d6"), (11, "d8"), (17, "d10")])]),
        at(2, "Ki", &[Uses(PerLevel(1), Rest::Short), SaveDc(Wis)]),
        at(2, "Flurry of Blows", &[]),
        at(2, "Patient Defense", &[]),
        at(2, "Step of the Wind", &[]),
        at(2, "Unarmored Movement", &[Speed(From(&[(2, 10), (6, 15), (10, 20), (14, 25), (18, 30)]), Wearing::NoArmorOrShield)]),
        at(3, "Deflect Missiles", &[Counts(PerLevel(1), "+ 1d10 + DEX")]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(4, "Slow Fall", &[Counts(PerLevel(5), "less damage")]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(5, "Stunning Strike", &[]),
        at(6, "Ki-Empowered Strikes", &[]),
        at(7, "Evasion", &[]),
        at(7, "Stillness of Mind", &[]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Purity of Body", &[]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(13, "Tongue of the Sun and Moon", &[]),
        at(14, "Diamond Soul", &[Saves(&[Str, Dex, Con, Int, Wis, Cha])]),
        at(15, "Timeless Body", &[]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Empty Body", &[]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Perfect Self", &[]),
    ],
    subclasses: &[
        (Subclass::WayOfTheOpenHand, &[
            at(3, "Open Hand Technique", &[]),
            at(6, "Wholeness of Body", &[Uses(Just(1), Rest::Long), Counts(PerLevel(3), "hit points")]),
            at(11, "Tranquility", &[SaveDc(Wis)]),
            at(17, "Quivering Palm", &[]),
        ]),
        (Subclass::WayOfMercy, &[
            at(3, "Implements of Mercy", &[Skills(&[Insight, Medicine]), Tools(&[Tool::HerbalismKit])]),
        ]),
        (Subclass::WayOfTheAscendantDragon, &[
            at(3, "Draconic Disciple", &[Speaks(&[Language::Draconic])]),
            at(17, "Ascendant Aspect", &[Sense("Blindsight", 10)]),
        ]),
        (Subclass::WayOfTheDrunkenMaster, &[
            at(3, "Bonus Proficiencies", &[Skills(&[Performance]), Tools(&[Tool::BrewersSupplies])]),
        ]),
        (Subclass::WayOfTheKensei, &[
            at(3, "Path of the Kensei", &[Choose(1, Ask::OneOf(&KENSEI_MELEE)), Choose(1, Ask::OneOf(&KENSEI_RANGED)), Choose(1, Ask::OneOf(&BRUSHES))]),
            at(6, "Path of the Kensei", &[Choose(1, Ask::OneOf(&KENSEI_WEAPONS))]),
            at(11, "Path of the Kensei", &[Choose(1, Ask::OneOf(&KENSEI_WEAPONS))]),
            at(17, "Path of the Kensei", &[Choose(1, Ask::OneOf(&KENSEI_WEAPONS))]),
        ]),
    ],
};

#[rustfmt::skip]
const BATTLEAXE: Alternative = option(113, 0, at(3, "Kensei Weapon: Battleaxe", &[Wields(&[Battleaxe])]));
#[rustfmt::skip]
const FLAIL: Alternative = option(114, 0, at(3, "Kensei Weapon: Flail", &[Wields(&[Flail])]));
#[rustfmt::skip]
const LONGSWORD: Alternative = option(115, 1, at(3, "Kensei Weapon: Longsword", &[Wields(&[Longsword])]));
#[rustfmt::skip]
const MORNINGSTAR: Alternative = option(116, 0, at(3, "Kensei Weapon: Morningstar", &[Wields(&[Morningstar])]));
#[rustfmt::skip]
const RAPIER: Alternative = option(117, 3, at(3, "Kensei Weapon: Rapier", &[Wields(&[Rapier])]));
#[rustfmt::skip]
const SCIMITAR: Alternative = option(118, 1, at(3, "Kensei Weapon: Scimitar", &[Wields(&[Scimitar])]));
#[rustfmt::skip]
const TRIDENT: Alternative = option(119, 0, at(3, "Kensei Weapon: Trident", &[Wields(&[Trident])]));
#[rustfmt::skip]
const WAR_PICK: Alternative = option(120, 0, at(3, "Kensei Weapon: War Pick", &[Wields(&[WarPick])]));
#[rustfmt::skip]
const WARHAMMER: Alternative = option(121, 0, at(3, "Kensei Weapon: Warhammer", &[Wields(&[Warhammer])]));
#[rustfmt::skip]
const WHIP: Alternative = option(122, 1, at(3, "Kensei Weapon: Whip", &[Wields(&[Whip])]));
#[rustfmt::skip]
const BLOWGUN: Alternative = option(123, 0, at(3, "Kensei Weapon: Blowgun", &[Wields(&[Blowgun])]));
#[rustfmt::skip]
const HAND_CROSSBOW: Alternative = option(124, 1, at(3, "Kensei Weapon: Hand Crossbow", &[Wields(&[HandCrossbow])]));
#[rustfmt::skip]
const LONGBOW: Alternative = option(125, 3, at(3, "Kensei Weapon: Longbow", &[Wields(&[Longbow])]));

#[rustfmt::skip]
static KENSEI_MELEE: [Alternative; 10] = [BATTLEAXE, FLAIL, LONGSWORD, MORNINGSTAR, RAPIER, SCIMITAR, TRIDENT, WAR_PICK, WARHAMMER, WHIP];

#[rustfmt::skip]
static KENSEI_RANGED: [Alternative; 3] = [BLOWGUN, HAND_CROSSBOW, LONGBOW];

#[rustfmt::skip]
static KENSEI_WEAPONS: [Alternative; 13] = [BATTLEAXE, FLAIL, LONGSWORD, MORNINGSTAR, RAPIER, SCIMITAR, TRIDENT, WAR_PICK, WARHAMMER, WHIP, BLOWGUN, HAND_CROSSBOW, LONGBOW];

#[rustfmt::skip]
static BRUSHES: [Alternative; 2] = [
    option(126, 2, at(3, "Way of the Brush: Calligraphy", &[Tools(&[Tool::CalligraphersSupplies])])),
    option(127, 2, at(3, "Way of the Brush: Painting", &[Tools(&[Tool::PaintersSupplies])])),
];
