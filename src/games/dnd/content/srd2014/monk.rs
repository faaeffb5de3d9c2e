//! The monk under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;
use Weapon::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Str, Dex]), Trains(&[SimpleWeapons]), Wields(&[Shortsword]), Choose(1, Ask::Tool(&[ToolKind::Artisan, ToolKind::Instrument])), Choose(2, Ask::Skill(&[Acrobatics, Athletics, History, Insight, Religion, Stealth]))],
    later: &[Trains(&[SimpleWeapons]), Wields(&[Shortsword])],
    kit: &[(Gear::ExplorersPack, 10)],
    features: &[
        at(1, "Unarmored Defense", &[Unique, Unarmored(10, Some(Wis), Wearing::NoArmorOrShield)]),
        at(1, "Martial Arts", &[Takes(BonusAction), MartialArts, UnarmedDie(MARTIAL_ARTS_DIE), Die(MARTIAL_ARTS_DIE), InPlay(Strikes(Just(1)))]),
        at(2, "Ki", &[Uses(PerLevel(1), Recharge::Short), SaveDc(Wis)]),
        at(2, "Flurry of Blows", &[Takes(BonusAction), InPlay(Spends("Ki", 1)), InPlay(Strikes(Just(2)))]),
        at(2, "Patient Defense", &[Takes(BonusAction), InPlay(Spends("Ki", 1))]),
        at(2, "Step of the Wind", &[Takes(BonusAction), InPlay(Spends("Ki", 1))]),
        at(2, "Unarmored Movement", &[Speed(From(&[(2, 10), (6, 15), (10, 20), (14, 25), (18, 30)]), Wearing::NoArmorOrShield)]),
        at(3, "Deflect Missiles", &[Takes(Reaction), Adds(PerLevel(1), &[Addend::Dice(d(1, 10)), Addend::Modifier(Dex)], None), InPlay(Gives(Gain::LessDamage, &[Term::Listed]))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(4, "Slow Fall", &[Takes(Reaction), Counts(PerLevel(5), Unit::LessDamage)]),
        at(5, "Extra Attack", &[Attacks(2)]),
        at(5, "Stunning Strike", &[InPlay(Spends("Ki", 1)), InPlay(OnHit(Hits::Melee, &[]))]),
        at(6, "Ki-Empowered Strikes", &[]),
        at(7, "Evasion", &[]),
        at(7, "Stillness of Mind", &[Takes(Action)]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Purity of Body", &[]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(13, "Tongue of the Sun and Moon", &[]),
        at(14, "Diamond Soul", &[Saves(&[Str, Dex, Con, Int, Wis, Cha]), InPlay(Spends("Ki", 1))]),
        at(15, "Timeless Body", &[]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Empty Body", &[Takes(Action), InPlay(Spends("Ki", 4)), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any)), Change::ResistsAll]))]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Perfect Self", &[]),
    ],
    subclasses: &[
        (Subclass::WayOfTheOpenHand, &[
            at(3, "Open Hand Technique", &[]),
            at(6, "Wholeness of Body", &[Takes(Action), Uses(Just(1), Recharge::Long), Counts(PerLevel(3), Unit::HitPoints), InPlay(Gives(Gain::OwnHealing, &[Term::Listed]))]),
            at(11, "Tranquility", &[SaveDc(Wis)]),
            at(17, "Quivering Palm", &[Takes(Action), InPlay(Spends("Ki", 3)), InPlay(OnHit(Hits::Melee, &[]))]),
        ]),
        (Subclass::WayOfMercy, &[
            at(3, "Implements of Mercy", &[Skills(&[Insight, Medicine]), Tools(&[Tool::HerbalismKit])]),
        ]),
        (Subclass::WayOfTheAscendantDragon, &[
            at(3, "Draconic Disciple", &[Speaks(&[Language::Draconic])]),
            at(17, "Ascendant Aspect", &[Senses(Sense::Blindsight, 10)]),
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

const MARTIAL_ARTS_DIE: &[(u8, i8)] = &[(1, 4), (5, 6), (11, 8), (17, 10)];

const BATTLEAXE: Alternative =
    option(113, 0, at(3, "Kensei Weapon: Battleaxe", &[Wields(&[Battleaxe])]));
const FLAIL: Alternative = option(114, 0, at(3, "Kensei Weapon: Flail", &[Wields(&[Flail])]));
const LONGSWORD: Alternative =
    option(115, 1, at(3, "Kensei Weapon: Longsword", &[Wields(&[Longsword])]));
const MORNINGSTAR: Alternative =
    option(116, 0, at(3, "Kensei Weapon: Morningstar", &[Wields(&[Morningstar])]));
const RAPIER: Alternative = option(117, 3, at(3, "Kensei Weapon: Rapier", &[Wields(&[Rapier])]));
const SCIMITAR: Alternative =
    option(118, 1, at(3, "Kensei Weapon: Scimitar", &[Wields(&[Scimitar])]));
const TRIDENT: Alternative = option(119, 0, at(3, "Kensei Weapon: Trident", &[Wields(&[Trident])]));
const WAR_PICK: Alternative =
    option(120, 0, at(3, "Kensei Weapon: War Pick", &[Wields(&[WarPick])]));
const WARHAMMER: Alternative =
    option(121, 0, at(3, "Kensei Weapon: Warhammer", &[Wields(&[Warhammer])]));
const WHIP: Alternative = option(122, 1, at(3, "Kensei Weapon: Whip", &[Wields(&[Whip])]));
const BLOWGUN: Alternative = option(123, 0, at(3, "Kensei Weapon: Blowgun", &[Wields(&[Blowgun])]));
const HAND_CROSSBOW: Alternative =
    option(124, 1, at(3, "Kensei Weapon: Hand Crossbow", &[Wields(&[HandCrossbow])]));
const LONGBOW: Alternative = option(125, 3, at(3, "Kensei Weapon: Longbow", &[Wields(&[Longbow])]));

static KENSEI_MELEE: [Alternative; 10] = [
    BATTLEAXE,
    FLAIL,
    LONGSWORD,
    MORNINGSTAR,
    RAPIER,
    SCIMITAR,
    TRIDENT,
    WAR_PICK,
    WARHAMMER,
    WHIP,
];

static KENSEI_RANGED: [Alternative; 3] = [BLOWGUN, HAND_CROSSBOW, LONGBOW];

static KENSEI_WEAPONS: [Alternative; 13] = [
    BATTLEAXE,
    FLAIL,
    LONGSWORD,
    MORNINGSTAR,
    RAPIER,
    SCIMITAR,
    TRIDENT,
    WAR_PICK,
    WARHAMMER,
    WHIP,
    BLOWGUN,
    HAND_CROSSBOW,
    LONGBOW,
];

#[rustfmt::skip]
static BRUSHES: [Alternative; 2] = [
    option(126, 2, at(3, "Way of the Brush: Calligraphy", &[Tools(&[Tool::CalligraphersSupplies])])),
    option(127, 2, at(3, "Way of the Brush: Painting", &[Tools(&[Tool::PaintersSupplies])])),
];
