//! Saved characters, and the last rolls.

use super::{Kind, ROLL, SAVE, Store};
use crate::{
    base::input::{Error, Result},
    format::{
        link,
        record::{Record, Save},
    },
    games::Character,
};

pub(crate) const ROLLS_KEPT: usize = 50;

/// The save that a character came from, and what it held when this tab last saw it.
pub(crate) struct Source<'a> {
    pub id: &'a str,
    pub seen: Option<Character>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// There was no save of any character before.
    First,
    New,
    Updated,
    Unchanged,
    /// Its source has been changed elsewhere, and was left so.
    Copied,
}

impl Store {
    /// Updates the character's `source`, or makes a save under `new_id`. Gives the id used.
    pub fn save(
        &self,
        character: &Character,
        source: Option<Source>,
        new_id: String,
    ) -> Result<(String, Outcome)> {
        let stored = source.and_then(|source| Some((self.get(&SAVE, source.id)?, source)));
        let (id, note, outcome) = match stored {
            Some((save, source)) if save.character == *character => {
                return Ok((source.id.to_owned(), Outcome::Unchanged));
            }
            Some((save, source)) if source.seen.as_ref() == Some(&save.character) => {
                (source.id.to_owned(), save.note, Outcome::Updated)
            }
            Some((save, _)) => (new_id, save.note, Outcome::Copied),
            None => match self.find(&SAVE, character) {
                Some(id) => return Ok((id, Outcome::Unchanged)),
                None if self.ids(&SAVE).is_empty() => (new_id, None, Outcome::First),
                None => (new_id, None, Outcome::New),
            },
        };
        self.put(&SAVE, &id, &Save { character: character.clone(), note })?;
        Ok((id, outcome))
    }

    /// The id of a record that holds `character`. Looking for the code spares decoding them all.
    fn find<T: Record>(&self, kind: &Kind<T>, character: &Character) -> Option<String> {
        let field = format!("\"code\":\"{}\"", link::encode(character));
        let holds = |id: &String| {
            let (key, (_, check)) = (kind.key(id), kind.untyped());
            let text = self.shelf.get(&key).filter(|text| text.contains(&field));
            text.is_some_and(|text| self.fault(&key, &text, check).is_none())
        };
        self.ids(kind).into_iter().find(holds)
    }

    /// Changes a save as it is now, whatever another tab has done to it. Gives the result.
    pub fn change_save(&self, id: &str, change: &dyn Fn(&mut Save) -> Result<()>) -> Result<Save> {
        let mut save =
            self.get(&SAVE, id).ok_or_else(|| Error::new("That save has been deleted."))?;
        change(&mut save)?;
        self.put(&SAVE, id, &save)?;
        Ok(save)
    }

    pub fn remember_roll(&self, character: &Character, new_id: &str) -> Result<()> {
        if self.find(&ROLL, character).is_some() {
            return Ok(());
        }
        self.forget_rolls_past(ROLLS_KEPT - 1);
        self.put(&ROLL, new_id, character)
    }

    pub(super) fn forget_rolls_past(&self, count: usize) {
        for id in self.ids(&ROLL).iter().rev().skip(count) {
            // One from a newer release is refused, and stays.
            let _ = self.remove(&ROLL, id);
        }
    }
}
