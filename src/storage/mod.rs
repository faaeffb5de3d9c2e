//! What the user keeps: one record under each key, so that two tabs never overwrite each other.

pub(crate) mod backend;
mod deleted;
mod kinds;
mod play;
mod restore;
mod saves;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use {deleted::Removed, saves::Outcome};

use crate::{
    base::{
        input::{Error, Result},
        record::{Record, Unreadable},
    },
    format::backup::Item,
    games::{Game, Homebrew},
};
use backend::{Full, Memory, Storage};

/// Other sites may share the origin.
const PREFIX: &str = "rollcall:";

/// Goes before the key of a record that was set aside.
const DAMAGED: &str = "damaged";

/// The id of a record that is the only one of its kind.
pub(crate) const ONLY: &str = "main";

/// An id that sorts by age, and that another tab will not think of.
pub(crate) fn new_id(milliseconds: u64, entropy: u32) -> String {
    format!("{milliseconds:011x}{entropy:08x}")
}

/// When an id was made, in milliseconds since 1970.
pub(crate) fn time_of(id: &str) -> Option<u64> {
    u64::from_str_radix(id.get(..11)?, 16).ok()
}

/// `KIND:ID`, as a backup has it.
pub(crate) fn key(kind: &str, id: &str) -> String {
    format!("{kind}:{id}")
}

/// A record as a backup holds it.
pub(crate) fn item<T: Record>(id: &str, record: &T) -> Item {
    Item { key: key(T::KIND, id), text: record.write() }
}

impl From<Full> for Error {
    fn from(_: Full) -> Self {
        Self::new("Storage is full, so that was not kept. Everything kept before is intact.")
    }
}

fn kept_by_a_newer_release() -> Error {
    Error::new("A newer Rollcall keeps this. Update to change it.")
}

pub(crate) struct Store {
    storage: Arc<dyn Storage>,
    /// What [`Self::put`] wrote last under each key, which is known to be sound without decoding.
    written: Memory,
}

impl Store {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, written: Memory::default() }
    }

    fn text(&self, key: &str) -> Option<String> {
        self.storage.get(&format!("{PREFIX}{key}"))
    }

    fn set(&self, key: &str, text: &str) -> std::result::Result<(), Full> {
        self.storage.set(&format!("{PREFIX}{key}"), text)
    }

    fn unset(&self, key: &str) {
        self.storage.remove(&format!("{PREFIX}{key}"));
    }

    /// What follows `start` in each key that has it, in order.
    fn keys_after(&self, start: &str) -> Vec<String> {
        let prefix = format!("{PREFIX}{start}");
        self.storage.keys(&prefix).into_iter().map(|key| key[prefix.len()..].to_owned()).collect()
    }

    /// Oldest first.
    fn ids(&self, kind: &str) -> Vec<String> {
        self.keys_after(&key(kind, ""))
    }

    /// `None` also for a record that cannot be read.
    pub fn get<T: Record>(&self, id: &str) -> Option<T> {
        T::read(&self.text(&key(T::KIND, id))?).ok()
    }

    /// A record's fields as they are stored, which takes no game's rules to read.
    pub fn fields<T: Record>(&self, id: &str) -> Option<T::Fields> {
        serde_json::from_str(&self.text(&key(T::KIND, id))?).ok()
    }

    /// Whether anything is stored under this id, which spares decoding it.
    pub fn has<T: Record>(&self, id: &str) -> bool {
        self.text(&key(T::KIND, id)).is_some()
    }

    /// Whether exactly this record is stored.
    pub fn holds(&self, item: &Item) -> bool {
        self.text(&item.key).as_ref() == Some(&item.text)
    }

    /// Every readable record of a kind with its id, oldest first.
    pub fn all<T: Record>(&self) -> Vec<(String, T)> {
        let with_record = |id: String| self.get(&id).map(|record| (id, record));
        self.ids(T::KIND).into_iter().filter_map(with_record).collect()
    }

    /// Writes a record whose earlier text nobody would miss. For any other, see [`Self::keep`].
    pub fn put<T: Record>(&self, id: &str, record: &T) -> Result<()> {
        let Item { key, text } = item(id, record);
        self.clear_the_way(&key, |text| T::read(text).err())?;
        self.set(&key, &text)?;
        Ok(self.written.set(&key, &text)?)
    }

    /// Removes a record that nobody would miss. For any other, see [`Self::delete`].
    pub fn forget<T: Record>(&self, id: &str) {
        let key = key(T::KIND, id);
        if self.clear_the_way(&key, |text| T::read(text).err()).is_ok() {
            self.unset(&key);
            self.written.remove(&key);
        }
    }

    /// Nothing that cannot be read is written over: a newer record stays, and a damaged one moves.
    fn clear_the_way(&self, key: &str, fault: fn(&str) -> Option<Unreadable>) -> Result<()> {
        let unknown = self.text(key).filter(|old| self.written.get(key).as_ref() != Some(old));
        match unknown.and_then(|old| Some((fault(&old)?, old))) {
            None => {}
            Some((Unreadable::Newer, _)) => return Err(kept_by_a_newer_release()),
            Some((_, old)) => _ = self.set_aside(key, &old)?,
        }
        Ok(())
    }

    /// False if the text is set aside already.
    fn set_aside(&self, former: &str, text: &str) -> std::result::Result<bool, Full> {
        let former = former.trim_start_matches(&key(DAMAGED, ""));
        let Some(key) = self.free_key(&key(DAMAGED, former), text) else { return Ok(false) };
        self.set(&key, text).map(|()| true)
    }

    /// `key`, or the next free key after it. `None` if one of those has the text already.
    fn free_key(&self, key: &str, text: &str) -> Option<String> {
        let mut key = key.to_owned();
        while let Some(other) = self.text(&key) {
            if other == text {
                return None;
            }
            key.push('+');
        }
        Some(key)
    }

    /// What the user has defined for `game`.
    pub fn homebrew(&self, game: Game) -> Homebrew {
        let definitions = game.homebrew_kinds().iter().flat_map(|kind| {
            self.ids(kind.name).into_iter().filter_map(|id| {
                let definition = (kind.read)(&self.text(&key(kind.name, &id))?).ok()?;
                Some((id, definition))
            })
        });
        definitions.collect()
    }
}
