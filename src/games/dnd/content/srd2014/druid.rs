//! The druid under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;
use Weapon::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Int, Wis]), Trains(&[LightArmor, MediumArmor, Shields]), Wields(&[Club, Dagger, Dart, Javelin, Mace, Quarterstaff, Scimitar, Sickle, Sling, Spear]), Tools(&[Tool::HerbalismKit]), Choose(2, Ask::Skill(&[AnimalHandling, Arcana, Insight, Medicine, Nature, Perception, Religion, Survival]))],
    later: &[Trains(&[LightArmor, MediumArmor, Shields])],
    kit: &[(Gear::ExplorersPack, 10), (Gear::DruidicFocusSprigOfMistletoe, 1)],
    features: &[
        at(1, "Druidic", &[Speaks(&[Language::Druidic])]),
        at(1, "Spellcasting", &[Casts(&CASTING), InPlay(Rituals)]),
        at(2, "Wild Shape", &[Takes(Action), Uses(Just(2), Recharge::Short), Shapes(FORMS), InPlay(While(&[Change::NoSpells]))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Timeless Body", &[]),
        at(18, "Beast Spells", &[InPlay(Always(&[Change::CastsInForm]))]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Wild Shape", &[Unlimited]),
        at(20, "Archdruid", &[]),
    ],
    subclasses: &[
        (Subclass::CircleOfTheLand, &[
            at(2, "Bonus Cantrip", &[Choose(1, Ask::Spell(0, &[Class::Druid], &[]))]),
            at(2, "Natural Recovery", &[Uses(Just(1), Recharge::Long), Counts(HalfLevel, Unit::SlotLevels), InPlay(AtRest), InPlay(Restores(Refill::SlotLevels))]),
            at(3, "Circle Spells", &[Choose(1, Ask::OneOf(LANDS))]),
            at(6, "Land’s Stride", &[]),
            at(10, "Nature’s Ward", &[]),
            at(14, "Nature’s Sanctuary", &[SaveDc(Wis)]),
        ]),
        (Subclass::CircleOfTheShepherd, &[
            at(2, "Speech of the Woods", &[Speaks(&[Language::Sylvan])]),
        ]),
    ],
};

static CASTING: Casting = Casting {
    ability: Wis,
    list: Class::Druid,
    slots: Slots::Full,
    cantrips: &[(1, 2), (4, 3), (10, 4)],
    spells: Repertoire::Prepared(Prepared::ModifierPlusLevelOver(1)),
    schools: &[],
};

#[rustfmt::skip]
static LANDS: &[Alternative] = &[
    option(93, 2, at(3, "Circle Land: Arctic", &[GrantsFrom(&[(3, &[Spell::HoldPerson, Spell::SpikeGrowth]), (5, &[Spell::SleetStorm, Spell::Slow]), (7, &[Spell::FreedomOfMovement, Spell::IceStorm]), (9, &[Spell::CommuneWithNature, Spell::ConeOfCold])])])),
    option(94, 3, at(3, "Circle Land: Coast", &[GrantsFrom(&[(3, &[Spell::MirrorImage, Spell::MistyStep]), (5, &[Spell::WaterBreathing, Spell::WaterWalk]), (7, &[Spell::ControlWater, Spell::FreedomOfMovement]), (9, &[Spell::ConjureElemental, Spell::Scrying])])])),
    #[cfg(books)]
    crate::games::dnd::content::books::UNDERDARK,
    option(95, 1, at(3, "Circle Land: Desert", &[GrantsFrom(&[(3, &[Spell::Blur, Spell::Silence]), (5, &[Spell::CreateFoodAndWater, Spell::ProtectionFromEnergy]), (7, &[Spell::Blight, Spell::HallucinatoryTerrain]), (9, &[Spell::InsectPlague, Spell::WallOfStone])])])),
    option(96, 2, at(3, "Circle Land: Forest", &[GrantsFrom(&[(3, &[Spell::Barkskin, Spell::SpiderClimb]), (5, &[Spell::CallLightning, Spell::PlantGrowth]), (7, &[Spell::Divination, Spell::FreedomOfMovement]), (9, &[Spell::CommuneWithNature, Spell::TreeStride])])])),
    option(97, 3, at(3, "Circle Land: Grassland", &[GrantsFrom(&[(3, &[Spell::Invisibility, Spell::PassWithoutTrace]), (5, &[Spell::Daylight, Spell::Haste]), (7, &[Spell::Divination, Spell::FreedomOfMovement]), (9, &[Spell::Dream, Spell::InsectPlague])])])),
    option(98, 3, at(3, "Circle Land: Mountain", &[GrantsFrom(&[(3, &[Spell::SpiderClimb, Spell::SpikeGrowth]), (5, &[Spell::LightningBolt, Spell::MeldIntoStone]), (7, &[Spell::StoneShape, Spell::Stoneskin]), (9, &[Spell::Passwall, Spell::WallOfStone])])])),
    option(99, 1, at(3, "Circle Land: Swamp", &[GrantsFrom(&[(3, &[Spell::AcidArrow, Spell::Darkness]), (5, &[Spell::WaterWalk, Spell::StinkingCloud]), (7, &[Spell::FreedomOfMovement, Spell::LocateCreature]), (9, &[Spell::InsectPlague, Spell::Scrying])])])),
];

#[rustfmt::skip]
const FORMS: &[(u8, Forms)] = &[
    (2, Forms { known: None, challenge: Challenge::Quarter, movement: Movement::Walking }),
    (4, Forms { known: None, challenge: Challenge::Half, movement: Movement::Swimming }),
    (8, Forms { known: None, challenge: Challenge::Whole(1), movement: Movement::Flying }),
];
