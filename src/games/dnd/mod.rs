//! Dungeons & Dragons, fifth edition, under the 2014 or the 2024 rules.

pub(crate) mod advice;
pub(crate) mod array_text;
pub(crate) mod character;
mod content;
mod edit;
mod generate;
mod party;
mod recipe;
pub(crate) mod rules;

use super::{Context, Homebrew, Playable};
use crate::{
    base::{catalogue::Listed, input::Result},
    parts::{Field, Part},
    sheet::{Question, Sheet, Suggestion},
    story::{Table, names::Names},
};
use character::{person, sheet};
use rules::{Class, species};
pub(crate) use {
    character::Choices,
    recipe::{KEYS, Recipe},
};

pub(crate) use party::classes_for;

impl Playable for Choices {
    fn reroll(&mut self, part: Part, context: Context) {
        let before = self.clone();
        self.reroll_part(part, context);
        self.repair(&before, context);
    }

    fn edit(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        let before = self.clone();
        self.change(field, text, context)?;
        self.repair(&before, context);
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

    fn ideas(&self, field: Field) -> (String, Vec<Suggestion>) {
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
        *self.origin.species.row().ancestry.names
    }

    fn table_rules(&self) -> Vec<(&'static str, String)> {
        vec![("level", self.level.to_string()), ("rules", self.rules.id())]
    }

    fn scores_to_share(&self) -> Option<String> {
        self.uneven_scores()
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
