//! Recently deleted. Whatever the user replaces or deletes passes through here.

use super::{Store, backend::Full, kept_by_a_newer_release, key, kinds::Nature};
use crate::{
    base::{
        input::{Error, Result},
        record::{Label, Record, Unreadable},
    },
    format::{backup::Item, record::Deleted},
};

pub(super) const DELETED_KEPT: usize = 100;

/// Something that has been deleted or replaced, with its id in Recently deleted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Removed {
    pub id: String,
    pub deleted: Deleted,
}

impl Store {
    /// Newest first.
    pub fn recently_deleted(&self) -> Vec<Removed> {
        self.all().into_iter().rev().map(|(id, deleted)| Removed { id, deleted }).collect()
    }

    /// False if it has had to give way.
    pub fn still_has(&self, removed: &Removed) -> bool {
        self.has::<Deleted>(&removed.id)
    }

    /// Writes something of the user's. What it replaces goes to Recently deleted, under `new_id`.
    pub fn keep(&self, item: &Item, new_id: &str) -> Result<Option<Removed>> {
        if self.holds(item) {
            return Ok(None);
        }
        let replaced = self.removed(&item.key, true, new_id)?;
        self.set_making_room(&item.key, &item.text)?;
        replaced.iter().for_each(|replaced| self.file(replaced));
        Ok(replaced)
    }

    /// Writes over a record that this tab has only just written, as typing does at every key.
    pub fn amend(&self, item: &Item) -> Result<()> {
        Ok(self.set_making_room(&item.key, &item.text)?)
    }

    /// Moves a record to Recently deleted, under `new_id`.
    pub fn delete(&self, key: &str, new_id: &str) -> Result<Removed> {
        let removed = self.removed(key, false, new_id)?;
        let removed = removed.ok_or_else(|| Error::new("That has been deleted already."))?;
        self.unset(key);
        self.file(&removed);
        Ok(removed)
    }

    /// Puts it back under its key, or beside what has that key now. The user has only one list of
    /// a kind, so that list is replaced instead.
    pub fn bring_back(&self, removed: &Removed, new_id: &str) -> Result<Option<Removed>> {
        let Deleted { key: former, text, .. } = removed.deleted.clone();
        let item = Item { key: former, text };
        let key = match item.kind().map(|kind| kind.nature) {
            Some(Nature::List(_)) => Some(item.key.clone()),
            _ => self.free_key(&item.key, &item.text),
        };
        let was_filed = self.still_has(removed);
        self.forget::<Deleted>(&removed.id);
        let kept = key.map_or(Ok(None), |key| self.keep(&Item { key, ..item }, new_id));
        if kept.is_err() && was_filed {
            self.file(removed);
        }
        kept
    }

    /// The record under `key`, as Recently deleted would hold it.
    fn removed(&self, key: &str, replaced: bool, new_id: &str) -> Result<Option<Removed>> {
        let Some(text) = self.text(key) else { return Ok(None) };
        let item = Item { key: key.to_owned(), text };
        let label = match item.label() {
            Ok(label) => label,
            Err(Unreadable::Newer) => return Err(kept_by_a_newer_release()),
            Err(_) => Label { name: "A damaged record".to_owned(), detail: key.to_owned() },
        };
        let deleted = Deleted { key: item.key, text: item.text, label, replaced };
        Ok(Some(Removed { id: new_id.to_owned(), deleted }))
    }

    fn file(&self, Removed { id, deleted }: &Removed) {
        // A user must be able to delete when storage is full. The caller asks `still_has`.
        let _ = self.set_making_room(&key(Deleted::KIND, id), &deleted.write());
        self.forget_all_but::<Deleted>(DELETED_KEPT);
    }

    /// Recently deleted gives way, oldest first, but only if that makes enough room.
    pub(super) fn set_making_room(&self, key: &str, text: &str) -> std::result::Result<(), Full> {
        if self.set(key, text).is_ok() {
            return Ok(());
        }
        let mut given_up = Vec::new();
        for (id, deleted) in self.all::<Deleted>() {
            self.forget::<Deleted>(&id);
            given_up.push((id, deleted));
            if self.set(key, text).is_ok() {
                return Ok(());
            }
        }
        for (id, deleted) in given_up {
            self.set(&super::key(Deleted::KIND, &id), &deleted.write())?;
        }
        Err(Full)
    }

    /// Keeps the newest `count` of a kind, and any from a newer release.
    pub(super) fn forget_all_but<T: Record>(&self, count: usize) {
        self.ids(T::KIND).iter().rev().skip(count).for_each(|id| self.forget::<T>(id));
    }
}
