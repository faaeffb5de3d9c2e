//! Dungeons & Dragons, fifth edition, under the 2014 or the 2024 rules.

mod ability;
mod advice;
pub(crate) mod answers;
pub(crate) mod armor;
mod arrays;
mod backgrounds;
mod books;
mod builds;
mod calling;
mod career;
mod classes;
pub(crate) mod derive;
mod draft;
mod edit;
mod extras;
pub(crate) mod fairness;
mod feats;
pub(crate) mod feature;
mod generate;
pub(crate) mod hero;
mod odds;
mod of2014;
mod of2024;
mod origin;
mod party;
mod person;
mod picks;
mod point_buy;
pub(crate) mod proficiencies;
mod recipe;
mod rules;
mod scores;
mod sheet;
mod species;
pub(crate) mod spells;
mod subclasses;
mod vocabulary;
mod walk;
pub(crate) mod weapons;

use minicbor::{Decode, Encode};

use super::{Context, Homebrew, Playable};
use crate::{
    catalogue::Listed,
    input::{Bounded, Result},
    names::Names,
    parts::{Field, Part},
    sheet::{Idea, Question, Sheet},
    story::Table,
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

pub(super) use party::classes_for;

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
    #[n(6)]
    answers: answers::Answers,
    #[n(7)]
    pub alignment: person::Alignment,
    #[n(8)]
    pub age: person::Age,
    #[n(9)]
    pub extras: Vec<extras::Extra>,
}

impl Choices {
    /// The subclass of the class with the most levels, whether or not it is granted yet.
    fn main(&self) -> Subclass {
        self.calling.career.main(self.level)
    }
}

impl Playable for Choices {
    fn reroll(&mut self, part: Part, context: Context) {
        let before = self.clone();
        self.draw_again(part, context);
        self.mend(&before, context);
    }

    fn edit(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        let before = self.clone();
        self.change(field, text, context)?;
        self.mend(&before, context);
        Ok(())
    }

    fn behind(&self, part: Part) -> &'static [Part] {
        use Part::*;
        const ALL_ANSWERS: &[Part] = &[Class, Subclass, Scores, Species, Background, Features];
        let can_have_increases =
            self.level.get() >= 4 || self.origin.species == species::Species::VariantHuman;
        match part {
            Scores if can_have_increases => ALL_ANSWERS,
            // Locked scores keep their bonuses. Several backgrounds offer those, but only one race.
            Scores if self.rules.row().bonuses_from_species => &[Species],
            Subclass => &[Class],
            Skills | Features | Spells | Gear => ALL_ANSWERS,
            _ => &[],
        }
    }

    fn ideas(&self, field: Field) -> (String, Vec<Idea>) {
        match field {
            Field::Pick(..) => sheet::ideas(self, field),
            _ => self.all_suggestions(field),
        }
    }

    fn is_known(&self) -> bool {
        self.answers.are_known()
    }

    fn story_tables(&self) -> &'static [Table] {
        &person::TABLES
    }

    fn story_tags(&self) -> Vec<String> {
        person::tags(self)
    }

    fn summary(&self) -> String {
        sheet::summary(self)
    }

    fn names(&self) -> Names {
        *self.origin.species.row().folk.names
    }

    fn table_rules(&self) -> Vec<(&'static str, String)> {
        vec![("level", self.level.to_string()), ("rules", self.rules.id())]
    }

    fn scores_to_share(&self) -> Option<String> {
        self.lucky_scores()
    }

    fn callings(&self) -> Vec<String> {
        self.classes().map(Class::id).collect()
    }

    fn covers(&self) -> [bool; 4] {
        self.roles()
    }

    fn outline(&self, name: String) -> Sheet {
        sheet::outline(self, name)
    }

    fn cards(&self, sheet: &mut Sheet, story: Vec<Question>, _: &Homebrew) {
        sheet::add_cards(self, sheet, story);
    }
}
