//! The species of the 2024 Player's Handbook and the races of the 2014 one.

use super::ability::Ability::{self, *};
use crate::{catalogue::catalogue, names::*};

pub(crate) struct Traits {
    pub names: &'static Names,
    /// What it becomes in an edition that lacks it.
    pub kin: Species,
    /// In feet.
    pub speed: i32,
    /// The 2014 increases, and how many further +1s go on other abilities.
    pub increases: &'static [(Ability, i32)],
    pub free_increases: usize,
    pub hit_points_per_level: i32,
    /// Heavy armour does not slow it.
    pub sturdy: bool,
}

const fn traits(
    names: &'static Names,
    kin: Species,
    speed: i32,
    increases: &'static [(Ability, i32)],
) -> Traits {
    Traits {
        names,
        kin,
        speed,
        increases,
        free_increases: 0,
        hit_points_per_level: 0,
        sturdy: false,
    }
}

use Species::*;

catalogue! {
    enum Species("species") -> Traits {
        Aasimar = 0, "Aasimar" => traits(&AASIMAR, Human, 30, &[]);
        Dragonborn = 1, "Dragonborn" => traits(&DRAGONBORN, Dragonborn, 30, &[(Str, 2), (Cha, 1)]);
        Drow = 2, "Drow" => traits(&ELF, Elf, 30, &[(Dex, 2), (Cha, 1)]);
        Dwarf = 3, "Dwarf" => Traits { hit_points_per_level: 1, ..traits(&DWARF, HillDwarf, 30, &[]) };
        Elf = 4, "Elf" => traits(&ELF, HighElf, 30, &[]);
        ForestGnome = 5, "Forest Gnome" => traits(&GNOME, Gnome, 25, &[(Int, 2), (Dex, 1)]);
        Gnome = 6, "Gnome" => traits(&GNOME, RockGnome, 30, &[]);
        Goliath = 7, "Goliath" => traits(&GOLIATH, HalfOrc, 35, &[]);
        HalfElf = 8, "Half-Elf" => Traits { free_increases: 2, ..traits(&ELF, Elf, 30, &[(Cha, 2)]) };
        HalfOrc = 9, "Half-Orc" => traits(&ORC, Orc, 30, &[(Str, 2), (Con, 1)]);
        Halfling = 10, "Halfling" => traits(&HALFLING, LightfootHalfling, 30, &[]);
        HighElf = 11, "High Elf" => traits(&ELF, Elf, 30, &[(Dex, 2), (Int, 1)]);
        HillDwarf = 12, "Hill Dwarf" => Traits { hit_points_per_level: 1, sturdy: true, ..traits(&DWARF, Dwarf, 25, &[(Con, 2), (Wis, 1)]) };
        Human = 13, "Human" => traits(&HUMAN, Human, 30, &[(Str, 1), (Dex, 1), (Con, 1), (Int, 1), (Wis, 1), (Cha, 1)]);
        LightfootHalfling = 14, "Lightfoot Halfling" => traits(&HALFLING, Halfling, 25, &[(Dex, 2), (Cha, 1)]);
        MountainDwarf = 15, "Mountain Dwarf" => Traits { sturdy: true, ..traits(&DWARF, Dwarf, 25, &[(Str, 2), (Con, 2)]) };
        Orc = 16, "Orc" => traits(&ORC, HalfOrc, 30, &[]);
        RockGnome = 17, "Rock Gnome" => traits(&GNOME, Gnome, 25, &[(Int, 2), (Con, 1)]);
        StoutHalfling = 18, "Stout Halfling" => traits(&HALFLING, Halfling, 25, &[(Dex, 2), (Con, 1)]);
        Tiefling = 19, "Tiefling" => traits(&TIEFLING, Tiefling, 30, &[(Cha, 2), (Int, 1)]);
        WoodElf = 20, "Wood Elf" => traits(&ELF, Elf, 35, &[(Dex, 2), (Wis, 1)]);
    }
}
