//! The browser's own services, each behind a plain function or type.

pub(super) mod files;
pub(super) mod history;
pub(super) mod storage;

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use crate::library;

pub(super) fn entropy() -> u64 {
    // Any browser that runs wasm has `crypto`; the clock is a last resort.
    getrandom::u64().unwrap_or_else(|_| now())
}

/// Milliseconds since 1970.
pub(super) fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub(super) fn new_id() -> String {
    library::new_id(now(), entropy())
}

/// False if the browser refuses, as it does on a page that is not served securely.
pub(super) async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
