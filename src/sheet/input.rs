//! The controls that answer a question. Each carries the edits that it makes.

use std::{fmt, ops::RangeInclusive, sync::Arc};

use super::{Edit, list};
use crate::base::{
    catalogue::{Listed, NONE},
    input::{Bounded, Name, Result, whole_number},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Prose(String, Reader),
    /// One short line.
    Line(String, Reader),
    Number {
        value: i32,
        range: RangeInclusive<i32>,
        step: i32,
        reader: Reader,
    },
    /// Exactly one of the options.
    Pick(Vec<Choice>),
    /// Any of the options. Each one's edit turns it the other way.
    Toggles {
        options: Vec<Choice>,
        /// The edit that would set them all as they are.
        current: Edit,
    },
    /// Any of the options, in any order. The edit of one of the `others` adds it.
    Order {
        chosen: Vec<Placed>,
        others: Vec<Choice>,
    },
}

/// An option, and the edit that takes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub id: String,
    pub name: String,
    pub note: String,
    pub edit: Edit,
    pub is_taken: bool,
}

/// An option in an ordered list. Its own edit removes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placed {
    pub choice: Choice,
    pub up: Option<Edit>,
    pub down: Option<Edit>,
}

type ReadFn = dyn Fn(&str) -> Result<Edit> + Send + Sync;

/// Turns what the user has typed into an edit, or says what is wrong with it.
#[derive(Clone)]
pub(crate) struct Reader(Arc<ReadFn>);

impl Reader {
    fn new<E: Into<Edit>>(read: impl Fn(&str) -> Result<E> + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |text| read(text).map(Into::into)))
    }

    /// For a character's name.
    pub fn name() -> Self {
        Self::new(|text| Name::parse("The name", text).map(Edit::Name))
    }

    pub fn read(&self, text: &str) -> Result<Edit> {
        self.0(text)
    }
}

impl PartialEq for Reader {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Reader")
    }
}

impl Choice {
    pub fn new(id: &str, name: &str, edit: impl Into<Edit>, is_taken: bool) -> Self {
        Self {
            id: id.to_owned(),
            name: name.to_owned(),
            note: String::new(),
            edit: edit.into(),
            is_taken,
        }
    }

    pub fn of(entry: impl Listed, edit: impl Into<Edit>, is_taken: bool) -> Self {
        Self::new(&entry.id(), entry.name(), edit, is_taken)
    }

    pub fn none(edit: impl Into<Edit>, is_taken: bool) -> Self {
        Self::new(NONE, "None", edit, is_taken)
    }

    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

impl Input {
    pub fn prose<E: Into<Edit>>(
        text: String,
        read: impl Fn(&str) -> Result<E> + Send + Sync + 'static,
    ) -> Self {
        Self::Prose(text, Reader::new(read))
    }

    pub fn line<E: Into<Edit>>(
        text: String,
        read: impl Fn(&str) -> Result<E> + Send + Sync + 'static,
    ) -> Self {
        Self::Line(text, Reader::new(read))
    }

    /// A number that can be anything that its type allows. `what` starts the message for any other.
    pub fn number<const MIN: i16, const MAX: i16, E: Into<Edit>>(
        what: &'static str,
        value: Bounded<MIN, MAX>,
        edit: impl Fn(Bounded<MIN, MAX>) -> E + Send + Sync + 'static,
    ) -> Self {
        let reader = Reader::new(move |text| Bounded::parse(what, text).map(&edit));
        Self::Number { value: value.get(), range: Bounded::<MIN, MAX>::RANGE, step: 1, reader }
    }

    /// A number whose range depends on the rest of the character.
    pub fn number_in<E: Into<Edit>>(
        what: impl Into<String>,
        value: i32,
        range: RangeInclusive<i32>,
        edit: impl Fn(i32) -> E + Send + Sync + 'static,
    ) -> Self {
        let (what, allowed) = (what.into(), range.clone());
        let reader = Reader::new(move |text| whole_number(&what, text, allowed.clone()).map(&edit));
        Self::Number { value, range, step: 1, reader }
    }

    /// For a number: its buttons go this far.
    pub fn in_steps_of(mut self, size: i32) -> Self {
        if let Self::Number { step, .. } = &mut self {
            *step = size;
        }
        self
    }

    /// For a number: its buttons stay within `reach`, though others can be typed.
    pub fn within(mut self, reach: RangeInclusive<i32>) -> Self {
        if let Self::Number { range, .. } = &mut self {
            *range = reach;
        }
        self
    }

    /// A character that breaks a rule still shows its answer, so `chosen` is always offered.
    pub fn pick<T: Listed, E: Into<Edit>>(legal: &[T], chosen: T, edit: impl Fn(T) -> E) -> Self {
        let offered = T::all().filter(|entry| *entry == chosen || legal.contains(entry));
        Self::Pick(offered.map(|entry| Choice::of(entry, edit(entry), entry == chosen)).collect())
    }

    pub fn pick_or_none<T: Listed, E: Into<Edit>>(
        chosen: Option<T>,
        edit: impl Fn(Option<T>) -> E,
    ) -> Self {
        let none = Choice::none(edit(None), chosen.is_none());
        let entry = |entry| Choice::of(entry, edit(Some(entry)), Some(entry) == chosen);
        Self::Pick([none].into_iter().chain(T::all().map(entry)).collect())
    }

    /// One checkbox.
    pub fn switch<E: Into<Edit>>(
        name: &str,
        note: &str,
        is_on: bool,
        edit: impl Fn(bool) -> E,
    ) -> Self {
        let option = Choice::new("", name, edit(!is_on), is_on).noted(note);
        Self::Toggles { options: vec![option], current: edit(is_on).into() }
    }

    /// A checkbox for each of `offered`.
    pub fn toggles<T: Listed, E: Into<Edit>>(
        offered: &[T],
        chosen: &[T],
        edit: impl Fn(&[T]) -> E,
    ) -> Self {
        let toggle = |&entry: &T| {
            let is_on_after = |other: &T| chosen.contains(other) != (*other == entry);
            let after: Vec<_> = offered.iter().copied().filter(is_on_after).collect();
            Choice::of(entry, edit(&after), chosen.contains(&entry))
        };
        Self::Toggles {
            options: offered.iter().map(toggle).collect(),
            current: edit(chosen).into(),
        }
    }

    pub fn order<T: Listed, E: Into<Edit>>(chosen: &[T], edit: impl Fn(Vec<T>) -> E) -> Self {
        let changed = |change: &dyn Fn(&mut Vec<T>)| {
            let mut order = chosen.to_vec();
            change(&mut order);
            edit(order).into()
        };
        let placed = |(at, &entry): (usize, &T)| Placed {
            choice: Choice::of(entry, changed(&|order| _ = order.remove(at)), true),
            up: (at > 0).then(|| changed(&|order| order.swap(at, at - 1))),
            down: (at + 1 < chosen.len()).then(|| changed(&|order| order.swap(at, at + 1))),
        };
        let other = |entry| Choice::of(entry, changed(&|order| order.push(entry)), false);
        Self::Order {
            chosen: chosen.iter().enumerate().map(placed).collect(),
            others: T::all().filter(|entry| !chosen.contains(entry)).map(other).collect(),
        }
    }

    /// The edit that typing `text` makes. `None` for a control that is not typed in.
    #[cfg(test)]
    pub fn read(&self, text: &str) -> Option<Result<Edit>> {
        match self {
            Self::Prose(_, reader) | Self::Line(_, reader) | Self::Number { reader, .. } => {
                Some(reader.read(text))
            }
            _ => None,
        }
    }

    /// The edit that would give the present answer.
    pub fn current(&self) -> Option<Edit> {
        match self {
            Self::Prose(text, reader) | Self::Line(text, reader) => reader.read(text).ok(),
            Self::Number { value, reader, .. } => reader.read(&value.to_string()).ok(),
            Self::Pick(options) => taken(options).next().map(|option| option.edit.clone()),
            Self::Toggles { current, .. } => Some(current.clone()),
            Self::Order { .. } => None,
        }
    }

    /// Whether the answer is nothing, or zero.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Prose(text, _) | Self::Line(text, _) => text.is_empty(),
            Self::Number { value, .. } => *value == 0,
            Self::Pick(options) | Self::Toggles { options, .. } => {
                taken(options).all(|option| option.id == NONE)
            }
            Self::Order { chosen, .. } => chosen.is_empty(),
        }
    }

    /// The present answer in words.
    pub fn answer(&self) -> String {
        match self {
            Self::Prose(text, _) | Self::Line(text, _) => text.clone(),
            Self::Number { value, .. } => value.to_string(),
            Self::Pick(options) | Self::Toggles { options, .. } => {
                list(taken(options).map(|option| &option.name))
            }
            Self::Order { chosen, .. } if chosen.is_empty() => "None".to_owned(),
            Self::Order { chosen, .. } => list(chosen.iter().map(|placed| &placed.choice.name)),
        }
    }
}

fn taken(options: &[Choice]) -> impl Iterator<Item = &Choice> {
    options.iter().filter(|option| option.is_taken)
}
