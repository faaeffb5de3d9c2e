//! Dungeons & Dragons, fifth edition, under the 2014 or the 2024 rules.

mod ability;
mod advice;
mod armor;
mod arrays;
mod backgrounds;
mod classes;
mod derive;
mod draft;
mod edit;
mod generate;
mod origin;
mod point_buy;
mod recipe;
mod rules;
mod scores;
mod sheet;
mod species;

use minicbor::{Decode, Encode};

use super::{Context, Homebrew, Playable};
use crate::{
    input::{Bounded, Result},
    names::Names,
    parts::{Field, Part},
    sheet::{Question, Sheet},
};
pub(crate) use {
    ability::{Ability, Score},
    arrays::{Array, Arrays},
    classes::Class,
    origin::Origin,
    recipe::{KEYS, Recipe},
    rules::Rules,
    scores::Scores,
};

pub(crate) type Level = Bounded<1, 20>;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Choices {
    #[n(0)]
    pub rules: Rules,
    #[n(1)]
    pub class: Class,
    #[n(2)]
    pub level: Level,
    #[n(3)]
    pub scores: Scores,
    #[n(4)]
    pub origin: Origin,
}

impl Playable for Choices {
    fn reroll(&mut self, part: Part, context: Context) {
        self.draw_again(part, context);
    }

    fn edit(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        self.change(field, text, context)
    }

    fn behind_the_scores(&self) -> &'static [Part] {
        // Locked scores keep their bonuses. Several backgrounds offer those, but only one race.
        if self.rules.row().bonuses_from_species { &[Part::Species] } else { &[] }
    }

    fn summary(&self) -> String {
        sheet::summary(self)
    }

    fn names(&self) -> &'static Names {
        self.origin.species.row().names
    }

    fn sheet(&self, name: String, _: Vec<Question>, _: &Homebrew) -> Sheet {
        sheet::describe(self, name)
    }
}
