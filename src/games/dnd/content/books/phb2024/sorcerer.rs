//! The sorcerer's subclasses of the 2024 Player's Handbook.

use crate::games::dnd::content::vocabulary::*;

#[rustfmt::skip]
pub(super) static SUBCLASSES: SubclassTable = &[
    (Subclass::AberrantSorcery, &[
        at(3, "Psionic Spells", &[GrantsFrom(&[(3, &[Spell::ArmsOfHadar, Spell::CalmEmotions, Spell::DetectThoughts, Spell::DissonantWhispers, Spell::MindSliver]), (5, &[Spell::HungerOfHadar, Spell::Sending]), (7, &[Spell::BlackTentacles, Spell::SummonAberration]), (9, &[Spell::TelepathicBond, Spell::Telekinesis])])]),
        at(3, "Telepathic Speech", &[Takes(BonusAction)]),
        at(6, "Psionic Sorcery", &[]),
        at(6, "Psychic Defenses", &[InPlay(Always(&[Change::Resists(&[DamageType::Psychic])]))]),
        at(14, "Revelation in Flesh", &[Takes(BonusAction), InPlay(Spends("Font of Magic", 1))]),
        at(18, "Warping Implosion", &[Takes(Action), Uses(Just(1), Recharge::Long), SaveDc(Cha), Rolls(&[(18, d(3, 10))]), InPlay(Gives(Gain::Damage, &[Term::Listed]))]),
    ]),
    (Subclass::ClockworkSorcery, &[
        at(3, "Clockwork Spells", &[GrantsFrom(&[(3, &[Spell::Aid, Spell::Alarm, Spell::LesserRestoration, Spell::ProtectionFromEvilAndGood]), (5, &[Spell::DispelMagic, Spell::ProtectionFromEnergy]), (7, &[Spell::FreedomOfMovement, Spell::SummonConstruct]), (9, &[Spell::GreaterRestoration, Spell::WallOfForce])])]),
        at(3, "Restore Balance", &[Takes(Reaction), Uses(Modifier(Cha), Recharge::Long)]),
        at(6, "Bastion of Law", &[Takes(Action), InPlay(Spends("Font of Magic", 1))]),
        at(14, "Trance of Order", &[Takes(BonusAction), Uses(Just(1), Recharge::Long), InPlay(While(&[Change::Reliable]))]),
        at(18, "Clockwork Cavalcade", &[Takes(Action), Uses(Just(1), Recharge::Long), Counts(Just(100), Unit::HitPoints)]),
    ]),
    (Subclass::WildMagicSorcery, &[
        at(3, "Wild Magic Surge", &[InPlay(Gives(Gain::Bonus, &[Term::Dice(d(1, 20))]))]),
        at(3, "Tides of Chaos", &[Uses(Just(1), Recharge::Long), InPlay(While(&[Change::Advantage(Tests::All), Change::EndsWith(Tests::All)]))]),
        at(6, "Bend Luck", &[Takes(Reaction), InPlay(Spends("Font of Magic", 1)), InPlay(Gives(Gain::Bonus, &[Term::Dice(d(1, 4))]))]),
        at(14, "Controlled Chaos", &[]),
        at(18, "Tamed Surge", &[Uses(Just(1), Recharge::Long)]),
    ]),
];
