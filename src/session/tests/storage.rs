//! Storage that is full or blocked, and how much of it a start reads.

use std::sync::{Arc, Mutex};

use super::browser::Browser;
use crate::{
    format::{record::Save, route::Page},
    games::{Character, Game},
    session::{Action, Field, SAVING_IS_OFF, SavedAction, ShareAction},
    sheet::Edit,
    storage::backend::{Full, Memory, Storage},
};

#[test]
fn a_save_with_no_room_is_refused_and_a_backup_is_offered() {
    let (browser, storage) = Browser::with_quota();
    let mut tab = browser.open("#/npc");
    tab.save_as("Ann");
    tab.act(Action::Roll);
    tab.rename("Bea");
    storage.leave_room(Some(0));
    tab.attempt(Action::Save);
    tab.assert_shows("Storage is full");
    assert_eq!((tab.saved_names(), tab.session.is_saved()), (vec!["Ann".into()], false));
    tab.press("Back up");
    tab.assert_shows("Downloaded rollcall-backup-2026-01-31.json.");
}

#[test]
fn recently_deleted_gives_way_to_a_save_oldest_first() {
    let (browser, storage) = Browser::with_quota();
    let mut tab = browser.open("#/npc");
    for name in ["Ann", "Bea", "Cat"] {
        tab.save_as(name);
    }
    tab.act(Action::Roll);
    tab.rename("Dee");
    storage.leave_room(Some(0));
    tab.act(Action::Save);
    assert_eq!(tab.saved_names(), ["Cat", "Dee"]);
    assert_eq!(tab.deleted(), ["Bea"]);
}

#[test]
fn with_no_room_a_deletion_says_that_only_undo_is_left() {
    let (browser, storage) = Browser::with_quota();
    let mut tab = browser.open("#/npc");
    let id = tab.save_as("Ann");
    storage.leave_room(Some(0));
    tab.delete::<Save<Character>>(&id);
    tab.assert_shows("only Undo can bring it back");
    tab.press("Undo");
    assert_eq!(tab.saved_names(), ["Ann"]);
}

#[test]
fn with_no_room_a_save_says_that_the_earlier_version_is_gone() {
    let (browser, storage) = Browser::with_quota();
    let mut tab = browser.open("#/npc");
    let id = tab.save_as("Ann");
    tab.rename("Bea");
    storage.leave_room(Some(0));
    tab.act(Action::Save);
    tab.assert_shows("Storage is too full to keep the earlier “Ann”.");
    tab.go(Page::Saved);
    storage.leave_room(Some(0));
    tab.enter(Field::SaveName(id), "Cat");
    tab.assert_shows("Storage is too full to keep the earlier “Bea”.");
}

#[test]
fn with_no_room_the_tab_still_keeps_its_character_its_options_and_its_group() {
    let (browser, storage) = Browser::with_quota();
    storage.leave_room(Some(0));
    let mut tab = browser.open("#/npc");
    tab.act(Action::SetOption(Edit::setting("bonus", 2)));
    tab.rename("Ann");
    tab.go(Page::Party);
    let group = tab.group();
    tab.go(Page::Saved);
    tab.reload();
    tab.go(Page::Party);
    assert_eq!((tab.name(), tab.group()), ("Ann".into(), group));
    assert_eq!(tab.session.options(Game::Npc).parameters().get("bonus"), Some("2"));
}

#[test]
fn blocked_storage_refuses_to_save_or_restore_and_the_address_keeps_the_character() {
    let mut tab = Browser::blocking_storage().open("#/npc");
    assert!(!tab.session.can_save());
    let first = tab.character();
    tab.rename("Ann");
    let file = tab.share(ShareAction::File);
    for action in [Action::Save, Action::Saved(SavedAction::Restore(file))] {
        tab.attempt(action);
        assert_eq!((tab.said(), tab.session.has_refused()), (SAVING_IS_OFF.into(), true));
    }
    assert!(!tab.session.is_saved());
    tab.reload();
    assert_eq!(tab.name(), "Ann");
    tab.back();
    assert_eq!(tab.character(), first);
}

/// Notes the key of each record that is read.
#[derive(Default)]
struct Watched {
    memory: Memory,
    read: Mutex<Vec<String>>,
}

impl Storage for Watched {
    fn get(&self, key: &str) -> Option<String> {
        self.read.lock().unwrap().push(key.to_owned());
        self.memory.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        self.memory.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.memory.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.memory.keys(prefix)
    }
}

#[test]
fn a_start_reads_no_save_unless_the_character_has_one() {
    let storage = Arc::new(Watched::default());
    let browser = Browser::over(storage.clone());
    let mut tab = browser.open("#/npc");
    tab.save_as("Ann");
    tab.act(Action::Roll);
    storage.read.lock().unwrap().clear();
    for address in ["", "#/coc", &tab.session.link()] {
        browser.open(address);
    }
    let read = storage.read.lock().unwrap();
    assert!(!read.is_empty() && !read.iter().any(|key| key.contains(":save:")), "{read:?}");
}
