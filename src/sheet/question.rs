//! Decisions, and the options that they have.

use std::ops::RangeInclusive;

use super::list;
use crate::{
    base::catalogue::{Listed, NONE},
    parts::{Field, Part},
};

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
    /// Any of the options, answered in the same way. `chosen` are ids.
    Some {
        options: Vec<Choice>,
        chosen: Vec<String>,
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

    /// One checkbox, answered by the option's id or by nothing.
    pub fn switch(option: Choice, is_on: bool) -> Self {
        Self::Some {
            chosen: Vec::from_iter(is_on.then(|| option.id.clone())),
            options: vec![option],
        }
    }

    pub fn pick_or_none<T: Listed>(chosen: Option<T>) -> Self {
        let options = [Choice::none()].into_iter().chain(T::all().map(Choice::of)).collect();
        Self::Pick { options, chosen: chosen.map_or(NONE.to_owned(), T::id) }
    }

    /// The present answer as its field takes it.
    pub fn value(&self) -> String {
        if let Self::Pick { chosen, .. } = self { chosen.clone() } else { self.answer() }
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
            Self::Some { chosen, .. } => chosen.join(","),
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

/// An option that is taken by giving its id to `field`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub field: Field,
    pub option: Choice,
    pub taken: bool,
    /// More about it, after the option's note.
    pub lines: Vec<String>,
    /// A word or two each.
    pub tags: Vec<String>,
}

impl Suggestion {
    pub fn new(field: Field, option: Choice, taken: bool) -> Self {
        Self { field, option, taken, lines: Vec::new(), tags: Vec::new() }
    }
}
