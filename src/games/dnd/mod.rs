//! Dungeons & Dragons, fifth edition, under the 2014 or the 2024 rules.

mod ability;
mod advice;
mod armor;
mod arrays;
mod backgrounds;
mod books;
mod builds;
mod calling;
mod career;
mod classes;
mod derive;
mod draft;
mod edit;
pub(crate) mod fairness;
mod feats;
mod generate;
mod odds;
mod origin;
mod point_buy;
mod recipe;
mod rules;
mod scores;
mod sheet;
mod species;
mod subclasses;

use minicbor::{Decode, Encode};

use super::{Context, Homebrew, Playable};
use crate::{
    input::{Bounded, Result},
    names::Names,
    parts::{Field, Part},
    sheet::{Idea, Question, Sheet},
};
pub(crate) use {
    ability::{Ability, Score},
    arrays::{Array, Arrays},
    builds::Build,
    calling::Calling,
    career::Career,
    classes::Class,
    fairness::Strength,
    origin::Origin,
    recipe::{KEYS, Recipe},
    rules::Rules,
    scores::Scores,
    subclasses::Subclass,
};

pub(crate) type Level = Bounded<1, 20>;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Choices {
    #[n(0)]
    pub rules: Rules,
    #[n(1)]
    pub calling: Calling,
    #[n(2)]
    pub level: Level,
    #[n(3)]
    pub scores: Scores,
    #[n(4)]
    pub origin: Origin,
    /// The filters on its suggestions.
    #[n(5)]
    wants: advice::Wants,
}

impl Choices {
    /// The subclass of the class with the most levels, whether or not it is granted yet.
    fn main(&self) -> Subclass {
        self.calling.career.main(self.level)
    }
}

impl Playable for Choices {
    fn reroll(&mut self, part: Part, context: Context) {
        self.draw_again(part, context);
    }

    fn edit(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        self.change(field, text, context)
    }

    fn behind(&self, part: Part) -> &'static [Part] {
        match part {
            // Locked scores keep their bonuses. Several backgrounds offer those, but only one race.
            Part::Scores if self.rules.row().bonuses_from_species => &[Part::Species],
            Part::Subclass => &[Part::Class],
            _ => &[],
        }
    }

    fn ideas(&self, field: Field) -> (String, Vec<Idea>) {
        self.all_suggestions(field)
    }

    fn summary(&self) -> String {
        sheet::summary(self)
    }

    fn names(&self) -> Names {
        *self.origin.species.row().names
    }

    fn sheet(&self, name: String, _: Vec<Question>, _: &Homebrew) -> Sheet {
        sheet::describe(self, name)
    }
}
