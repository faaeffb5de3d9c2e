//! The address bar and the browser's history.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::session::{Arrival, HistoryWrite, Write};

pub fn address() -> String {
    window().location().href().unwrap_or_default()
}

/// The page's address without its `#`, or any `?utm_…` that a link arrived with.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// The entry that the browser is at.
pub fn arrival() -> Arrival {
    Arrival { address: address(), state: state() }
}

/// How many entries the browser still holds. It forgets the oldest.
pub fn length() -> u32 {
    window().history().and_then(|history| history.length()).unwrap_or(1)
}

/// False if the browser refuses, which Chromium does without an error.
pub fn write(HistoryWrite { how, fragment, state: text }: &HistoryWrite) -> bool {
    let Ok(history) = window().history() else { return false };
    let (value, address) = (JsValue::from(text), fragment.as_ref().map(|end| site() + end));
    let _ = match how {
        Write::Push => history.push_state_with_url(&value, "", address.as_deref()),
        Write::Replace => history.replace_state_with_url(&value, "", address.as_deref()),
    };
    let shown = window().location().hash().unwrap_or_default();
    state().as_ref() == Some(text) && fragment.as_ref().is_none_or(|fragment| *fragment == shown)
}

/// Changes the address of the entry, which then counts as a link that has just been opened.
pub fn show(fragment: String) {
    write(&HistoryWrite { how: Write::Replace, fragment: Some(fragment), state: String::new() });
}

pub fn step(by: i32) {
    if let Ok(history) = window().history() {
        let _ = history.go_with_delta(by);
    }
}
