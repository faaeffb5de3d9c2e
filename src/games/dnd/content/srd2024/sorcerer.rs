//! The sorcerer under the 2024 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Training::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Con, Cha]), Trains(&[SimpleWeapons]), Choose(2, Ask::Skill(SKILLS))],
    later: &[],
    kit: &[(Gear::DungeoneersPack, 12), (Gear::ArcaneFocusCrystal, 10)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING)]),
        at(1, "Innate Sorcery", &[Takes(BonusAction), Uses(Just(2), Recharge::Long), InPlay(While(&[Change::SpellDc(1), Change::Advantage(Tests::Attacks(Hits::Spell))]))]),
        at(2, "Font of Magic", &[Takes(BonusAction), Uses(PerLevel(1), Recharge::Long), InPlay(TradesSlots)]),
        at(2, "Metamagic", &[Choose(2, Ask::OneOf(&METAMAGIC))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(5, "Sorcerous Restoration", &[Uses(Just(1), Recharge::Long), Counts(From(&[(5, 2), (6, 3), (8, 4), (10, 5), (12, 6), (14, 7), (16, 8), (18, 9), (20, 10)]), Unit::SorceryPoints), InPlay(AtRest), InPlay(Restores(Refill::Counter("Font of Magic", Term::Listed)))]),
        at(7, "Sorcery Incarnate", &[]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Metamagic", &[Choose(2, Ask::OneOf(&METAMAGIC))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(17, "Metamagic", &[Choose(2, Ask::OneOf(&METAMAGIC))]),
        at(19, "Epic Boon", &[Choose(1, Ask::Feat(FeatKind::EpicBoon))]),
        at(20, "Arcane Apotheosis", &[]),
    ],
    subclasses: &[
        (Subclass::DraconicSorcery, &[
            at(3, "Draconic Resilience", &[HitPoints(PerLevel(1)), Unarmored(10, Some(Cha), Wearing::NoArmor)]),
            at(3, "Draconic Spells", &[GrantsFrom(&[(3, &[Spell::AlterSelf, Spell::ChromaticOrb, Spell::Command, Spell::DragonsBreath]), (5, &[Spell::Fear, Spell::Fly]), (7, &[Spell::ArcaneEye, Spell::CharmMonster]), (9, &[Spell::LegendLore, Spell::SummonDragon])])]),
            at(6, "Elemental Affinity", &[Affinity, Choose(1, Ask::OneOf(&AFFINITIES))]),
            at(14, "Dragon Wings", &[Takes(BonusAction), Uses(Just(1), Recharge::Long)]),
            at(18, "Dragon Companion", &[Uses(Just(1), Recharge::Long), Grants(&[Spell::SummonDragon])]),
        ]),
    ],
};

const SKILLS: &[Skill] = &[Arcana, Deception, Insight, Intimidation, Persuasion, Religion];

static CASTING: Casting = Casting {
    ability: Cha,
    list: Class::Sorcerer,
    slots: Slots::Full,
    cantrips: &[(1, 4), (4, 5), (10, 6)],
    spells: Repertoire::Known([
        2, 4, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22,
    ]),
    schools: &[],
};

#[rustfmt::skip]
static METAMAGIC: [Alternative; 10] = [
    option(13, 2, at(2, "Careful Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(35, 1, at(2, "Distant Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(14, 2, at(2, "Empowered Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(36, 1, at(2, "Extended Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(15, 3, at(2, "Heightened Spell", &[InPlay(Spends("Font of Magic", 2))])),
    option(11, 3, at(2, "Quickened Spell", &[Takes(BonusAction), InPlay(Spends("Font of Magic", 2))])),
    option(37, 1, at(2, "Seeking Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(16, 2, at(2, "Subtle Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(38, 1, at(2, "Transmuted Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(12, 3, at(2, "Twinned Spell", &[InPlay(Spends("Font of Magic", 1))])),
];

#[rustfmt::skip]
static AFFINITIES: [Alternative; 5] = [
    option(42, 1, at(6, "Acid Affinity", &[Element(DamageType::Acid), InPlay(Always(&[Change::Resists(&[DamageType::Acid])]))])),
    option(40, 2, at(6, "Cold Affinity", &[Element(DamageType::Cold), InPlay(Always(&[Change::Resists(&[DamageType::Cold])]))])),
    option(39, 3, at(6, "Fire Affinity", &[Element(DamageType::Fire), InPlay(Always(&[Change::Resists(&[DamageType::Fire])]))])),
    option(41, 2, at(6, "Lightning Affinity", &[Element(DamageType::Lightning), InPlay(Always(&[Change::Resists(&[DamageType::Lightning])]))])),
    option(43, 1, at(6, "Poison Affinity", &[Element(DamageType::Poison), InPlay(Always(&[Change::Resists(&[DamageType::Poison])]))])),
];
