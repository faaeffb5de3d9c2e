//! A recipe as the page shows it: settings in the drawer, and their values as chips.

use super::Parameter;
use crate::{
    base::catalogue::Listed,
    sheet::{Choice, Edit, Question},
};

/// Alternatives of which one is taken, questions, or both. Their edits are all settings.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setting {
    pub title: &'static str,
    pub alternatives: Vec<Choice>,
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
            Choice::of(entry, Edit::setting(key, entry.id()), Some(entry) == chosen)
                .noted(note(entry))
        };
        Self { title, alternatives: T::all().map(alternative).collect(), questions: Vec::new() }
    }

    pub(super) fn asking(title: &'static str, questions: Vec<Question>) -> Self {
        Self { title, alternatives: Vec::new(), questions }
    }

    /// Its present value as parameters.
    pub(super) fn values(&self) -> impl Iterator<Item = Parameter> {
        let taken = self.alternatives.iter().filter(|choice| choice.is_taken);
        let answered = self.questions.iter().filter_map(|question| question.input.current());
        // A question is more exact than the alternative that it belongs to, so it comes last.
        taken.map(|choice| choice.edit.clone()).chain(answered).filter_map(Edit::into_setting)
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
