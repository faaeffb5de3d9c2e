//! The two editions, and what differs between them.

use super::{
    Class,
    backgrounds::Background::{self, *},
    species::Species::{self, *},
};
use crate::base::catalogue::catalogue;

pub(crate) struct Edition {
    pub blurb: &'static str,
    /// The book's word for a species.
    pub species_word: &'static str,
    pub species: &'static [Species],
    pub backgrounds: &'static [Background],
    /// Whether the species gives the ability bonuses. Otherwise the background does.
    pub bonuses_from_species: bool,
    /// Whether a half caster's levels round up when multiclass spell slots are worked out.
    pub half_casters_round_up: bool,
    /// A character keeps only the first Unarmored Defense, and a proficiency that an origin would
    /// give twice is traded for another.
    pub replaces_duplicates: bool,
    /// An origin's languages may be rare ones.
    pub rare_languages: bool,
    /// Heavy weapons hinder the Small, rather than those with a score under 13.
    pub heavy_goes_by_size: bool,
    pub druids_shun_metal: bool,
    /// The spells of Spell Mastery count among the prepared.
    pub mastered_spells_count: bool,
}

catalogue! {
    #[derive(Default)]
    enum Rules("rules") -> Edition {
        #[default]
        Of2024 = 1, "2024" => Edition {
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
            half_casters_round_up: true, replaces_duplicates: false, rare_languages: false,
            heavy_goes_by_size: false, druids_shun_metal: false, mastered_spells_count: false,
        };
        Of2014 = 0, "2014" => Edition {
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
            half_casters_round_up: false, replaces_duplicates: true, rare_languages: true,
            heavy_goes_by_size: true, druids_shun_metal: true, mastered_spells_count: true,
        };
    }
}

impl Rules {
    /// Picks this edition's value from a pair, which has that of 2014 first.
    pub fn of<T>(self, [of_2014, of_2024]: [T; 2]) -> T {
        match self {
            Self::Of2014 => of_2014,
            Self::Of2024 => of_2024,
        }
    }

    /// This edition, and then the other, whose tables have whatever this one's leave out.
    pub fn own_first(self) -> [Self; 2] {
        self.of([[Self::Of2014, Self::Of2024], [Self::Of2024, Self::Of2014]])
    }

    /// The level of `class` that grants its subclass.
    pub fn subclass_level(self, class: Class) -> i32 {
        match (self, class) {
            (Self::Of2014, Class::Cleric | Class::Sorcerer | Class::Warlock) => 1,
            (Self::Of2014, Class::Druid | Class::Wizard) => 2,
            _ => 3,
        }
    }

    /// `species`, or its closest counterpart if this edition lacks it.
    pub fn nearest(self, species: Species) -> Species {
        if self.row().species.contains(&species) { species } else { species.row().counterpart }
    }
}
