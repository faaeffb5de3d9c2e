//! A recipe as the page shows it: settings in the drawer, and their values as chips.

use crate::{
    base::catalogue::Listed,
    parts::Field,
    sheet::{Choice, Question, Suggestion},
};

/// Alternatives of which one is taken, questions, or both.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setting {
    pub title: &'static str,
    pub alternatives: Vec<Suggestion>,
    pub questions: Vec<Question>,
}

impl Setting {
    pub(super) fn among<T: Listed>(
        key: &'static str,
        title: &'static str,
        chosen: Option<T>,
        note: fn(T) -> &'static str,
    ) -> Self {
        let alternative = |entry: T| {
            Suggestion::new(
                Field::Setting(key),
                Choice::of(entry).noted(note(entry)),
                Some(entry) == chosen,
            )
        };
        Self { title, alternatives: T::all().map(alternative).collect(), questions: Vec::new() }
    }

    pub(super) fn asking(title: &'static str, questions: Vec<Question>) -> Self {
        Self { title, alternatives: Vec::new(), questions }
    }

    /// Its present value as parameters.
    pub(super) fn values(&self) -> impl Iterator<Item = (&'static str, String)> {
        let taken = self.alternatives.iter().filter(|idea| idea.taken);
        let taken = taken.map(|idea| (idea.field, idea.option.id.clone()));
        let answered =
            self.questions.iter().map(|question| (question.field, question.input.value()));
        taken.chain(answered).filter_map(|(field, value)| match field {
            Field::Setting(key) => Some((key, value)),
            _ => None,
        })
    }
}

/// A setting's value in a word or two.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chip {
    pub label: String,
    /// For a parameter that only an address sets: its key, by which it can be dropped.
    pub key: Option<&'static str>,
}

impl Chip {
    pub(super) fn option(label: impl Into<String>) -> Option<Self> {
        Some(Self { label: label.into(), key: None })
    }

    pub(super) fn fixed(key: &'static str, label: Option<impl Into<String>>) -> Option<Self> {
        Some(Self { label: label?.into(), key: Some(key) })
    }
}
