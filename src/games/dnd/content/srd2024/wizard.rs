//! The wizard under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Int, Wis]), Trains(&[SimpleWeapons]), Choose(2, Ask::Skill(SKILLS))],
    later: &[],
    kit: &[(Gear::ScholarsPack, 40), (Gear::ArcaneFocusStaff, 5), (Gear::Spellbook, 0)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING)]),
        at(1, "Ritual Adept", &[]),
        at(1, "Arcane Recovery", &[Uses(Just(1), Recharge::Long), Counts(HalfLevel, Unit::SlotLevels), InPlay(AtRest), InPlay(Restores(Refill::SlotLevels))]),
        at(2, "Scholar", &[Choose(1, Ask::Expertise(&[Arcana, History, Investigation, Medicine, Nature, Religion]))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Memorize Spell", &[]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(18, "Spell Mastery", &[Choose(1, Ask::FromBook(1)), Choose(1, Ask::FromBook(2)), InPlay(Spells(Terms::AtWill))]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Signature Spells", &[Tracks(Just(2), Recharge::Short), Uses(Just(1), Recharge::Short), Choose(2, Ask::FromBook(3))]),
    ],
    subclasses: &[
        (Subclass::Evoker, &[
            at(3, "Evocation Savant", &[Choose(2, Ask::Savant(School::Evocation))]),
            at(3, "Potent Cantrip", &[]),
            at(5, "Evocation Savant", &[Choose(1, Ask::Savant(School::Evocation))]),
            at(6, "Sculpt Spells", &[]),
            at(7, "Evocation Savant", &[Choose(1, Ask::Savant(School::Evocation))]),
            at(9, "Evocation Savant", &[Choose(1, Ask::Savant(School::Evocation))]),
            at(10, "Empowered Evocation", &[PotentCantrips(&[Spell::AcidSplash, Spell::FireBolt, Spell::RayOfFrost, Spell::ShockingGrasp]), InPlay(Always(&[Change::Empowers(School::Evocation, Int)]))]),
            at(11, "Evocation Savant", &[Choose(1, Ask::Savant(School::Evocation))]),
            at(13, "Evocation Savant", &[Choose(1, Ask::Savant(School::Evocation))]),
            at(14, "Overchannel", &[]),
            at(15, "Evocation Savant", &[Choose(1, Ask::Savant(School::Evocation))]),
            at(17, "Evocation Savant", &[Choose(1, Ask::Savant(School::Evocation))]),
        ]),
    ],
};

const SKILLS: &[Skill] = &[Arcana, History, Insight, Investigation, Medicine, Nature, Religion];

static CASTING: Casting = Casting {
    ability: Int,
    list: Class::Wizard,
    slots: Slots::Full,
    cantrips: &[(1, 3), (4, 4), (10, 5)],
    spells: Repertoire::Book(Prepared::Table([
        4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 18, 19, 21, 22, 23, 24, 25,
    ])),
    schools: &[],
};
