//! The address bar, and the browser's history as the undo stack.

use leptos::prelude::window;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::storage::Browser;
use crate::{parts::Parts, storage::backend::Storage};

/// What a history entry holds beside its address.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Entry {
    /// How many of the app's entries come before it.
    pub index: u32,
    pub locks: Parts,
    /// The id of the save that the character came from.
    pub save: Option<String>,
    /// The mark of the group that it was opened from, and its place there.
    pub group: Option<u32>,
    pub seat: u32,
    /// The options in force, as an address.
    pub options: String,
    /// Whether an address fixed them.
    pub fixed: bool,
}

impl Entry {
    // Out of line, since a first visit has none to read.
    #[inline(never)]
    fn read(state: &str) -> Option<Self> {
        serde_json::from_str(state).ok()
    }
}

/// The index of the latest entry, which no entry can know, and a reload must not lose.
const LAST_INDEX: &str = "rollcall-last-step";

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Write {
    Push,
    Replace,
}

pub(in crate::app) fn address() -> String {
    window().location().href().unwrap_or_default()
}

/// The whole address of `fragment`, to be opened anywhere.
pub(in crate::app) fn absolute(fragment: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + fragment
}

/// `None` for an entry that the app has not written yet, such as a link just opened.
pub(in crate::app) fn entry() -> Option<Entry> {
    Entry::read(&state()?)
}

fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// How many entries the browser still holds. It forgets the oldest.
pub(in crate::app) fn length() -> u32 {
    window().history().and_then(|history| history.length()).unwrap_or(1)
}

/// Writes an entry, with `fragment` or else the present address. False if the browser refuses,
/// as it does for a while after a great many writes.
pub(in crate::app) fn write(how: Write, fragment: Option<&str>, written: &Entry) -> bool {
    let Ok(history) = window().history() else { return false };
    let text = serde_json::to_string(written).unwrap_or_default();
    let value = JsValue::from(&text);
    // This drops any `?utm_…` that a link arrived with.
    let address = fragment.map(absolute);
    let _ = match how {
        Write::Push => history.push_state_with_url(&value, "", address.as_deref()),
        Write::Replace => history.replace_state_with_url(&value, "", address.as_deref()),
    };
    let shown = window().location().hash().unwrap_or_default();
    state() == Some(text) && fragment.is_none_or(|fragment| fragment == shown)
}

pub(in crate::app) fn step(by: i32) {
    if let Ok(history) = window().history() {
        let _ = history.go_with_delta(by);
    }
}

pub(in crate::app) fn last_index() -> u32 {
    Browser::session().and_then(|tab| tab.get(LAST_INDEX)?.parse().ok()).unwrap_or_default()
}

pub(in crate::app) fn set_last_index(index: u32) {
    let _ = Browser::session().map(|tab| tab.set(LAST_INDEX, &index.to_string()));
}
