//! The skills that an investigator can have as a hobby.

use super::Skill::{self, *};

/// Each has its lines in the table of pastimes.
pub(in crate::games::coc) const HOBBIES: [Skill; 30] = [
    Anthropology,
    Appraise,
    Archaeology,
    Accordion,
    Acting,
    Cooking,
    FineArt,
    Photography,
    Piano,
    Singing,
    Violin,
    Disguise,
    ElectricalRepair,
    History,
    Hypnosis,
    Locksmith,
    MechanicalRepair,
    NaturalWorld,
    Navigate,
    Occult,
    Boat,
    Astronomy,
    Botany,
    Cryptography,
    SleightOfHand,
    Track,
    Climb,
    Ride,
    Swim,
    Sword,
];

/// All but the last four, which need a fit body.
pub(in crate::games::coc) const QUIET_HOBBIES: &[Skill] = HOBBIES.split_at(HOBBIES.len() - 4).0;
