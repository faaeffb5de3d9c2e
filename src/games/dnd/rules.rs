//! The two editions, and what differs between them.

use super::{
    Class,
    backgrounds::Background::{self, *},
    species::Species::{self, *},
};
use crate::catalogue::catalogue;

pub(crate) struct Ruleset {
    pub blurb: &'static str,
    /// The book's word for a species.
    pub species_word: &'static str,
    pub species: &'static [Species],
    pub backgrounds: &'static [Background],
    /// Otherwise the background gives the ability bonuses.
    pub bonuses_from_species: bool,
    pub origin_feats: bool,
}

catalogue! {
    #[derive(Default)]
    enum Rules("rules") -> Ruleset {
        #[default]
        Of2024 = 1, "2024" => Ruleset {
            blurb: "The current books. Your background raises your scores.",
            species_word: "Species",
            species: &[
                Aasimar, Dragonborn, Dwarf, Elf, Gnome, Goliath, Halfling, Human, Orc, Tiefling,
            ],
            backgrounds: &[
                Acolyte, Artisan, Charlatan, Criminal, Entertainer, Farmer, Guard, Guide, Hermit,
                Merchant, Noble, Sage, Sailor, Scribe, Soldier, Wayfarer,
            ],
            bonuses_from_species: false,
            origin_feats: true,
        };
        Of2014 = 0, "2014" => Ruleset {
            blurb: "The first fifth-edition books. Your race raises your scores.",
            species_word: "Race",
            species: &[
                Dragonborn, HillDwarf, MountainDwarf, HighElf, WoodElf, Drow, ForestGnome,
                RockGnome, HalfElf, HalfOrc, LightfootHalfling, StoutHalfling, Human, Tiefling,
            ],
            backgrounds: &[
                Acolyte, Charlatan, Criminal, Entertainer, FolkHero, GuildArtisan, Hermit, Noble,
                Outlander, Sage, Sailor, Soldier, Urchin,
            ],
            bonuses_from_species: true,
            origin_feats: false,
        };
    }
}

impl Rules {
    /// This edition's value out of the 2014 one and the 2024 one.
    pub fn of<T>(self, [of_2014, of_2024]: [T; 2]) -> T {
        match self {
            Self::Of2014 => of_2014,
            Self::Of2024 => of_2024,
        }
    }

    /// The level of `class` that grants its subclass.
    pub fn subclass_level(self, class: Class) -> i32 {
        match (self, class) {
            (Self::Of2014, Class::Cleric | Class::Sorcerer | Class::Warlock) => 1,
            (Self::Of2014, Class::Druid | Class::Wizard) => 2,
            _ => 3,
        }
    }

    /// `species`, or its closest kin if this edition lacks it.
    pub fn nearest(self, species: Species) -> Species {
        if self.row().species.contains(&species) { species } else { species.row().kin }
    }
}
