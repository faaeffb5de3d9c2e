//! The wizard under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;
use Weapon::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Int, Wis]), Wields(&[Dagger, Dart, LightCrossbow, Quarterstaff, Sling]), Choose(2, Ask::Skill(&[Arcana, History, Insight, Investigation, Medicine, Religion]))],
    later: &[],
    kit: &[(Gear::ScholarsPack, 40), (Gear::ArcaneFocusWand, 10), (Gear::Spellbook, 0)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING), InPlay(Rituals)]),
        at(1, "Arcane Recovery", &[Uses(Just(1), Recharge::Long), Counts(HalfLevel, Unit::SlotLevels), InPlay(AtRest), InPlay(Restores(Refill::SlotLevels))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Spell Mastery", &[Choose(1, Ask::FromBook(1)), Choose(1, Ask::FromBook(2)), InPlay(Spells(Terms::AtWill))]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Signature Spells", &[Tracks(Just(2), Recharge::Short), Uses(Just(1), Recharge::Short), Choose(2, Ask::FromBook(3))]),
    ],
    subclasses: &[
        (Subclass::SchoolOfEvocation, &[
            at(2, "Evocation Savant", &[]),
            at(2, "Sculpt Spells", &[]),
            at(6, "Potent Cantrip", &[]),
            at(10, "Empowered Evocation", &[PotentCantrips(&[Spell::FireBolt, Spell::RayOfFrost, Spell::ShockingGrasp]), InPlay(Always(&[Change::Empowers(School::Evocation, Int)]))]),
            at(14, "Overchannel", &[]),
        ]),
        (Subclass::Bladesinging, &[
            at(2, "Training in War and Song", &[Trains(&[LightArmor]), Skills(&[Performance]), Choose(1, Ask::OneOf(&BLADES))]),
            at(6, "Extra Attack", &[Attacks(2)]),
        ]),
        (Subclass::ChronurgyMagic, &[
            at(2, "Temporal Awareness", &[Initiative(Exactly(Int))]),
        ]),
        (Subclass::WarMagic, &[
            at(2, "Tactical Wit", &[Initiative(Exactly(Int))]),
        ]),
    ],
};

static CASTING: Casting = Casting {
    ability: Int,
    list: Class::Wizard,
    slots: Slots::Full,
    cantrips: &[(1, 3), (4, 4), (10, 5)],
    spells: Repertoire::Book(Prepared::ModifierPlusLevelOver(1)),
    schools: &[],
};

#[rustfmt::skip]
static BLADES: [Alternative; 11] = [
    option(100, 0, at(2, "Weapon Training: Battleaxe", &[Wields(&[Battleaxe])])),
    option(101, 0, at(2, "Weapon Training: Flail", &[Wields(&[Flail])])),
    option(102, 0, at(2, "Weapon Training: Longsword", &[Wields(&[Longsword])])),
    option(103, 0, at(2, "Weapon Training: Morningstar", &[Wields(&[Morningstar])])),
    option(104, 3, at(2, "Weapon Training: Rapier", &[Wields(&[Rapier])])),
    option(105, 1, at(2, "Weapon Training: Scimitar", &[Wields(&[Scimitar])])),
    option(106, 1, at(2, "Weapon Training: Shortsword", &[Wields(&[Shortsword])])),
    option(107, 0, at(2, "Weapon Training: Trident", &[Wields(&[Trident])])),
    option(108, 0, at(2, "Weapon Training: War Pick", &[Wields(&[WarPick])])),
    option(109, 0, at(2, "Weapon Training: Warhammer", &[Wields(&[Warhammer])])),
    option(110, 0, at(2, "Weapon Training: Whip", &[Wields(&[Whip])])),
];
