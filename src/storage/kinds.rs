//! Every kind of record, for the code that has only a key and a text to go by.

use super::DAMAGED;
use crate::{
    base::{
        catalogue::Listed,
        record::{Label, Record, Unreadable, label_of},
    },
    format::{
        backup::Item,
        play::Play,
        record::{Deleted, Last, Renames, Roll, Save, Settings, Switch, Typed},
    },
    games::{Character, Game, HomebrewKind},
    party::Group,
};

/// What becomes of a record that arrives where its key is taken.
#[derive(Clone, Copy)]
pub(super) enum Nature {
    /// The user has any number of them, so it goes beside the other.
    OneOfMany,
    /// It is the user's only list of its kind, and this joins two such lists.
    List(fn(&str, &str) -> Option<String>),
    /// It has the id of a saved character, and goes wherever that does.
    OfASave,
    /// This device's own stays.
    Preference,
    /// It is kept only as a convenience, and only as room allows.
    Passing,
}

#[derive(Clone, Copy)]
pub(super) struct Kind {
    name: &'static str,
    pub nature: Nature,
    label: fn(&str) -> Result<Label, Unreadable>,
}

const fn kind<T: Record>(nature: Nature) -> Kind {
    Kind { name: T::KIND, nature, label: label_of::<T> }
}

const NEUTRAL: [Kind; 12] = [
    kind::<Save<Character>>(Nature::OneOfMany),
    kind::<Save<Group>>(Nature::OneOfMany),
    kind::<Play>(Nature::OfASave),
    kind::<Settings>(Nature::Preference),
    kind::<Switch>(Nature::Preference),
    kind::<Deleted>(Nature::Passing),
    kind::<Roll<Character>>(Nature::Passing),
    kind::<Roll<Group>>(Nature::Passing),
    kind::<Last<Character>>(Nature::Passing),
    kind::<Last<Group>>(Nature::Passing),
    kind::<Typed>(Nature::Passing),
    kind::<Renames>(Nature::Passing),
];

impl From<&HomebrewKind> for Kind {
    fn from(&HomebrewKind { name, label, join, .. }: &HomebrewKind) -> Self {
        Self { name, nature: join.map_or(Nature::OneOfMany, Nature::List), label }
    }
}

impl Item {
    pub(super) fn kind_name(&self) -> &str {
        self.key.split(':').next().unwrap_or_default()
    }

    pub(super) fn id(&self) -> &str {
        self.key.split_once(':').map_or("", |(_, id)| id)
    }

    pub(super) fn kind(&self) -> Option<Kind> {
        let homebrew = Game::all().flat_map(Game::homebrew_kinds).map(Kind::from);
        NEUTRAL.into_iter().chain(homebrew).find(|kind| kind.name == self.kind_name())
    }

    /// What it is called, or why it cannot be read.
    pub(super) fn label(&self) -> Result<Label, Unreadable> {
        match self.kind() {
            Some(kind) => (kind.label)(&self.text),
            None if self.kind_name() == DAMAGED => Err(Unreadable::Damaged),
            None => Err(Unreadable::Newer),
        }
    }
}
