//! The thirteen classes.

use super::{
    ability::Ability::{self, *},
    armor::Armor::{self, *},
    backgrounds::Background::{self, *},
    species::Species::{self, *},
};
use crate::catalogue::catalogue;

pub(crate) struct Profile {
    pub blurb: &'static str,
    pub hit_die: i32,
    pub saves: [Ability; 2],
    /// The armour in its starting kits, in 2014 and in 2024.
    pub armor: [&'static [Armor]; 2],
    pub shield: bool,
    /// A second modifier that counts towards armour class when no armour is worn.
    pub unarmored: Option<Ability>,
    /// To multiclass, one ability of each list must be high enough.
    pub prerequisites: &'static [&'static [Ability]],
    /// The origins that advice favours, the backgrounds in order.
    pub species: [Species; 3],
    pub backgrounds: &'static [Background],
}

const NO_ARMOR: [&[Armor]; 2] = [&[], &[]];

catalogue! {
    enum Class("class") -> Profile {
        Artificer = 0, "Artificer" => Profile {
            blurb: "An inventor who builds magic into gadgets, armour and friends’ gear.",
            hit_die: 8, saves: [Con, Int], shield: false, unarmored: None,
            armor: [&[Studded, ScaleMail], &[Studded, ScaleMail]],
            prerequisites: &[&[Int]], species: [Gnome, Dwarf, Human], backgrounds: &[Artisan, Sage, Criminal, GuildArtisan],
        };
        Barbarian = 1, "Barbarian" => Profile {
            blurb: "Flies into a rage, hits hard and shrugs off the blows that come back.",
            hit_die: 12, saves: [Str, Con], shield: false, unarmored: Some(Con),
            armor: NO_ARMOR,
            prerequisites: &[&[Str]], species: [Goliath, Orc, Dwarf], backgrounds: &[Farmer, Soldier, Outlander],
        };
        Bard = 2, "Bard" => Profile {
            blurb: "Talks, charms and inspires, with a spell or a skill for every occasion.",
            hit_die: 8, saves: [Dex, Cha], shield: false, unarmored: None,
            armor: [&[Leather], &[Leather]],
            prerequisites: &[&[Cha]], species: [Human, Halfling, Tiefling], backgrounds: &[Charlatan, Entertainer],
        };
        Cleric = 3, "Cleric" => Profile {
            blurb: "An armoured spellcaster who heals friends and calls down holy fire.",
            hit_die: 8, saves: [Wis, Cha], shield: true, unarmored: None,
            armor: [&[Leather, ScaleMail], &[ChainShirt]],
            prerequisites: &[&[Wis]], species: [Dwarf, Aasimar, Human], backgrounds: &[Hermit, Acolyte, Farmer, Guide],
        };
        Druid = 4, "Druid" => Profile {
            blurb: "Commands thorn, storm and beast, and soon learns to take an animal’s shape.",
            hit_die: 8, saves: [Int, Wis], shield: true, unarmored: None,
            armor: [&[Leather], &[Leather]],
            prerequisites: &[&[Wis]], species: [Elf, Gnome, Dwarf], backgrounds: &[Guide, Hermit],
        };
        Fighter = 5, "Fighter" => Profile {
            blurb: "Master of every weapon and any armour: sturdy, steady and easy to learn.",
            hit_die: 10, saves: [Str, Con], shield: false, unarmored: None,
            armor: [&[Leather, ChainMail], &[Studded, ChainMail]],
            prerequisites: &[&[Str, Dex]], species: [Human, Goliath, Dragonborn], backgrounds: &[Soldier, Farmer, Guard],
        };
        Monk = 6, "Monk" => Profile {
            blurb: "A quick, unarmoured martial artist who strikes often and slips away.",
            hit_die: 8, saves: [Str, Dex], shield: false, unarmored: Some(Wis),
            armor: NO_ARMOR,
            prerequisites: &[&[Dex], &[Wis]], species: [Elf, Human, Orc], backgrounds: &[Wayfarer, Guide, Hermit],
        };
        Paladin = 7, "Paladin" => Profile {
            blurb: "An oath-bound knight who smites foes and keeps allies on their feet.",
            hit_die: 10, saves: [Wis, Cha], shield: true, unarmored: None,
            armor: [&[ChainMail], &[ChainMail]],
            prerequisites: &[&[Str], &[Cha]], species: [Aasimar, Dragonborn, Human], backgrounds: &[Noble, Soldier],
        };
        Ranger = 8, "Ranger" => Profile {
            blurb: "A hunter and scout with a deadly bow and a little wild magic.",
            hit_die: 10, saves: [Str, Dex], shield: false, unarmored: None,
            armor: [&[Leather, ScaleMail], &[Studded]],
            prerequisites: &[&[Dex], &[Wis]], species: [Elf, Halfling, Human], backgrounds: &[Guide, Outlander],
        };
        Rogue = 9, "Rogue" => Profile {
            blurb: "Sneaks, picks locks and waits for the one strike that counts.",
            hit_die: 8, saves: [Dex, Int], shield: false, unarmored: None,
            armor: [&[Leather], &[Leather]],
            prerequisites: &[&[Dex]], species: [Halfling, Elf, Human], backgrounds: &[Criminal, Charlatan, Wayfarer],
        };
        Sorcerer = 10, "Sorcerer" => Profile {
            blurb: "Born with magic, and learns to bend a few spells in startling ways.",
            hit_die: 6, saves: [Con, Cha], shield: false, unarmored: None,
            armor: NO_ARMOR,
            prerequisites: &[&[Cha]], species: [Dragonborn, Tiefling, Aasimar], backgrounds: &[Merchant, Charlatan, Hermit],
        };
        Warlock = 11, "Warlock" => Profile {
            blurb: "Struck a bargain for power: a fearsome blast and a few strong spells.",
            hit_die: 8, saves: [Wis, Cha], shield: false, unarmored: None,
            armor: [&[Leather], &[Leather]],
            prerequisites: &[&[Cha]], species: [Tiefling, Elf, Human], backgrounds: &[Charlatan, Merchant],
        };
        Wizard = 12, "Wizard" => Profile {
            blurb: "A frail scholar whose spellbook holds an answer to nearly everything.",
            hit_die: 6, saves: [Int, Wis], shield: false, unarmored: None,
            armor: NO_ARMOR,
            prerequisites: &[&[Int]], species: [Gnome, Elf, Human], backgrounds: &[Sage, Criminal, Scribe],
        };
    }
}
