//! Saving characters and backing them up.

use leptos::prelude::*;

use super::{State, Tone};
use crate::{
    app::browser::{self, files, history::Write},
    base::input::Name,
    format::{
        backup::{self, Item},
        record::{Bench, Save},
    },
    games::Character,
    parts::Parts,
    storage::{
        Kind, LAST, ONLY, SAVE, Store,
        saves::{Outcome, Source},
    },
    workbench::Editor,
};

/// In a tab's library: each save as this tab last saw it, to tell when another has changed it.
const SEEN: Kind<Character> = Kind::new("seen");

pub(in crate::app) const SAVING_IS_OFF: &str =
    "Saving is off, because this browser blocks storage. A character’s link still keeps it.";

pub(super) const SAVED_OVER: &str = "Saved, over the earlier version.";
pub(super) const SAVED_ALREADY: &str = "Saved already.";
pub(super) const SAVED_AS_A_COPY: &str =
    "Saved as a copy, because another tab has changed the original.";

/// The character last on screen in any tab, for a new `tab` to carry on with.
pub(super) fn last_elsewhere(library: &Store, tab: &Store) -> Option<Bench> {
    let last = library.get(&LAST, ONLY)?;
    if let Some((id, save)) = last.save.as_ref().and_then(|id| Some((id, library.get(&SAVE, id)?)))
    {
        let _ = tab.put(&SEEN, id, &save.character);
    }
    Some(last)
}

impl State {
    /// Whether the character is in its save just as it is on screen.
    pub fn is_saved(&self) -> bool {
        let bench = self.bench.read();
        let save = bench.save().and_then(|id| self.library().get(&SAVE, id));
        save.is_some_and(|save| save.character == *bench.character())
    }

    #[inline(never)]
    pub fn save(&'static self) {
        if !self.can_save {
            return self.say(Tone::Fault, SAVING_IS_OFF);
        }
        let bench = self.bench.get_untracked();
        let source = bench.save().map(|id| Source { id, seen: self.tab.get(&SEEN, id) });
        let (id, outcome) = match self.library.save(bench.character(), source, browser::new_id()) {
            Ok(saved) => saved,
            Err(error) => {
                return self.offer(Tone::Fault, &error.to_string(), "Back up", || self.back_up());
            }
        };
        self.stored.notify();
        self.show_save(id, bench, Write::Replace);
        if outcome == Outcome::First {
            browser::ask_to_persist();
        }
        let said = match outcome {
            Outcome::First => "Saved, on this device only. For a backup, open Saved.",
            Outcome::New => "Saved.",
            Outcome::Updated => SAVED_OVER,
            Outcome::Unchanged => SAVED_ALREADY,
            Outcome::Copied => SAVED_AS_A_COPY,
        };
        self.say(Tone::Shown, said);
    }

    fn show_save(&'static self, id: String, bench: Editor, how: Write) {
        let _ = self.tab.put(&SEEN, &id, bench.character());
        self.show(bench.saved_as(Some(id)), how);
    }

    /// Opens a save, or with no id one of the last rolls.
    pub fn open_kept(&'static self, id: Option<String>, character: Character) {
        self.notice.set(None);
        self.remember_the_character();
        let bench = Editor::new(character, Parts::default());
        match id {
            Some(id) => self.show_save(id, bench, Write::Push),
            None => self.show(bench, Write::Push),
        }
    }

    /// The character in hand follows, if it came from that save. False if it is refused.
    pub fn rename_save(&'static self, id: &str, text: &str) -> bool {
        let rename =
            |save: &mut Save| Name::parse("The name", text).map(|name| save.character.name = name);
        let Some(save) = self.store(|library| library.change_save(id, &rename)) else {
            return false;
        };
        let bench = self.bench.get_untracked();
        if let Some(mut seen) = self.tab.get(&SEEN, id).filter(|_| bench.save() == Some(id)) {
            let mut character = bench.character().clone();
            (seen.name, character.name) = (save.character.name.clone(), save.character.name);
            let _ = self.tab.put(&SEEN, id, &seen);
            self.take_up(bench.with_character(character));
        }
        true
    }

    /// Puts the character in hand among the last rolls, unless it is saved.
    pub(super) fn remember_the_character(&self) {
        if !untrack(|| self.is_saved()) {
            // With no room for it, Undo still has it.
            let _ = self
                .library
                .remember_roll(self.bench.read_untracked().character(), &browser::new_id());
        }
    }

    pub fn back_up(&'static self) {
        self.download("backup", &self.library.items());
    }

    /// Writes `items` as a backup file.
    pub fn download(&'static self, what: &str, items: &[Item]) {
        let (name, text) =
            (format!("rollcall-{what}-{}.json", browser::today()), backup::write(items));
        if self.hand_over(&name, &text) && text.len() > backup::MAX_BYTES {
            self.say(Tone::Fault, "This backup is over 10 MB, too large to restore. Delete some saves, then back up again.");
        }
    }

    /// Downloads a file, and says so. False if the browser refuses.
    pub fn hand_over(&'static self, name: &str, text: &str) -> bool {
        let done = self.or_complain(files::download(name, text));
        done.map(|()| self.say(Tone::Shown, &format!("Downloaded {name}."))).is_some()
    }
}
