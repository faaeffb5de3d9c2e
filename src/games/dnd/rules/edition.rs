//! The two editions, and what differs between them.

use super::{
    Class, Subclass,
    backgrounds::Background::{self, *},
    feature::{ClassTable, Feature, Tables},
    species::Species::{self, *},
};
use crate::{
    base::catalogue::catalogue,
    games::dnd::content::{srd2014, srd2024},
};

pub(crate) struct Ruleset {
    pub blurb: &'static str,
    /// The book's word for a species.
    pub species_word: &'static str,
    pub species: &'static [Species],
    pub backgrounds: &'static [Background],
    /// Otherwise the background gives the ability bonuses.
    pub bonuses_from_species: bool,
    /// Beside another caster.
    pub half_casters_round_up: bool,
    /// A character keeps only the first Unarmored Defense, and a proficiency that an origin would
    /// give twice is traded for another.
    pub refuses_doubles: bool,
    /// An origin's languages may be rare ones.
    pub rare_languages: bool,
    /// Heavy weapons hinder the Small, rather than those with a score under 13.
    pub heavy_goes_by_size: bool,
    pub druids_shun_metal: bool,
    /// The spells of Spell Mastery count among the prepared.
    pub mastered_spells_count: bool,
    /// A function, so that the page can leave an edition's tables out of its first download.
    tables: fn() -> &'static Tables,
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
            half_casters_round_up: true, refuses_doubles: false, rare_languages: false,
            heavy_goes_by_size: false, druids_shun_metal: false, mastered_spells_count: false,
            tables: || &srd2024::TABLES,
        };
        Of2014 = 0, "2014" => Ruleset {
            blurb: "The first fifth-edition books. Your race raises your scores.",
            species_word: "Race",
            species: &[
                Dragonborn, HillDwarf, MountainDwarf, HighElf, WoodElf, Drow, ForestGnome,
                RockGnome, HalfElf, HalfOrc, LightfootHalfling, StoutHalfling, Human,
                VariantHuman, Tiefling,
            ],
            backgrounds: &[
                Acolyte, Charlatan, Criminal, Entertainer, FolkHero, GuildArtisan, Hermit, Noble,
                Outlander, Sage, Sailor, Soldier, Urchin,
            ],
            bonuses_from_species: true,
            half_casters_round_up: false, refuses_doubles: true, rare_languages: true,
            heavy_goes_by_size: true, druids_shun_metal: true, mastered_spells_count: true,
            tables: srd2014::tables,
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

    pub fn tables(self) -> &'static Tables {
        (self.row().tables)()
    }

    pub fn class(self, class: Class) -> &'static ClassTable {
        self.tables().classes[class as usize]
    }

    /// A subclass that the edition did not revise keeps its earlier rows.
    pub fn features_of(self, subclass: Subclass) -> &'static [Feature] {
        let edition = if subclass.is_revised() { self } else { Self::Of2014 };
        let rows = edition.class(subclass.class()).subclasses;
        rows.iter().find(|(listed, _)| *listed == subclass).map_or(&[], |(_, features)| features)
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
