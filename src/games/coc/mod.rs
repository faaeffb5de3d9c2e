//! Call of Cthulhu, seventh edition.

mod age;
mod characteristic;
mod derive;
mod edit;
mod generate;
mod occupations;
mod recipe;
mod sheet;
mod story;

use minicbor::{Decode, Encode};

use super::{Context, Homebrew, Playable};
use crate::{
    catalogue::catalogue,
    input::Result,
    names::{self, Names},
    parts::{Field, Part},
    sheet::{Question, Sheet},
    story::Table,
};
use {
    age::{Age, Ageing},
    characteristic::Rolled,
    occupations::Occupation,
};
pub(crate) use {
    characteristic::Characteristic,
    recipe::{KEYS, Recipe},
};

catalogue! {
    #[derive(Default)]
    enum Era("era") -> (&'static Names, &'static str) {
        #[default]
        Twenties = 0, "1920s" => (&names::TWENTIES, "Jazz, steamships and telegrams.");
        Modern = 1, "Modern" => (&names::MODERN, "Today, for all the good a phone will do.");
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Choices {
    #[n(0)]
    pub era: Era,
    /// Before ageing.
    #[n(1)]
    pub rolled: [Rolled; 8],
    #[n(2)]
    pub age: Age,
    #[n(3)]
    ageing: Ageing,
    /// Only a teenager gets the better of the two.
    #[n(4)]
    luck: [Rolled; 2],
    #[n(5)]
    pub occupation: Occupation,
}

impl Playable for Choices {
    fn reroll(&mut self, part: Part, context: Context) {
        self.draw_again(part, context);
    }

    fn edit(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        self.change(field, text, context)
    }

    fn behind_the_scores(&self) -> &'static [Part] {
        &[Part::Age, Part::Luck]
    }

    fn summary(&self) -> String {
        sheet::summary(self)
    }

    fn names(&self) -> &'static Names {
        self.era.row().0
    }

    fn story_tables(&self) -> &'static [Table] {
        &story::TABLES
    }

    fn story_tags(&self) -> Vec<&'static str> {
        story::tags(self)
    }

    fn sheet(&self, name: String, story: Vec<Question>, _: &Homebrew) -> Sheet {
        sheet::describe(self, name, story)
    }
}
