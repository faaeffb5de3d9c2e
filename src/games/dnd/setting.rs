//! The parameters that rule later rolls, and that also change the character at hand.

use super::{
    character::{
        Choices,
        filters::Role,
        scores::{Arrange, Method, Pool},
    },
    rules::{Array, Level, Rules, Score, books::Books, house_rules::Floor},
};
use crate::{
    base::{
        catalogue::{ANY, Listed, NONE, slug},
        input::{self, Error, Result},
    },
    games::Parameter,
    sheet::{self, list},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Rules(Rules),
    Level(Level),
    Method(Method),
    /// Typed scores, which stand in place of a method.
    Scores(Array),
    Arrange(Arrange),
    RerollOnes(bool),
    Floor(Floor),
    MovableIncreases(bool),
    Role(Option<Role>),
    Simple(bool),
    Books(Books),
    Mundane(bool),
}

/// A setting that is on or off, with the word for each.
pub(super) struct Switch {
    /// What a message calls it.
    kind: &'static str,
    on: &'static str,
    /// Both words, in the order that a message lists them.
    words: [&'static str; 2],
}

pub(super) const REROLL_ONES: Switch = Switch { kind: "reroll", on: "ones", words: ["ones", NONE] };
pub(super) const MOVABLE: Switch =
    Switch { kind: "increases", on: "movable", words: ["own", "movable"] };
pub(super) const MUNDANE: Switch =
    Switch { kind: "choice of magic items", on: NONE, words: ["standard", NONE] };
pub(super) const SIMPLE: Switch =
    Switch { kind: "way to play", on: "simple", words: ["simple", ANY] };

impl Switch {
    pub fn parse(&self, text: &str) -> Result<bool> {
        match slug(text) {
            word if word == self.on => Ok(true),
            word if self.words.contains(&word.as_str()) || word.is_empty() => Ok(false),
            _ => Err(Error::unknown(self.kind, text, self.words)),
        }
    }

    /// Off is written as nothing, which keeps it out of addresses.
    fn write(&self, is_on: bool) -> String {
        if is_on { self.on } else { "" }.to_owned()
    }
}

pub(super) fn parse_level(text: &str) -> Result<Level> {
    Level::parse("The level", text)
}

pub(super) fn parse_floor(text: &str) -> Result<Floor> {
    Floor::parse("The floor", text)
}

pub(super) fn parse_role(text: &str) -> Result<Option<Role>> {
    Role::parse_or(ANY, text)
}

pub(super) fn write_scores(scores: [i32; 6]) -> String {
    list(scores.map(|score| score.to_string()))
}

impl Setting {
    /// `None` for a parameter that only concerns new characters, such as `class`.
    pub fn parse(key: &str, text: &str) -> Result<Option<Self>> {
        Ok(Some(match key {
            "rules" => Self::Rules(Rules::parse(text)?),
            "level" => Self::Level(parse_level(text)?),
            "method" => Self::Method(Method::parse(text)?),
            "scores" => Self::Scores(input::scores(text)?),
            "arrange" => Self::Arrange(Arrange::parse(text)?),
            "reroll" => Self::RerollOnes(REROLL_ONES.parse(text)?),
            "floor" => Self::Floor(parse_floor(text)?),
            "increases" => Self::MovableIncreases(MOVABLE.parse(text)?),
            "role" => Self::Role(parse_role(text)?),
            "play" => Self::Simple(SIMPLE.parse(text)?),
            "books" => Self::Books(Books::parse(text)?),
            "magic-items" => Self::Mundane(MUNDANE.parse(text)?),
            _ => return Ok(None),
        }))
    }

    pub fn to_parameter(self) -> Parameter {
        match self {
            Self::Rules(rules) => ("rules", rules.id()),
            Self::Level(level) => ("level", level.to_string()),
            Self::Method(method) => ("method", method.id()),
            Self::Scores(scores) => ("scores", write_scores(scores.map(Score::get))),
            Self::Arrange(arrange) => ("arrange", arrange.id()),
            Self::RerollOnes(is_on) => ("reroll", REROLL_ONES.write(is_on)),
            Self::Floor(floor) => ("floor", floor.to_string()),
            Self::MovableIncreases(is_on) => ("increases", MOVABLE.write(is_on)),
            Self::Role(role) => ("role", role.map_or(ANY.to_owned(), Role::id)),
            Self::Simple(is_on) => ("play", SIMPLE.write(is_on)),
            Self::Books(books) => ("books", books.to_parameter()),
            Self::Mundane(is_on) => ("magic-items", MUNDANE.write(is_on)),
        }
    }
}

impl From<Setting> for sheet::Edit {
    fn from(setting: Setting) -> Self {
        let (key, value) = setting.to_parameter();
        Self::Setting(key, value)
    }
}

impl Choices {
    /// Every setting, as this character records it.
    pub(super) fn own_settings(&self) -> [Setting; 11] {
        let options = self.scores.options;
        [
            Setting::Rules(self.rules),
            Setting::Level(self.level),
            match self.scores.pool {
                Pool::Typed(scores) => Setting::Scores(scores),
                Pool::Rolled(_) | Pool::Taken(_) => Setting::Method(options.method),
            },
            Setting::Arrange(options.arrange),
            Setting::RerollOnes(options.house_rules.reroll_ones),
            Setting::Floor(options.house_rules.floor),
            Setting::MovableIncreases(self.origin.movable),
            Setting::Role(self.filters.role),
            Setting::Simple(self.filters.simple),
            Setting::Books(self.filters.books),
            Setting::Mundane(self.inventory.is_mundane),
        ]
    }
}
