//! The parameters of a D&D character, and how the options drawer offers them.

use super::{
    Array, Class, Level, Rules, Score,
    backgrounds::Background,
    scores::{Arrange, Method, STANDARD_ARRAY},
    species::Species,
};
use crate::{
    catalogue::Listed,
    games::{Chip, Setting, recipe::Parameters},
    input::{self, Error, Result},
    parts::Field,
    sheet::{Choice, Idea, Input, Question, list},
};

pub(crate) const KEYS: &[&str] =
    &["rules", "level", "class", "species", "background", "method", "scores", "arrange"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Recipe {
    pub(super) rules: Rules,
    pub(super) level: Level,
    pub(super) class: Option<Class>,
    pub(super) species: Option<Species>,
    pub(super) background: Option<Background>,
    pub(super) method: Method,
    /// In place of the method.
    pub(super) scores: Option<Array>,
    pub(super) arrange: Arrange,
}

pub(super) fn parse_level(text: &str) -> Result<Level> {
    Level::parse("The level", text)
}

/// `wizard` or `wizard:5`.
fn parse_class(text: &str) -> Result<(Class, Option<Level>)> {
    if text.contains(',') {
        return Err(Error::new("A character can have only one class, such as wizard or wizard:5."));
    }
    match text.split_once(':') {
        Some((class, level)) => Ok((Class::parse(class)?, Some(parse_level(level)?))),
        None => Ok((Class::parse(text)?, None)),
    }
}

/// One of the edition's own list. What only the other edition has gets a message of its own.
fn parse_in_edition<T: Listed>(rules: Rules, legal: &[T], text: &str) -> Result<T> {
    T::parse_among(legal, text).map_err(|unknown| match T::parse(text) {
        Ok(entry) => Error::new(format!(
            "The {} rules have no {} “{}”. Allowed: {}.",
            rules.name(),
            T::KIND,
            entry.id(),
            list(legal.iter().map(|entry| entry.id()))
        )),
        Err(_) => unknown,
    })
}

impl Recipe {
    pub(in crate::games) fn read(given: &Parameters) -> Result<Self> {
        let rules = given.read("rules", Rules::parse)?.unwrap_or_default();
        let edition = rules.row();
        let (class, class_level) = given.read("class", parse_class)?.unzip();
        let level = match (given.read("level", parse_level)?, class_level.flatten()) {
            (Some(level), Some(in_class)) if level != in_class => {
                return Err(Error::new(format!(
                    "The level is {level}, but the class has {in_class} levels. Give one, or make them agree."
                )));
            }
            (level, in_class) => level.or(in_class).unwrap_or_default(),
        };
        Ok(Self {
            rules,
            level,
            class,
            species: given.read("species", |id| parse_in_edition(rules, edition.species, id))?,
            background: given
                .read("background", |id| parse_in_edition(rules, edition.backgrounds, id))?,
            method: given.read("method", Method::parse)?.unwrap_or_default(),
            scores: given.read("scores", input::scores)?,
            arrange: given.read("arrange", Arrange::parse)?.unwrap_or_default(),
        })
    }

    pub(in crate::games) fn options(&self) -> Vec<Setting> {
        let written = |scores: [i32; 6]| list(scores.map(|score| score.to_string()));
        let typed = self.scores.map(|scores| written(scores.map(Score::get)));

        let method = Some(self.method).filter(|_| typed.is_none());
        let mut scores = Setting::among("method", "Ability scores", method, |method| method.row());
        scores.alternatives.push(Idea {
            field: Field::Setting("scores"),
            option: Choice::new(&written(STANDARD_ARRAY), "Typed in")
                .noted("Takes the real dice on your table, but nothing checks that they are fair."),
            taken: typed.is_some(),
        });
        scores.question = typed.map(|typed| {
            Question::new(Field::Setting("scores"), "Six scores", Input::Line(typed))
                .noted("From 3 to 20, before bonuses.")
        });
        vec![
            scores,
            Setting::among("arrange", "Placing them", Some(self.arrange), |arrange| arrange.row()),
            Setting::among("rules", "Rules", Some(self.rules), |rules| rules.row().blurb),
        ]
    }

    pub(in crate::games) fn chips(&self) -> Vec<Option<Chip>> {
        let level = Some(self.level).filter(|level| level.get() > 1);
        vec![
            Chip::option(format!("{} rules", self.rules.name())),
            Chip::option(if self.scores.is_some() { "Typed in" } else { self.method.name() }),
            Chip::option(self.arrange.name()),
            Chip::fixed("level", level.map(|level| format!("Level {level}"))),
            Chip::fixed("class", self.class.map(Class::name)),
            Chip::fixed("species", self.species.map(Species::name)),
            Chip::fixed("background", self.background.map(Background::name)),
        ]
    }
}
