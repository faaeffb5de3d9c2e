//! What the user keeps: one record under each key, so that two tabs never overwrite each other.

pub(crate) mod shelf;

use std::marker::PhantomData;

use crate::{
    format::{link::Unreadable, record::Record},
    games::{Character, Homebrew, Recipe, dnd::Arrays, npc::Origin},
    input::{Error, Result},
};
use shelf::{Full, Shelf};

/// Other sites may share the origin.
pub(crate) const PREFIX: &str = "rollcall:";

/// A kind of record. Its keys are `rollcall:KIND:ID`.
pub(crate) struct Kind<T>(&'static str, PhantomData<fn() -> T>);

pub(crate) const ARRAYS: Kind<Arrays> = Kind::new("arrays");
pub(crate) const BACKGROUND: Kind<Origin> = Kind::new("background");
pub(crate) const CULTURE: Kind<Origin> = Kind::new("culture");
pub(crate) const LAST: Kind<Character> = Kind::new("last");
/// By the id of the game.
pub(crate) const SETTINGS: Kind<Recipe> = Kind::new("settings");
pub(crate) const SWITCH: Kind<bool> = Kind::new("switch");

/// The id of a record that is the only one of its kind.
pub(crate) const ONLY: &str = "main";

impl<T> Kind<T> {
    const fn new(name: &'static str) -> Self {
        Self(name, PhantomData)
    }

    fn key(&self, id: &str) -> String {
        format!("{PREFIX}{}:{id}", self.0)
    }
}

/// An id that sorts by age, and that another tab will not think of.
pub(crate) fn new_id(milliseconds: u64, entropy: u64) -> String {
    format!("{milliseconds:011x}{:08x}", entropy as u32)
}

impl From<Full> for Error {
    fn from(_: Full) -> Self {
        Self::new("This browser’s storage is full, so that was not kept. All else is intact.")
    }
}

pub(crate) struct Library(Box<dyn Shelf>);

impl Library {
    pub fn new(shelf: impl Shelf + 'static) -> Self {
        Self(Box::new(shelf))
    }

    /// `None` also for a record that cannot be read.
    pub fn get<T: Record>(&self, kind: &Kind<T>, id: &str) -> Option<T> {
        T::read(&self.0.get(&kind.key(id))?).ok()
    }

    fn ids<T>(&self, kind: &Kind<T>) -> Vec<String> {
        let prefix = kind.key("");
        self.0.keys(&prefix).into_iter().map(|key| key[prefix.len()..].to_owned()).collect()
    }

    /// Every readable record of a kind with its id, oldest first.
    pub fn all<T: Record>(&self, kind: &Kind<T>) -> Vec<(String, T)> {
        let with_record = |id: String| self.get(kind, &id).map(|record| (id, record));
        self.ids(kind).into_iter().filter_map(with_record).collect()
    }

    pub fn put<T: Record>(&self, kind: &Kind<T>, id: &str, record: &T) -> Result<()> {
        let key = kind.key(id);
        self.make_way(&key, |text| T::read(text).err())?;
        Ok(self.0.set(&key, &record.write())?)
    }

    pub fn remove<T: Record>(&self, kind: &Kind<T>, id: &str) -> Result<()> {
        let key = kind.key(id);
        self.make_way(&key, |text| T::read(text).err())?;
        self.0.remove(&key);
        Ok(())
    }

    /// Sees that nothing unread is lost when `key` is written over.
    fn make_way(&self, key: &str, fault: fn(&str) -> Option<Unreadable>) -> Result<()> {
        let Some(text) = self.0.get(key) else { return Ok(()) };
        match fault(&text) {
            None => Ok(()),
            Some(Unreadable::Newer) => {
                Err(Error::new("A newer Rollcall keeps this. Update to change it."))
            }
            Some(_) => Ok(self.set_aside(key, &text)?),
        }
    }

    fn set_aside(&self, key: &str, text: &str) -> std::result::Result<(), Full> {
        let mut aside = key.replacen(PREFIX, &format!("{PREFIX}damaged:"), 1);
        while self.0.get(&aside).is_some_and(|earlier| earlier != text) {
            aside.push('+');
        }
        self.0.set(&aside, text)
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
