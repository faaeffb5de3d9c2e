//! The origins that suit each class. They are model-labelled.

use crate::games::dnd::rules::{
    Class::{self, *},
    backgrounds::Background::{self, *},
    species::Species::{self, *},
};

/// The species that suit `class` equally well, and the backgrounds that suit it, best first.
#[rustfmt::skip]
pub(super) fn favourites(class: Class) -> ([Species; 3], &'static [Background]) {
    match class {
        Artificer => ([Gnome, Dwarf, Human], &[Artisan, Sage, Criminal, GuildArtisan]),
        Barbarian => ([Goliath, Orc, Dwarf], &[Farmer, Soldier, Outlander]),
        Bard => ([Human, Halfling, Tiefling], &[Charlatan, Entertainer]),
        Cleric => ([Dwarf, Aasimar, Human], &[Hermit, Acolyte, Farmer, Guide]),
        Druid => ([Elf, Gnome, Dwarf], &[Guide, Hermit]),
        Fighter => ([Human, Goliath, Dragonborn], &[Soldier, Farmer, Guard]),
        Monk => ([Elf, Human, Orc], &[Wayfarer, Guide, Hermit]),
        Paladin => ([Aasimar, Dragonborn, Human], &[Noble, Soldier]),
        Ranger => ([Elf, Halfling, Human], &[Guide, Outlander]),
        Rogue => ([Halfling, Elf, Human], &[Criminal, Charlatan, Wayfarer]),
        Sorcerer => ([Dragonborn, Tiefling, Aasimar], &[Merchant, Charlatan, Hermit]),
        Warlock => ([Tiefling, Elf, Human], &[Charlatan, Merchant]),
        Wizard => ([Gnome, Elf, Human], &[Sage, Criminal, Scribe]),
    }
}
