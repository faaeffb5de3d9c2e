//! What a player expects to find on the sheet of each class. It is model-labelled.

use crate::games::dnd::rules::{
    Class::{self, *},
    Subclass::{self, *},
    feats::Feat::{self, *},
    proficiencies::Skill::{self, *},
    spells::{
        School,
        Spell::{self, *},
    },
};

pub(super) struct Signature {
    pub skill: Option<Skill>,
    pub spells: &'static [Spell],
    pub boon: Feat,
}

/// A wizard's. A sorcerer does without the first two.
const ARCANE_STAPLES: &[Spell] = &[
    DetectMagic,
    WallOfForce,
    Shield,
    MistyStep,
    Counterspell,
    Fireball,
    Polymorph,
    Disintegrate,
    Wish,
];

pub(super) fn signature(class: Class) -> Signature {
    let (skill, spells, boon): (_, &[_], _) = match class {
        Artificer => (Some(Arcana), &[Mending, CureWounds], BoonOfFate),
        Barbarian => (Some(Athletics), &[], BoonOfIrresistibleOffense),
        Bard => (
            Some(Persuasion),
            &[ViciousMockery, HealingWord, HypnoticPattern, Counterspell, Wish],
            BoonOfSpellRecall,
        ),
        Cleric => {
            (Some(Religion), &[Guidance, Bless, HealingWord, SpiritGuardians, Revivify], BoonOfFate)
        }
        Druid => (Some(Nature), &[HealingWord], BoonOfDimensionalTravel),
        Fighter => (None, &[Shield], BoonOfCombatProwess),
        Monk => (Some(Acrobatics), &[], BoonOfIrresistibleOffense),
        Paladin => (None, &[Bless], BoonOfTruesight),
        Ranger => (Some(Survival), &[HuntersMark], BoonOfDimensionalTravel),
        Rogue => (Some(Stealth), &[Invisibility], BoonOfTheNightSpirit),
        Sorcerer => (None, &ARCANE_STAPLES[2..], BoonOfDimensionalTravel),
        Warlock => (None, &[HypnoticPattern, Counterspell], BoonOfFate),
        Wizard => (Some(Arcana), ARCANE_STAPLES, BoonOfSpellRecall),
    };
    Signature { skill, spells, boon }
}

/// The school whose spells a subclass's features work on.
pub(super) fn school_of(subclass: Subclass) -> Option<School> {
    Some(match subclass {
        SchoolOfAbjuration | Abjurer => School::Abjuration,
        SchoolOfConjuration => School::Conjuration,
        SchoolOfDivination | Diviner => School::Divination,
        SchoolOfEnchantment | CollegeOfGlamour => School::Enchantment,
        SchoolOfEvocation | Evoker => School::Evocation,
        SchoolOfIllusion | Illusionist => School::Illusion,
        SchoolOfNecromancy => School::Necromancy,
        SchoolOfTransmutation => School::Transmutation,
        _ => return None,
    })
}
