//! Backing everything up, and merging a backup with what is already here.

use std::fmt;

use super::{
    ARRAYS, BACKGROUND, CULTURE, DAMAGED, GROUP, LAST, PREFIX, ROLL, SAVE, SETTINGS, SWITCH, Store,
    backend::Full, saves::ROLLS_KEPT,
};
use crate::{
    format::{
        backup::Item,
        link::Unreadable,
        record::{Record, Save},
    },
    games::dnd::rules::Arrays,
};

/// What a restore did, in records.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Report {
    pub characters: usize,
    /// Those of the characters that are here too, but have changed since.
    pub versions: usize,
    /// Groups, lists, definitions and settings.
    pub others: usize,
    pub already_here: usize,
    pub damaged: usize,
    pub newer: usize,
    pub without_room: usize,
}

/// Why the record under `key` cannot be read, if it cannot.
fn fault(Item { key, text }: &Item) -> Option<Unreadable> {
    let kinds = [
        SAVE.untyped(),
        GROUP.untyped(),
        ROLL.untyped(),
        LAST.untyped(),
        ARRAYS.untyped(),
        BACKGROUND.untyped(),
        CULTURE.untyped(),
        SETTINGS.untyped(),
        SWITCH.untyped(),
    ];
    match kinds.into_iter().find(|(name, _)| *name == kind_of(key)) {
        Some((_, fault)) => fault(text),
        None if kind_of(key) == DAMAGED => Some(Unreadable::Damaged),
        None => Some(Unreadable::Newer),
    }
}

fn kind_of(key: &str) -> &str {
    key.split(':').next().unwrap_or_default()
}

impl Store {
    /// Every record, readable or not.
    pub fn items(&self) -> Vec<Item> {
        let item = |key: String| {
            Some(Item { text: self.shelf.get(&key)?, key: key[PREFIX.len()..].to_owned() })
        };
        self.shelf.keys(PREFIX).into_iter().filter_map(item).collect()
    }

    /// The damaged records, and how many are from a newer release. `sound` saves are skipped.
    pub fn unreadable(&self, sound: &[(String, Save)]) -> (Vec<Item>, usize) {
        let is_sound = |key: &str| {
            let id = key.strip_prefix(SAVE.name).and_then(|rest| rest.strip_prefix(':'));
            id.is_some_and(|id| sound.binary_search_by(|(other, _)| other.as_str().cmp(id)).is_ok())
        };
        let (mut damaged, mut newer) = (Vec::new(), 0);
        for item in self.items().into_iter().filter(|item| !is_sound(&item.key)) {
            match fault(&item) {
                None => {}
                Some(Unreadable::Newer) => newer += 1,
                Some(_) => damaged.push(item),
            }
        }
        (damaged, newer)
    }

    pub fn discard(&self, items: &[Item]) {
        items.iter().for_each(|item| self.shelf.remove(&format!("{PREFIX}{}", item.key)));
    }

    /// Adds what is missing, and overwrites nothing.
    pub fn restore(&self, items: &[Item]) -> Report {
        let mut merge = Merge {
            library: self,
            here: self.items(),
            saves: self.all(&SAVE),
            report: Report::default(),
        };
        // Rolls come last, so that they never take the room of something that was meant to be kept.
        let (rolls, kept): (Vec<_>, Vec<_>) =
            items.iter().partition(|item| [ROLL.name, LAST.name].contains(&kind_of(&item.key)));
        let mut report = match kept.iter().position(|item| merge.take(item).is_err()) {
            Some(done) => Report { without_room: kept.len() - done, ..merge.report },
            None => merge.report,
        };
        if report.without_room == 0 {
            let _ = rolls.iter().rev().take(ROLLS_KEPT + 1).try_for_each(|item| merge.take(item));
            (report.damaged, report.newer) = (merge.report.damaged, merge.report.newer);
            self.forget_rolls_past(ROLLS_KEPT);
        }
        report
    }
}

/// A restore under way. Records are compared with what was here before it, so that copies which
/// the user made on purpose all come back.
struct Merge<'a> {
    library: &'a Store,
    here: Vec<Item>,
    saves: Vec<(String, Save)>,
    report: Report,
}

impl Merge<'_> {
    fn take(&mut self, item: &Item) -> Result<(), Full> {
        let (library, kind) = (self.library, kind_of(&item.key));
        let key = format!("{PREFIX}{}", item.key);
        let is_copy = |other: &Item| other.text == item.text && kind_of(&other.key) == kind;
        let is_one_of_many = [SAVE.name, GROUP.name, BACKGROUND.name, CULTURE.name].contains(&kind);

        let (count, added) = match fault(item) {
            Some(Unreadable::Newer) => {
                (&mut self.report.newer, library.put_beside(key, &item.text)?)
            }
            Some(_) if library.shelf.get(&key).as_ref() == Some(&item.text) => {
                (&mut self.report.damaged, false)
            }
            Some(_) => (&mut self.report.damaged, library.set_aside(&key, &item.text)?),
            None if kind == SAVE.name => {
                let is_changed = library.shelf.get(&key).is_some();
                let added = self.take_save(key, &item.text)?;
                self.report.versions += usize::from(added && is_changed);
                (&mut self.report.characters, added)
            }
            None if is_one_of_many && self.here.iter().any(is_copy) => {
                (&mut self.report.others, false)
            }
            None if is_one_of_many || library.shelf.get(&key).is_none() => {
                (&mut self.report.others, library.put_beside(key, &item.text)?)
            }
            None if kind == ARRAYS.name => {
                (&mut self.report.others, take_arrays(library, &key, &item.text)?)
            }
            // The settings of this device stay.
            None => (&mut self.report.others, false),
        };
        *if added { count } else { &mut self.report.already_here } += 1;
        Ok(())
    }

    /// The same character is the same save, unless both have notes and those differ.
    fn take_save(&mut self, key: String, text: &str) -> Result<bool, Full> {
        let Ok(save) = Save::read(text) else { return Ok(false) };
        let mut twins: Vec<_> =
            self.saves.iter_mut().filter(|(_, here)| here.character == save.character).collect();
        if twins.iter().any(|(_, here)| save.note.is_none() || here.note == save.note) {
            return Ok(false);
        }
        match twins.iter_mut().find(|(_, here)| here.note.is_none()) {
            Some((id, here)) => {
                *here = save;
                self.library.shelf.set(&SAVE.key(id), text).map(|()| true)
            }
            None => self.library.put_beside(key, text),
        }
    }
}

/// The arrays that this device lacks join the end of its list.
fn take_arrays(library: &Store, key: &str, text: &str) -> Result<bool, Full> {
    let here = library.shelf.get(key).and_then(|here| Arrays::read(&here).ok());
    let joined = here.as_ref().zip(Arrays::read(text).ok()).and_then(|(here, theirs)| {
        let missing = theirs.all().iter().filter(|array| !here.all().contains(array));
        Arrays::new(here.all().iter().chain(missing).copied().collect())
    });
    match joined {
        Some(joined) if Some(&joined) == here.as_ref() => Ok(false),
        Some(joined) => library.shelf.set(key, &joined.write()).map(|()| true),
        // The list here cannot be read, or the two are too long together.
        None => library.set_aside(key, text),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.characters == 1 { "" } else { "s" };
        write!(f, "Restored {} character{plural}.", self.characters)?;
        for (count, what) in [
            (self.versions, "Kept beside a version that has changed here"),
            (self.others, "Groups, lists and settings restored"),
            (self.already_here, "Already here"),
            (self.damaged, "Damaged, and set aside"),
            (self.newer, "Kept for a newer Rollcall"),
            (self.without_room, "Left out because storage is full"),
        ] {
            if count > 0 {
                write!(f, " {what}: {count}.")?;
            }
        }
        Ok(())
    }
}
