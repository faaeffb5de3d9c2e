//! The sorcerer under the 2014 rules.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;
use Weapon::*;

#[rustfmt::skip]
pub(super) static TABLE: ClassTable = ClassTable {
    first: &[Saves(&[Con, Cha]), Wields(&[Dagger, Dart, LightCrossbow, Quarterstaff, Sling]), Choose(2, Ask::Skill(&[Arcana, Deception, Insight, Intimidation, Persuasion, Religion]))],
    later: &[],
    kit: &[(Gear::ExplorersPack, 10), (Gear::ArcaneFocusCrystal, 10)],
    features: &[
        at(1, "Spellcasting", &[Casts(&CASTING)]),
        at(2, "Font of Magic", &[Uses(PerLevel(1), Recharge::Long)]),
        at(2, "Flexible Casting", &[Takes(BonusAction), InPlay(Spends("Font of Magic", 1)), InPlay(TradesSlots)]),
        at(3, "Metamagic", &[Choose(2, Ask::OneOf(&METAMAGIC))]),
        at(4, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(8, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(10, "Metamagic", &[Choose(1, Ask::OneOf(&METAMAGIC))]),
        at(12, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(16, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(17, "Metamagic", &[Choose(1, Ask::OneOf(&METAMAGIC))]),
        at(19, "Ability Score Improvement", &[Choose(1, Ask::Feat(FeatKind::General))]),
        at(20, "Sorcerous Restoration", &[InPlay(AfterRest(Rest::Short, Refill::Counter("Font of Magic", Term::Number(Just(4)))))]),
    ],
    subclasses: &[
        (Subclass::DraconicBloodline, &[
            at(1, "Dragon Ancestor", &[Speaks(&[Language::Draconic]), Choose(1, Ask::OneOf(&ANCESTORS))]),
            at(1, "Draconic Resilience", &[HitPoints(PerLevel(1)), Unarmored(13, None, Wearing::NoArmor)]),
            at(6, "Elemental Affinity", &[Affinity]),
            at(14, "Dragon Wings", &[Takes(BonusAction)]),
            at(18, "Draconic Presence", &[Takes(Action), SaveDc(Cha), InPlay(Spends("Font of Magic", 5))]),
        ]),
        (Subclass::DivineSoul, &[
            at(1, "Divine Magic", &[WidensTo(&[Class::Cleric])]),
        ]),
        (Subclass::ShadowMagic, &[
            at(1, "Eyes of the Dark", &[Senses(Sense::Darkvision, 120), GrantsFrom(&[(3, &[Spell::Darkness])])]),
        ]),
        (Subclass::StormSorcery, &[
            at(1, "Wind Speaker", &[Speaks(&[Language::Primordial])]),
        ]),
    ],
};

static CASTING: Casting = Casting {
    ability: Cha,
    list: Class::Sorcerer,
    slots: Slots::Full,
    cantrips: &[(1, 4), (4, 5), (10, 6)],
    spells: Repertoire::Known([
        2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 15,
    ]),
    schools: &[],
};

#[rustfmt::skip]
static METAMAGIC: [Alternative; 8] = [
    option(29, 2, at(3, "Careful Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(30, 1, at(3, "Distant Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(31, 2, at(3, "Empowered Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(32, 1, at(3, "Extended Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(33, 2, at(3, "Heightened Spell", &[InPlay(Spends("Font of Magic", 3))])),
    option(34, 3, at(3, "Quickened Spell", &[Takes(BonusAction), InPlay(Spends("Font of Magic", 2))])),
    option(35, 2, at(3, "Subtle Spell", &[InPlay(Spends("Font of Magic", 1))])),
    option(36, 3, at(3, "Twinned Spell", &[InPlay(Spends("Font of Magic", 1))])),
];

#[rustfmt::skip]
static ANCESTORS: [Alternative; 10] = [
    option(83, 1, at(1, "Black Dragon Ancestor", &[Element(DamageType::Acid)])),
    option(84, 2, at(1, "Blue Dragon Ancestor", &[Element(DamageType::Lightning)])),
    option(85, 3, at(1, "Brass Dragon Ancestor", &[Element(DamageType::Fire)])),
    option(86, 2, at(1, "Bronze Dragon Ancestor", &[Element(DamageType::Lightning)])),
    option(87, 1, at(1, "Copper Dragon Ancestor", &[Element(DamageType::Acid)])),
    option(88, 3, at(1, "Gold Dragon Ancestor", &[Element(DamageType::Fire)])),
    option(89, 0, at(1, "Green Dragon Ancestor", &[Element(DamageType::Poison)])),
    option(90, 3, at(1, "Red Dragon Ancestor", &[Element(DamageType::Fire)])),
    option(91, 2, at(1, "Silver Dragon Ancestor", &[Element(DamageType::Cold)])),
    option(92, 2, at(1, "White Dragon Ancestor", &[Element(DamageType::Cold)])),
];
