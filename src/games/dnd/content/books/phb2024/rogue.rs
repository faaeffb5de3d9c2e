//! The rogue's subclasses of the 2024 Player's Handbook.

use super::THIRD_CASTER;
use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::ArcaneTrickster, &[
        at(3, "Spellcasting", &[Casts(&THIRD_CASTER), Grants(&[Spell::MageHand])]),
        at(3, "Mage Hand Legerdemain", &[Takes(BonusAction)]),
        at(9, "Magical Ambush", &[]),
        at(13, "Versatile Trickster", &[]),
        at(17, "Spell Thief", &[Takes(Reaction), Uses(Just(1), Recharge::Long), SaveDc(Int)]),
    ]),
    (Subclass::Assassin, &[
        at(3, "Assassinate", &[Counts(PerLevel(1), Unit::ExtraDamage), InPlay(Always(&[Change::Advantage(Tests::Initiative)])), InPlay(OnHit(Hits::FinesseOrRanged, &[Term::Listed]))]),
        at(3, "Assassin’s Tools", &[Tools(&[Tool::DisguiseKit, Tool::PoisonersKit])]),
        at(9, "Infiltration Expertise", &[]),
        at(13, "Envenom Weapons", &[Rolls(&[(13, d(2, 6))]), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
        at(17, "Death Strike", &[SaveDc(Dex), InPlay(OnHit(Hits::FinesseOrRanged, &[]))]),
    ]),
    (Subclass::Soulknife, &[
        at(3, PSIONIC_POWER, &[Uses(From(&[(3, 4), (5, 6), (9, 8), (13, 10), (17, 12)]), Recharge::OneShort), Die(&[(3, 6), (5, 8), (11, 10), (17, 12)])]),
        at(3, "Psi-Bolstered Knack", &[InPlay(Spends(PSIONIC_POWER, 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf(PSIONIC_POWER)]))]),
        at(3, "Psychic Whispers", &[Takes(Action), Counts(Proficiency, Unit::Targets), AlsoTracks("Psychic Whispers: free use", Just(1), Recharge::Long), InPlay(Spends(PSIONIC_POWER, 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf(PSIONIC_POWER)]))]),
        at(3, "Psychic Blades", &[Strike(attack("Psychic Blade", d(1, 6), DamageType::Psychic, &[Str, Dex]).thrown(60, 120))]),
        at(3, "Second Psychic Blade", &[Unlisted, Strike(attack("Second Psychic Blade", d(1, 4), DamageType::Psychic, &[Str, Dex]).thrown(60, 120).taking(BonusAction))]),
        at(9, "Soul Blades", &[]),
        at(9, "Homing Strikes", &[InPlay(Spends(PSIONIC_POWER, 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf(PSIONIC_POWER)]))]),
        at(9, "Psychic Teleportation", &[Takes(BonusAction), InPlay(Spends(PSIONIC_POWER, 1)), InPlay(Gives(Gain::Bonus, &[Term::DieOf(PSIONIC_POWER)]))]),
        at(13, "Psychic Veil", &[Takes(Action), Uses(Just(1), Recharge::Long), InPlay(While(&[Change::Advantage(Tests::Attacks(Hits::Any)), Change::Advantage(Tests::Initiative)]))]),
        at(17, "Rend Mind", &[Uses(Just(1), Recharge::Long), SaveDc(Dex), InPlay(OnHit(Hits::FinesseOrRanged, &[]))]),
    ]),
];

/// Counters of one name merge, and the Psi Warrior's dice are apart from these.
const PSIONIC_POWER: &str = "Psionic Power (Soulknife)";
