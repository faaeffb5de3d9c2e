//! The kinds of record that belong to no game. docs/formats.md lists their fields.

use serde::{Deserialize, Serialize};

use super::{Subject, Ties, Version, route};
use crate::{
    base::{
        input::Prose,
        record::{Label, Record, Unreadable, stored_as_it_is},
    },
    games::Recipe,
};

/// A character or a group that the user has saved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save<T> {
    pub subject: T,
    pub note: Option<Prose>,
}

impl<T> Save<T> {
    pub fn new(subject: T) -> Self {
        Self { subject, note: None }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SaveFields {
    code: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<Prose>,
}

impl<T: Subject> Record for Save<T> {
    const KIND: &str = T::SAVE;
    const VERSION: u32 = 1;
    type Fields = SaveFields;

    fn to_fields(&self) -> SaveFields {
        SaveFields { code: self.subject.code(), note: self.note.clone() }
    }

    fn from_fields(SaveFields { code, note }: SaveFields) -> Result<Self, Unreadable> {
        Ok(Self { subject: T::from_code(&code)?, note })
    }

    fn label(&self) -> Label {
        self.subject.label()
    }
}

/// One that was on screen and was not saved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Roll<T>(pub T);

#[derive(Serialize, Deserialize)]
pub(crate) struct RollFields {
    code: String,
}

impl<T: Subject> Record for Roll<T> {
    const KIND: &str = T::ROLL;
    const VERSION: u32 = 1;
    type Fields = RollFields;

    fn to_fields(&self) -> RollFields {
        RollFields { code: self.0.code() }
    }

    fn from_fields(RollFields { code }: RollFields) -> Result<Self, Unreadable> {
        T::from_code(&code).map(Self)
    }
}

/// One as it was left on screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Last<T> {
    pub subject: T,
    pub ties: Ties,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LastFields {
    pub code: String,
    #[serde(flatten)]
    ties: Ties,
}

impl<T: Subject> Record for Last<T> {
    const KIND: &str = T::LAST;
    const VERSION: u32 = 3;
    type Fields = LastFields;

    fn to_fields(&self) -> LastFields {
        LastFields { code: self.subject.code(), ties: self.ties.clone() }
    }

    fn from_fields(LastFields { code, ties }: LastFields) -> Result<Self, Unreadable> {
        Ok(Self { subject: T::from_code(&code)?, ties })
    }
}

/// A game's options, under the game's id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings(pub Recipe);

#[derive(Serialize, Deserialize)]
pub(crate) struct SettingsFields {
    address: String,
}

impl Record for Settings {
    const KIND: &str = "settings";
    const VERSION: u32 = 1;
    type Fields = SettingsFields;

    fn to_fields(&self) -> SettingsFields {
        SettingsFields { address: route::address(&self.0) }
    }

    fn from_fields(SettingsFields { address }: SettingsFields) -> Result<Self, Unreadable> {
        route::options(&address).map(Self).ok_or(Unreadable::Damaged)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Switch {
    pub on: bool,
}
stored_as_it_is!(Switch, "switch", 1);

/// A record that was deleted or replaced, with the key and the text that it had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deleted {
    pub key: String,
    pub text: String,
    pub label: Label,
    pub replaced: bool,
}
stored_as_it_is!(Deleted, "deleted", 1);

/// Text in a box that has not been taken yet. Its id is the sort of box.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Typed {
    /// Tells the box from the others of its sort.
    pub about: String,
    pub text: String,
}
stored_as_it_is!(Typed, "last-typed", 1);

/// The versions of a save that differ only by renames in the list, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Renames {
    pub versions: Vec<Version>,
}
stored_as_it_is!(Renames, "last-rename", 1);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        format::{Source, Tie, link},
        games::{Character, testing::first},
        sheet::PartId,
    };

    #[test]
    fn settings_that_cannot_be_read_are_damaged_and_only_a_later_version_is_newer() {
        for address in ["#/dnd?rules=20", "#/dn", "#/saved", ""] {
            let text = format!(r#"{{"v":1,"address":"{address}"}}"#);
            assert_eq!(Settings::read(&text), Err(Unreadable::Damaged), "{address}");
        }
        assert_eq!(Settings::read(r#"{"v":2}"#), Err(Unreadable::Newer));
    }

    #[test]
    fn the_first_version_of_the_last_character_opens_with_its_locks_and_its_save() {
        let subject = first("npc");
        let text = format!(r#"{{"v":1,"code":"{}","locks":5,"save":"7"}}"#, link::encode(&subject));
        let ties = Ties {
            locks: [0, 2].map(PartId::from_number).into(),
            tie: Tie::Save(Source { id: "7".to_owned(), opened: None }),
            is_playing: false,
        };
        let last = Last { subject, ties };
        assert_eq!(Last::<Character>::read(&text).as_ref(), Ok(&last));
        assert_eq!(Last::read(&last.write()), Ok(last));
    }
}
