//! The bard's subclasses of the 2024 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;
use Training::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::CollegeOfDance, &[
        at(3, "Dazzling Footwork", &[Unarmored(10, Some(Cha), Wearing::NoArmorOrShield), NimbleFists, UnarmedDie(&[(3, 6), (5, 8), (10, 10), (15, 12)])]),
        at(3, "Agile Strikes", &[InPlay(Strikes(Just(1)))]),
        at(6, "Inspiring Movement", &[Takes(Reaction), InPlay(Spends("Bardic Inspiration", 1))]),
        at(6, "Tandem Footwork", &[InPlay(Spends("Bardic Inspiration", 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf("Bardic Inspiration")]))]),
        at(14, "Leading Evasion", &[]),
    ]),
    (Subclass::CollegeOfGlamour, &[
        at(3, "Beguiling Magic", &[Uses(Just(1), Recharge::Long), SaveDc(Cha)]),
        // A row of their own, or the use above would pay for casting them.
        at(3, "Beguiling Magic Spells", &[Unlisted, Grants(&[Spell::CharmPerson, Spell::MirrorImage])]),
        at(3, "Mantle of Inspiration", &[Takes(BonusAction), Counts(Modifier(Cha), Unit::Targets), InPlay(Spends("Bardic Inspiration", 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf("Bardic Inspiration")]))]),
        at(6, "Mantle of Majesty", &[Takes(BonusAction), Uses(Just(1), Recharge::Long), Grants(&[Spell::Command])]),
        at(14, "Unbreakable Majesty", &[Takes(BonusAction), Uses(Just(1), Recharge::Short), SaveDc(Cha), InPlay(While(&[]))]),
    ]),
    (Subclass::CollegeOfValor, &[
        at(3, "Combat Inspiration", &[]),
        at(3, "Martial Training", &[Trains(&[MediumArmor, Shields, MartialWeapons])]),
        at(6, "Extra Attack", &[Attacks(2)]),
        at(14, "Battle Magic", &[Takes(BonusAction)]),
    ]),
];
