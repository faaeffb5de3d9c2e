//! The thirteen classes.

use super::{
    ability::Ability::{self, *},
    backgrounds::Background::{self, *},
    species::Species::{self, *},
};
use crate::base::catalogue::catalogue;

pub(crate) struct Profile {
    pub blurb: &'static str,
    pub hit_die: i32,
    /// What it starts with, to buy its equipment.
    pub gold: i32,
    /// To multiclass, one ability of each list must be high enough.
    pub prerequisites: &'static [&'static [Ability]],
    /// The origins that advice favours, the backgrounds in order.
    pub species: [Species; 3],
    pub backgrounds: &'static [Background],
}

catalogue! {
    #[derive(enumset::EnumSetType)]
    #[enumset(no_super_impls)]
    enum Class("class") -> Profile {
        Artificer = 0, "Artificer" => Profile {
            blurb: "An inventor who builds magic into gadgets, armour and friends’ gear.",
            hit_die: 8, gold: 110,
            prerequisites: &[&[Int]], species: [Gnome, Dwarf, Human], backgrounds: &[Artisan, Sage, Criminal, GuildArtisan],
        };
        Barbarian = 1, "Barbarian" => Profile {
            blurb: "Flies into a rage, hits hard and shrugs off the blows that come back.",
            hit_die: 12, gold: 75,
            prerequisites: &[&[Str]], species: [Goliath, Orc, Dwarf], backgrounds: &[Farmer, Soldier, Outlander],
        };
        Bard = 2, "Bard" => Profile {
            blurb: "Talks, charms and inspires, with a spell or a skill for every occasion.",
            hit_die: 8, gold: 90,
            prerequisites: &[&[Cha]], species: [Human, Halfling, Tiefling], backgrounds: &[Charlatan, Entertainer],
        };
        Cleric = 3, "Cleric" => Profile {
            blurb: "An armoured spellcaster who heals friends and calls down holy fire.",
            hit_die: 8, gold: 110,
            prerequisites: &[&[Wis]], species: [Dwarf, Aasimar, Human], backgrounds: &[Hermit, Acolyte, Farmer, Guide],
        };
        Druid = 4, "Druid" => Profile {
            blurb: "Commands thorn, storm and beast, and soon learns to take an animal’s shape.",
            hit_die: 8, gold: 50,
            prerequisites: &[&[Wis]], species: [Elf, Gnome, Dwarf], backgrounds: &[Guide, Hermit],
        };
        Fighter = 5, "Fighter" => Profile {
            blurb: "Master of every weapon and any armour: sturdy, steady and easy to learn.",
            hit_die: 10, gold: 155,
            prerequisites: &[&[Str, Dex]], species: [Human, Goliath, Dragonborn], backgrounds: &[Soldier, Farmer, Guard],
        };
        Monk = 6, "Monk" => Profile {
            blurb: "A quick, unarmoured martial artist who strikes often and slips away.",
            hit_die: 8, gold: 50,
            prerequisites: &[&[Dex], &[Wis]], species: [Elf, Human, Orc], backgrounds: &[Wayfarer, Guide, Hermit],
        };
        Paladin = 7, "Paladin" => Profile {
            blurb: "An oath-bound knight who smites foes and keeps allies on their feet.",
            hit_die: 10, gold: 150,
            prerequisites: &[&[Str], &[Cha]], species: [Aasimar, Dragonborn, Human], backgrounds: &[Noble, Soldier],
        };
        Ranger = 8, "Ranger" => Profile {
            blurb: "A hunter and scout with a deadly bow and a little wild magic.",
            hit_die: 10, gold: 150,
            prerequisites: &[&[Dex], &[Wis]], species: [Elf, Halfling, Human], backgrounds: &[Guide, Outlander],
        };
        Rogue = 9, "Rogue" => Profile {
            blurb: "Sneaks, picks locks and waits for the one strike that counts.",
            hit_die: 8, gold: 100,
            prerequisites: &[&[Dex]], species: [Halfling, Elf, Human], backgrounds: &[Criminal, Charlatan, Wayfarer],
        };
        Sorcerer = 10, "Sorcerer" => Profile {
            blurb: "Born with magic, and learns to bend a few spells in startling ways.",
            hit_die: 6, gold: 50,
            prerequisites: &[&[Cha]], species: [Dragonborn, Tiefling, Aasimar], backgrounds: &[Merchant, Charlatan, Hermit],
        };
        Warlock = 11, "Warlock" => Profile {
            blurb: "Struck a bargain for power: a fearsome blast and a few strong spells.",
            hit_die: 8, gold: 100,
            prerequisites: &[&[Cha]], species: [Tiefling, Elf, Human], backgrounds: &[Charlatan, Merchant],
        };
        Wizard = 12, "Wizard" => Profile {
            blurb: "A frail scholar whose spellbook holds an answer to nearly everything.",
            hit_die: 6, gold: 55,
            prerequisites: &[&[Int]], species: [Gnome, Elf, Human], backgrounds: &[Sage, Criminal, Scribe],
        };
    }
}
