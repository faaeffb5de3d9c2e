//! The user's own definitions and lists, which are stored as they are typed.

use super::{Action, Session, Tone};
use crate::{
    base::{catalogue::Listed, input::Result, record::Record},
    format::{backup::Item, record::Typed},
    games::{Character, Game, Homebrew},
    storage::{self, ONLY, Removed},
};

/// One key changes at most this many bytes of a text.
const KEYSTROKE: usize = 4;

/// The text in the box of a list, with the list that is in use while the box has that text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListText {
    kind: &'static str,
    text: String,
    list: Item,
    has_faults: bool,
}

impl ListText {
    /// `read` is what the text reads as. If it has faults, the list `in_use` stays.
    pub fn new<T: Record>(text: String, read: Option<&T>, in_use: &T) -> Self {
        let list = storage::item(ONLY, read.unwrap_or(in_use));
        Self { kind: T::KIND, text, list, has_faults: read.is_none() }
    }

    /// Whether one key could have made `self` from `earlier`, where a paste or a cut could not.
    fn follows(&self, earlier: &Self) -> bool {
        let (old, new) = (earlier.text.as_bytes(), self.text.as_bytes());
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = ends.take_while(|(old, new)| old == new).count();
        old.len().max(new.len()) - start - end <= KEYSTROKE
    }
}

impl Session {
    /// What the box of the list of `kind` shows, unless that is just the list in use.
    pub fn list_text(&self, kind: &str) -> Option<String> {
        let is_current = |typed: &&ListText| {
            typed.kind == kind && (typed.has_faults || self.store.holds(&typed.list))
        };
        let own = self.list_text.as_ref().filter(is_current).map(|typed| typed.text.clone());
        own.or_else(|| self.store.get(kind).map(|Typed { text, .. }| text))
    }

    pub(super) fn list_has_faults(&self, kind: &str) -> bool {
        match &self.list_text {
            Some(typed)
                if typed.kind == kind && self.list_text(kind).as_ref() == Some(&typed.text) =>
            {
                typed.has_faults
            }
            _ => self.store.has::<Typed>(kind),
        }
    }

    pub(super) fn type_list(&mut self, typed: ListText) -> Result<()> {
        if self.list_text.as_ref().is_none_or(|earlier| !typed.follows(earlier)) {
            self.amended = None;
        }
        self.keep_list_text(&typed);
        if typed.has_faults { Ok(()) } else { self.define(typed.list) }
    }

    pub(super) fn replace_list(
        &mut self,
        typed: ListText,
        before: Option<ListText>,
        said: &'static str,
    ) -> Result<()> {
        self.amended = None;
        let replaced = self.write_definition(&typed.list)?;
        self.keep_list_text(&typed);
        let whereabouts = replaced.map(|earlier| self.whereabouts(&earlier));
        let text = Vec::from_iter([said.to_owned()].into_iter().chain(whereabouts)).join(" ");
        match before {
            Some(list) => {
                let undo = Action::ReplaceList { list, before: None, said: "The list is back." };
                self.offer(text, "Undo", undo);
            }
            None => self.say(Tone::Shown, said),
        }
        Ok(())
    }

    /// A text with faults is stored beside the list, to be mended later.
    fn keep_list_text(&mut self, typed: &ListText) {
        if typed.has_faults && !typed.text.trim().is_empty() {
            // If storage is full, the box still has the text.
            let _ = self
                .store
                .put(typed.kind, &Typed { about: String::new(), text: typed.text.clone() });
        } else {
            self.store.forget::<Typed>(typed.kind);
        }
        self.list_text = Some(typed.clone());
    }

    pub(super) fn add_definition(&mut self, kind: &str, text: String) -> Result<()> {
        let key = storage::key(kind, &self.new_id());
        self.define(Item { key, text })?;
        self.say(Tone::Spoken, "Added.");
        Ok(())
    }

    /// Of a run of small changes to one definition, only its start goes to Recently deleted.
    pub(super) fn define(&mut self, item: Item) -> Result<()> {
        if self.store.holds(&item) {
            return Ok(());
        }
        if let Some(earlier) = self.write_definition(&item)? {
            self.mention_replaced("Changed.", earlier);
        }
        self.amended = Some(item);
        Ok(())
    }

    fn write_definition(&mut self, item: &Item) -> Result<Option<Removed>> {
        let id = self.new_id();
        self.earlier_homebrew.get_or_insert_with(|| {
            Game::all().flat_map(|game| self.store.homebrew(game)).collect()
        });
        let goes_on = |own: &Item| own.key == item.key && self.store.holds(own);
        let replaced = match self.amended.as_ref().is_some_and(goes_on) {
            true => self.store.amend(item).map(|()| None)?,
            false => self.store.keep(item, &id)?,
        };
        self.catch_up();
        Ok(replaced)
    }

    /// Brings the copies that characters of one game have of the user's definitions up to date.
    pub(super) fn follow_homebrew<'a>(
        &self,
        characters: impl IntoIterator<Item = &'a mut Character>,
    ) {
        let mut homebrew = None::<Homebrew>;
        for character in characters {
            let now = homebrew.get_or_insert_with(|| self.store.homebrew(character.game()));
            if !now.is_empty() {
                *character =
                    character.following(self.earlier_homebrew.as_ref().unwrap_or(now), now);
            }
        }
    }
}
