//! What the user keeps: one record under each key, so that two tabs never overwrite each other.

pub(crate) mod backend;
mod restore;
pub(crate) mod saves;

use std::marker::PhantomData;

use crate::{
    base::input::{Error, Result},
    format::{
        backup::Item,
        link::Unreadable,
        record::{Bench, Record, Save},
    },
    games::{Character, Homebrew, Recipe, dnd::rules::Arrays, npc::Origin},
    party::Group,
};
use backend::{Full, Memory, Storage};

/// Other sites may share the origin.
const PREFIX: &str = "rollcall:";

/// A kind of record. Its keys are `rollcall:KIND:ID`.
pub(crate) struct Kind<T> {
    name: &'static str,
    holds: PhantomData<fn() -> T>,
}

pub(crate) const ARRAYS: Kind<Arrays> = Kind::new("arrays");
pub(crate) const BACKGROUND: Kind<Origin> = Kind::new("background");
pub(crate) const CULTURE: Kind<Origin> = Kind::new("culture");
pub(crate) const GROUP: Kind<Group> = Kind::new("group");
pub(crate) const LAST: Kind<Bench> = Kind::new("last");
pub(crate) const ROLL: Kind<Character> = Kind::new("roll");
pub(crate) const SAVE: Kind<Save> = Kind::new("save");
/// By the id of the game.
pub(crate) const SETTINGS: Kind<Recipe> = Kind::new("settings");
pub(crate) const SWITCH: Kind<bool> = Kind::new("switch");
/// Goes before the key of a record that was set aside.
const DAMAGED: &str = "damaged";

/// The id of a record that is the only one of its kind.
pub(crate) const ONLY: &str = "main";

/// Tells why a record's text cannot be read, if it cannot.
type Check = fn(&str) -> Option<Unreadable>;

impl<T: Record> Kind<T> {
    pub const fn new(name: &'static str) -> Self {
        Self { name, holds: PhantomData }
    }

    fn key(&self, id: &str) -> String {
        key(self.name, id)
    }

    /// A record as a backup holds it.
    pub fn item(&self, id: &str, record: &T) -> Item {
        Item { key: format!("{}:{id}", self.name), text: record.write() }
    }

    fn untyped(&self) -> (&'static str, Check) {
        (self.name, |text| T::read(text).err())
    }
}

fn key(kind: &str, id: &str) -> String {
    format!("{PREFIX}{kind}:{id}")
}

/// An id that sorts by age, and that another tab will not think of.
pub(crate) fn new_id(milliseconds: u64, entropy: u64) -> String {
    format!("{milliseconds:011x}{:08x}", entropy as u32)
}

impl From<Full> for Error {
    fn from(_: Full) -> Self {
        Self::new("Storage is full, so that was not kept. Everything kept before is intact.")
    }
}

pub(crate) struct Store {
    shelf: Box<dyn Storage>,
    /// What this library wrote last under each key, which needs no reading to be known as sound.
    written: Memory,
}

impl Store {
    pub fn new(shelf: impl Storage + 'static) -> Self {
        Self { shelf: Box::new(shelf), written: Memory::default() }
    }

    /// `None` also for a record that cannot be read.
    pub fn get<T: Record>(&self, kind: &Kind<T>, id: &str) -> Option<T> {
        T::read(&self.shelf.get(&kind.key(id))?).ok()
    }

    fn ids<T: Record>(&self, kind: &Kind<T>) -> Vec<String> {
        let prefix = kind.key("");
        self.shelf.keys(&prefix).into_iter().map(|key| key[prefix.len()..].to_owned()).collect()
    }

    /// Every readable record of a kind with its id, oldest first.
    pub fn all<T: Record>(&self, kind: &Kind<T>) -> Vec<(String, T)> {
        let with_record = |id: String| self.get(kind, &id).map(|record| (id, record));
        self.ids(kind).into_iter().filter_map(with_record).collect()
    }

    pub fn put<T: Record>(&self, kind: &Kind<T>, id: &str, record: &T) -> Result<()> {
        self.replace(kind.untyped(), id, Some(&record.write()))
    }

    pub fn remove<T: Record>(&self, kind: &Kind<T>, id: &str) -> Result<()> {
        self.replace(kind.untyped(), id, None)
    }

    /// Writes over a record, but never over one that has not been read.
    fn replace(&self, (kind, check): (&str, Check), id: &str, text: Option<&str>) -> Result<()> {
        let key = key(kind, id);
        if let Some(old) = self.shelf.get(&key) {
            match self.fault(&key, &old, check) {
                None => {}
                Some(Unreadable::Newer) => {
                    return Err(Error::new("A newer Rollcall keeps this. Update to change it."));
                }
                Some(_) => _ = self.set_aside(&key, &old)?,
            }
        }
        for shelf in [&*self.shelf, &self.written] {
            match text {
                Some(text) => shelf.set(&key, text)?,
                None => shelf.remove(&key),
            }
        }
        Ok(())
    }

    fn fault(&self, key: &str, text: &str, check: Check) -> Option<Unreadable> {
        if self.written.get(key).as_deref() == Some(text) { None } else { check(text) }
    }

    fn set_aside(&self, original: &str, text: &str) -> std::result::Result<bool, Full> {
        let inner = &original[PREFIX.len()..];
        self.put_beside(key(DAMAGED, inner.trim_start_matches(&format!("{DAMAGED}:"))), text)
    }

    /// Writes under `key`, or the next free key after it. False if the text is there already.
    fn put_beside(&self, mut key: String, text: &str) -> std::result::Result<bool, Full> {
        while let Some(other) = self.shelf.get(&key) {
            if other == text {
                return Ok(false);
            }
            key.push('+');
        }
        self.shelf.set(&key, text).map(|()| true)
    }

    pub fn homebrew(&self) -> Homebrew {
        let origins = |kind| self.all(kind).into_iter().map(|(_, origin)| origin).collect();
        Homebrew {
            arrays: self.get(&ARRAYS, ONLY).unwrap_or_default(),
            backgrounds: origins(&BACKGROUND),
            cultures: origins(&CULTURE),
        }
    }
}

#[cfg(test)]
mod tests;
