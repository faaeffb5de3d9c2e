//! A character as any game describes it, for the screen and for text to draw.

use std::ops::RangeInclusive;

use crate::{
    catalogue::{Listed, NONE},
    dice::FourD6,
    parts::{Field, Part},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub name: String,
    /// Who this is, such as "Level 1 Dwarf Cleric, Soldier".
    pub summary: String,
    pub scores: Scores,
    pub vitals: Vec<Vital>,
    pub cards: Vec<Card>,
    /// Each rule that the character breaks.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scores {
    pub title: &'static str,
    /// Where the scores came from, or how to read them.
    pub caption: String,
    pub tiles: Vec<Score>,
    pub swappable: bool,
    /// The controls that change the scores, and a line above them.
    pub adjustments: Vec<Question>,
    pub adjustments_note: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Score {
    pub label: &'static str,
    pub name: &'static str,
    pub value: i32,
    /// What is rolled with: a modifier, or the half and fifth values.
    pub aside: String,
    /// How the value adds up, if it has several parts.
    pub workings: String,
    pub dice: Option<FourD6>,
    /// Whether the character depends on it.
    pub key: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Vital {
    pub label: &'static str,
    pub value: String,
    /// What it means to a first-time player, and where it comes from.
    pub help: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Card {
    pub title: &'static str,
    pub questions: Vec<Question>,
    pub facts: Vec<Fact>,
    /// Best first.
    pub ideas: Vec<Idea>,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fact {
    pub label: &'static str,
    pub value: String,
}

/// An option that suits the character, taken by giving its id to `field`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Idea {
    pub field: Field,
    pub option: Choice,
    pub taken: bool,
}

/// One decision, with its present answer and the legal others.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub field: Field,
    pub label: String,
    pub input: Input,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Prose(String),
    /// One short line.
    Line(String),
    Number {
        value: i32,
        range: RangeInclusive<i32>,
        step: i32,
    },
    /// `chosen` is an option's id.
    Pick {
        options: Vec<Choice>,
        chosen: String,
    },
    /// Any of the options in any order, answered as ids with commas between.
    Order {
        chosen: Vec<Choice>,
        others: Vec<Choice>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub id: String,
    pub name: String,
    pub note: String,
}

impl Choice {
    pub fn new(id: &str, name: &str) -> Self {
        Self { id: id.to_owned(), name: name.to_owned(), note: String::new() }
    }

    pub fn of(entry: impl Listed) -> Self {
        Self::new(&entry.id(), entry.name())
    }

    pub fn none() -> Self {
        Self::new(NONE, "None")
    }

    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

impl Input {
    /// A character that breaks a rule still shows its answer, so `chosen` is always offered.
    pub fn pick<T: Listed>(legal: &[T], chosen: T) -> Self {
        let offered = T::all().filter(|entry| *entry == chosen || legal.contains(entry));
        Self::Pick { options: offered.map(Choice::of).collect(), chosen: chosen.id() }
    }

    pub fn pick_or_none<T: Listed>(chosen: Option<T>) -> Self {
        let options = [Choice::none()].into_iter().chain(T::all().map(Choice::of)).collect();
        Self::Pick { options, chosen: chosen.map_or(NONE.to_owned(), T::id) }
    }

    /// The present answer in words.
    pub fn answer(&self) -> String {
        match self {
            Self::Prose(text) | Self::Line(text) => text.clone(),
            Self::Number { value, .. } => value.to_string(),
            Self::Pick { options, chosen } => {
                let option = options.iter().find(|option| option.id == *chosen);
                option.map(|option| option.name.clone()).unwrap_or_default()
            }
            Self::Order { chosen, .. } if chosen.is_empty() => "None".to_owned(),
            Self::Order { chosen, .. } => list(chosen.iter().map(|option| option.name.clone())),
        }
    }
}

impl Question {
    pub fn new(field: Field, label: &str, input: Input) -> Self {
        Self { field, label: label.to_owned(), input, note: String::new() }
    }

    pub fn about(part: Part, label: &str, input: Input) -> Self {
        Self::new(Field::Part(part), label, input)
    }

    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// What one part of a sheet says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shown {
    pub part: Part,
    pub label: String,
    pub answer: String,
}

impl Sheet {
    /// Every part that can be locked or rerolled.
    pub fn parts(&self) -> Vec<Shown> {
        let shown = |part, label: &str, answer| Shown { part, label: label.to_owned(), answer };
        let scores = self.scores.tiles.iter().map(|tile| format!("{} {}", tile.label, tile.value));
        let mut parts = vec![
            shown(Part::Name, "Name", self.name.clone()),
            shown(Part::Scores, self.scores.title, list(scores)),
        ];
        for question in self.cards.iter().flat_map(|card| &card.questions) {
            if let Field::Part(part) = question.field {
                parts.push(shown(part, &question.label, question.input.answer()));
            }
        }
        parts
    }
}

/// The items with commas between.
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}
