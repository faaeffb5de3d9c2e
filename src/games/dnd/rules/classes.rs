//! The thirteen classes.

use super::ability::Ability::{self, *};
use crate::base::catalogue::catalogue;

/// Multiclassing needs this much in the key abilities of each class.
pub(crate) const PREREQUISITE: i32 = 13;

pub(crate) struct ClassRow {
    pub blurb: &'static str,
    pub hit_die: i32,
    /// The starting gold that buys its equipment.
    pub gold: i32,
    /// To multiclass, one ability of each list must be high enough.
    pub prerequisites: &'static [&'static [Ability]],
}

catalogue! {
    #[derive(enumset::EnumSetType)]
    #[enumset(no_super_impls)]
    enum Class("class") -> ClassRow {
        Artificer = 0, "Artificer" => ClassRow {
            blurb: "An inventor who builds magic into gadgets, armour and friends’ gear.",
            hit_die: 8, gold: 110,
            prerequisites: &[&[Int]],
        };
        Barbarian = 1, "Barbarian" => ClassRow {
            blurb: "Flies into a rage, hits hard and shrugs off the blows that come back.",
            hit_die: 12, gold: 75,
            prerequisites: &[&[Str]],
        };
        Bard = 2, "Bard" => ClassRow {
            blurb: "Talks, charms and inspires, with a spell or a skill for every occasion.",
            hit_die: 8, gold: 90,
            prerequisites: &[&[Cha]],
        };
        Cleric = 3, "Cleric" => ClassRow {
            blurb: "An armoured spellcaster who heals friends and calls down holy fire.",
            hit_die: 8, gold: 110,
            prerequisites: &[&[Wis]],
        };
        Druid = 4, "Druid" => ClassRow {
            blurb: "Commands thorn, storm and beast, and soon learns to take an animal’s shape.",
            hit_die: 8, gold: 50,
            prerequisites: &[&[Wis]],
        };
        Fighter = 5, "Fighter" => ClassRow {
            blurb: "Master of every weapon and any armour: sturdy, steady and easy to learn.",
            hit_die: 10, gold: 155,
            prerequisites: &[&[Str, Dex]],
        };
        Monk = 6, "Monk" => ClassRow {
            blurb: "A quick, unarmoured martial artist who strikes often and slips away.",
            hit_die: 8, gold: 50,
            prerequisites: &[&[Dex], &[Wis]],
        };
        Paladin = 7, "Paladin" => ClassRow {
            blurb: "An oath-bound knight who smites foes and keeps allies on their feet.",
            hit_die: 10, gold: 150,
            prerequisites: &[&[Str], &[Cha]],
        };
        Ranger = 8, "Ranger" => ClassRow {
            blurb: "A hunter and scout with a deadly bow and a little wild magic.",
            hit_die: 10, gold: 150,
            prerequisites: &[&[Dex], &[Wis]],
        };
        Rogue = 9, "Rogue" => ClassRow {
            blurb: "Sneaks, picks locks and waits for the one strike that counts.",
            hit_die: 8, gold: 100,
            prerequisites: &[&[Dex]],
        };
        Sorcerer = 10, "Sorcerer" => ClassRow {
            blurb: "Born with magic, and learns to bend a few spells in startling ways.",
            hit_die: 6, gold: 50,
            prerequisites: &[&[Cha]],
        };
        Warlock = 11, "Warlock" => ClassRow {
            blurb: "Struck a bargain for power: a fearsome blast and a few strong spells.",
            hit_die: 8, gold: 100,
            prerequisites: &[&[Cha]],
        };
        Wizard = 12, "Wizard" => ClassRow {
            blurb: "A frail scholar whose spellbook holds an answer to nearly everything.",
            hit_die: 6, gold: 55,
            prerequisites: &[&[Int]],
        };
    }
}
