//! The druid under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Int, Wis]), Trains(&[LightArmor, Shields, SimpleWeapons]), Tools(&[Tool::HerbalismKit]), Choose(2, Ask::Skill(SKILLS))],
    later: &[Trains(&[LightArmor, Shields])],
    kit: &[(Gear::ExplorersPack, 10), (Gear::DruidicFocusWoodenStaff, 5)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING)]),
        at(1, "Druidic", &[Speaks(&[Language::Druidic]), Grants(&[Spell::SpeakWithAnimals])]),
        at(1, "Primal Order", &[Choose(1, Ask::OneOf(&ORDERS))]),
        at(2, "Wild Shape", &[Takes(BonusAction), Uses(From(&[(2, 2), (6, 3), (17, 4)]), Recharge::OneShort), Shapes(FORMS), InPlay(While(&[Change::NoSpells])), InPlay(Gives(Gain::TemporaryHitPoints, &[Term::Number(PerLevel(1))]))]),
        at(2, "Wild Companion", &[Takes(Action), Grants(&[Spell::FindFamiliar]), InPlay(Spends("Wild Shape", 1))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Wild Resurgence", &[Tracks(Just(1), Recharge::Long)]),
        at(7, "Elemental Fury", &[Choose(1, Ask::OneOf(&FURIES))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(15, "Improved Elemental Fury", &[]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Beast Spells", &[InPlay(Always(&[Change::CastsInForm]))]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Archdruid", &[Tracks(Just(1), Recharge::Long)]),
    ],
    subclasses: &[
        (Subclass::CircleOfTheLand, &[
            at(3, "Circle of the Land Spells", &[Choose(1, Ask::OneOf(&LANDS))]),
            at(3, "Land’s Aid", &[Takes(Action), Rolls(&[(3, d(2, 6)), (10, d(3, 6)), (14, d(4, 6))]), InPlay(Spends("Wild Shape", 1)), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
            at(6, "Natural Recovery", &[Uses(Just(1), Recharge::Long), Counts(HalfLevel, Unit::SlotLevels), InPlay(AtRest), InPlay(Restores(Refill::SlotLevels)), AlsoTracks("Natural Recovery: free spell", Just(1), Recharge::Long)]),
            at(10, "Nature’s Ward", &[]),
            at(14, "Nature’s Sanctuary", &[Takes(Action), Takes(BonusAction), InPlay(Spends("Wild Shape", 1))]),
        ]),
    ],
};

const SKILLS: &[Skill] =
    &[AnimalHandling, Arcana, Insight, Medicine, Nature, Perception, Religion, Survival];

static CASTING: Casting = Casting {
    ability: Wis,
    list: Class::Druid,
    slots: Slots::Full,
    cantrips: &[(1, 2), (4, 3), (10, 4)],
    spells: Repertoire::Prepared(Prepared::Table([
        4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22,
    ])),
    schools: &[],
};

#[rustfmt::skip]
static ORDERS: [Alternative; 2] = [
    option(5, 2, at(1, "Magician", &[Choose(1, Ask::Spell(0, &[Class::Druid], &[])), SkillBonus(&[Arcana, Nature], Wis), Suits(&[Taste::Fists, Taste::Spells])])),
    option(6, 2, at(1, "Warden", &[Trains(&[MediumArmor, MartialWeapons]), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Bow, Taste::Spells])])),
];

#[rustfmt::skip]
static FURIES: [Alternative; 2] = [
    option(27, 3, at(7, "Potent Spellcasting", &[PotentCantrips(&[]), Suits(&[Taste::Spells])])),
    option(28, 2, at(7, "Primal Strike", &[Rolls(&[(7, d(1, 8)), (15, d(2, 8))]), Suits(&[Taste::GreatWeapon, Taste::SwordAndShield, Taste::TwoWeapons, Taste::Fencing, Taste::Bow, Taste::Fists]), InPlay(OnHit(Hits::Weapon, &[Term::Listed]))])),
];

#[rustfmt::skip]
static LANDS: [Alternative; 4] = [
    option(19, 2, at(3, "Arid Land", &[GrantsFrom(&[(3, &[Spell::Blur, Spell::BurningHands, Spell::FireBolt]), (5, &[Spell::Fireball]), (7, &[Spell::Blight]), (9, &[Spell::WallOfStone])])])),
    option(20, 2, at(3, "Polar Land", &[GrantsFrom(&[(3, &[Spell::FogCloud, Spell::HoldPerson, Spell::RayOfFrost]), (5, &[Spell::SleetStorm]), (7, &[Spell::IceStorm]), (9, &[Spell::ConeOfCold])])])),
    option(21, 2, at(3, "Temperate Land", &[GrantsFrom(&[(3, &[Spell::MistyStep, Spell::ShockingGrasp, Spell::Sleep]), (5, &[Spell::LightningBolt]), (7, &[Spell::FreedomOfMovement]), (9, &[Spell::TreeStride])])])),
    option(22, 2, at(3, "Tropical Land", &[GrantsFrom(&[(3, &[Spell::AcidSplash, Spell::RayOfSickness, Spell::Web]), (5, &[Spell::StinkingCloud]), (7, &[Spell::Polymorph]), (9, &[Spell::InsectPlague])])])),
];

#[rustfmt::skip]
const FORMS: &[(u8, Forms)] = &[
    (2, Forms { known: Some(4), challenge: Challenge::Quarter, movement: Movement::Swimming }),
    (4, Forms { known: Some(6), challenge: Challenge::Half, movement: Movement::Swimming }),
    (8, Forms { known: Some(8), challenge: Challenge::Whole(1), movement: Movement::Flying }),
];
