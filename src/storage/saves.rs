//! Saved characters and groups, and the last rolls.

use super::{Removed, Store, item, key};
use crate::{
    base::{
        input::{Error, Name, Prose, Result},
        record::Record,
    },
    format::{
        Subject, Version,
        record::{Renames, Roll, Save},
    },
    games::Character,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// There was no save of its kind before.
    First,
    New,
    /// It took the place of this earlier version.
    Replaced(Removed),
    Unchanged,
    /// The save that it came from has changed since, and was left so.
    Copied,
}

impl Store {
    /// Saves `subject`, and gives the id used. It replaces the save `source` only if that still
    /// holds the version that is `known` to the caller.
    pub fn save<T: Subject>(
        &self,
        subject: &T,
        source: Option<&str>,
        known: Option<Version>,
        new_id: &str,
    ) -> Result<(String, Outcome)> {
        let stored = source.and_then(|id| Some((id, self.get::<Save<T>>(id)?)));
        let (id, note, outcome) = match stored {
            Some((id, save)) if save.subject == *subject => {
                return Ok((id.to_owned(), Outcome::Unchanged));
            }
            Some((id, save)) if known == Some(save.subject.version()) => {
                (id, save.note, Outcome::Unchanged)
            }
            Some((_, save)) => (new_id, save.note, Outcome::Copied),
            None => match self.find::<Save<T>>(subject) {
                Some(id) => return Ok((id, Outcome::Unchanged)),
                None if self.ids(T::SAVE).is_empty() => (new_id, None, Outcome::First),
                None => (new_id, None, Outcome::New),
            },
        };
        let replaced = self.keep(&item(id, &Save { subject: subject.clone(), note }), new_id)?;
        Ok((id.to_owned(), replaced.map_or(outcome, Outcome::Replaced)))
    }

    /// The id of a record that holds `subject`. Looking for its code spares decoding them all.
    fn find<R: Record>(&self, subject: &impl Subject) -> Option<String> {
        let field = format!("\"code\":\"{}\"", subject.code());
        let holds = |id: &String| {
            let text = self.text(&key(R::KIND, id));
            text.is_some_and(|text| text.contains(&field) && R::read(&text).is_ok())
        };
        self.ids(R::KIND).into_iter().find(holds)
    }

    /// A save as it is now, whatever another tab has done to it.
    pub fn saved<T: Subject>(&self, id: &str) -> Result<Save<T>> {
        self.get(id).ok_or_else(|| Error::new("That save has been deleted."))
    }

    pub fn annotate(&self, id: &str, note: Option<Prose>, new_id: &str) -> Result<Option<Removed>> {
        self.keep(&item(id, &Save { note, ..self.saved::<Character>(id)? }), new_id)
    }

    pub fn rename(&self, id: &str, name: Name, new_id: &str) -> Result<Option<Removed>> {
        let mut save = self.saved::<Character>(id)?;
        let mut versions = self.renames(id, &save.subject);
        save.subject.name = name;
        let replaced = self.keep(&item(id, &save), new_id)?;
        versions.push(save.subject.version());
        // Without room for this, an open copy keeps its name and is saved beside the renamed one.
        let _ = self.put(id, &Renames { versions });
        Ok(replaced)
    }

    /// The versions of the save `id` that became `now` by nothing but renames, itself included.
    pub fn renames(&self, id: &str, now: &Character) -> Vec<Version> {
        let now = now.version();
        let recorded = self.get(id).map(|Renames { versions }| versions);
        recorded.filter(|versions| versions.last() == Some(&now)).unwrap_or_else(|| vec![now])
    }

    pub fn remember_roll<T: Subject>(&self, subject: &T, new_id: &str) {
        // With no room for it, the browser's history still has it.
        if self.find::<Roll<T>>(subject).is_none() {
            self.forget_all_but::<Roll<T>>(T::ROLLS_KEPT - 1);
            let _ = self.put(new_id, &Roll(subject.clone()));
        }
    }
}
