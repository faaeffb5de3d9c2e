//! What the user has defined for the games to draw from, such as arrays and backgrounds.

use crate::base::{
    erased::{Erasable, Erased},
    record::{Label, Record, Unreadable, label_of},
};

/// The definitions of every game, each with the id of its record, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Homebrew(Vec<(String, Erased)>);

impl Homebrew {
    /// The definitions of one kind, with their ids.
    pub fn all<T: 'static>(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().filter_map(|(id, definition)| Some((id.as_str(), definition.get()?)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The list of a kind that the user has only one of.
    pub fn list<T: 'static>(&self) -> Option<&T> {
        self.all().next().map(|(_, list)| list)
    }
}

impl FromIterator<(String, Erased)> for Homebrew {
    fn from_iter<I: IntoIterator<Item = (String, Erased)>>(definitions: I) -> Self {
        Self(definitions.into_iter().collect())
    }
}

impl IntoIterator for Homebrew {
    type Item = (String, Erased);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// A list that a restored backup adds to.
pub(crate) trait Join: Sized {
    /// This list, and then what only `other` has. `None` if that would be too long.
    fn join(&self, other: &Self) -> Option<Self>;
}

/// How storage reads a kind of definition whose type it does not know.
pub(crate) struct HomebrewKind {
    pub name: &'static str,
    pub read: fn(&str) -> Result<Erased, Unreadable>,
    pub label: fn(&str) -> Result<Label, Unreadable>,
    /// Joins the texts of two records, for a kind that is one list.
    pub join: Option<fn(&str, &str) -> Option<String>>,
}

impl HomebrewKind {
    /// A kind of which the user can define any number.
    pub const fn many<T: Record + Erasable>() -> Self {
        let read = |text: &str| T::read(text).map(Erased::new);
        Self { name: T::KIND, read, label: label_of::<T>, join: None }
    }

    /// A kind that is one list.
    pub const fn list<T: Record + Erasable + Join>() -> Self {
        let join = |ours: &str, theirs: &str| {
            Some(T::read(ours).ok()?.join(&T::read(theirs).ok()?)?.write())
        };
        Self { join: Some(join), ..Self::many::<T>() }
    }
}
