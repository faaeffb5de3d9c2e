//! The address bar, and the browser's history as the undo stack.

use leptos::prelude::window;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::parts::Parts;

/// What a history entry holds beside its address.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Entry {
    /// How many of the app's entries come before it.
    pub index: u32,
    pub locks: Parts,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Write {
    Push,
    Replace,
}

pub(in crate::app) fn address() -> String {
    window().location().href().unwrap_or_default()
}

/// `None` for an entry that the app has not written yet, such as a link just opened.
pub(in crate::app) fn entry() -> Option<Entry> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

/// How many entries the browser still holds. It forgets the oldest.
pub(in crate::app) fn length() -> u32 {
    window().history().and_then(|history| history.length()).unwrap_or(1)
}

/// Writes an entry, with `fragment` or else the present address. False if the browser refuses,
/// as it does for a while after a great many writes.
pub(in crate::app) fn write(how: Write, fragment: Option<&str>, written: &Entry) -> bool {
    let Ok(history) = window().history() else { return false };
    let state = JsValue::from(serde_json::to_string(written).unwrap_or_default());
    // The path drops any `?utm_…` that a link arrived with.
    let path = window().location().pathname().unwrap_or_default();
    let address = fragment.map(|fragment| path + fragment);
    let _ = match how {
        Write::Push => history.push_state_with_url(&state, "", address.as_deref()),
        Write::Replace => history.replace_state_with_url(&state, "", address.as_deref()),
    };
    let shown = window().location().hash().unwrap_or_default();
    entry().as_ref() == Some(written) && fragment.is_none_or(|fragment| fragment == shown)
}

pub(in crate::app) fn step(by: i32) {
    if let Ok(history) = window().history() {
        let _ = history.go_with_delta(by);
    }
}
