//! The barbarian's subclasses of the 2014 Player's Handbook. Appeals are model-labelled.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::PathOfTheTotemWarrior, &[
        at(3, "Spirit Seeker", &[Grants(&[Spell::BeastSense, Spell::SpeakWithAnimals]), InPlay(Spells(Terms::OnlyAsRituals))]),
        at(3, "Totem Spirit", &[Choose(1, Ask::OneOf(&SPIRITS))]),
        at(6, "Aspect of the Beast", &[Choose(1, Ask::OneOf(&ASPECTS))]),
        at(10, "Spirit Walker", &[Grants(&[Spell::CommuneWithNature]), InPlay(Spells(Terms::OnlyAsRituals))]),
        at(14, "Totemic Attunement", &[Choose(1, Ask::OneOf(&ATTUNEMENTS))]),
    ]),
];

#[rustfmt::skip]
static SPIRITS: [Alternative; 3] = [
    option(420, 3, at(3, "Totem Spirit: Bear", &[InPlay(Always(&[Change::Resists(ALL_BUT_PSYCHIC)])), InPlay(During("Rage"))])),
    option(421, 1, at(3, "Totem Spirit: Eagle", &[Takes(BonusAction)])),
    option(422, 2, at(3, "Totem Spirit: Wolf", &[])),
];

#[rustfmt::skip]
static ASPECTS: [Alternative; 3] = [
    option(423, 2, at(6, "Aspect of the Beast: Bear", &[])),
    option(424, 3, at(6, "Aspect of the Beast: Eagle", &[])),
    option(425, 1, at(6, "Aspect of the Beast: Wolf", &[])),
];

#[rustfmt::skip]
static ATTUNEMENTS: [Alternative; 3] = [
    option(426, 3, at(14, "Totemic Attunement: Bear", &[])),
    option(427, 2, at(14, "Totemic Attunement: Eagle", &[])),
    option(428, 2, at(14, "Totemic Attunement: Wolf", &[Takes(BonusAction), InPlay(OnHit(Hits::Melee, &[])), InPlay(During("Rage"))])),
];

#[rustfmt::skip]
const ALL_BUT_PSYCHIC: &[DamageType] = &[DamageType::Bludgeoning, DamageType::Piercing, DamageType::Slashing, DamageType::Acid, DamageType::Cold, DamageType::Fire, DamageType::Force, DamageType::Lightning, DamageType::Necrotic, DamageType::Poison, DamageType::Radiant, DamageType::Thunder];
