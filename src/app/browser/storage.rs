//! `localStorage` and `sessionStorage`.

use std::sync::Arc;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::{JsString, Object};
use leptos::prelude::window;
use wasm_bindgen::JsCast;

use crate::storage::backend::{Full, Storage};

const PROBE: &str = "rollcall-probe";

/// gloo-storage throws where storage is blocked, so one of these is made only after a check.
struct Browser(fn() -> web_sys::Storage);

/// Lasts, and is shared between tabs.
pub fn local() -> Option<Arc<dyn Storage>> {
    let storage = window().local_storage().ok().flatten().map(|_| Browser(LocalStorage::raw))?;
    // Some private modes offer a storage that is empty and yet takes nothing.
    let is_usable = storage.0().length().is_ok_and(|length| length > 0) || {
        let written = storage.set(PROBE, "1");
        storage.remove(PROBE);
        written.is_ok()
    };
    is_usable.then(|| Arc::new(storage) as _)
}

/// Lasts as long as this tab.
pub fn session() -> Option<Arc<dyn Storage>> {
    window().session_storage().ok().flatten().map(|_| Arc::new(Browser(SessionStorage::raw)) as _)
}

/// Whether neither holds anything, of ours or of another site on the origin.
pub fn is_empty() -> bool {
    let both = [window().local_storage(), window().session_storage()];
    both.into_iter().flatten().flatten().all(|storage| storage.length() == Ok(0))
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.0().get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        // The standard allows no failure here but QuotaExceededError.
        self.0().set_item(key, text).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        let _ = self.0().remove_item(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let ours = Object::keys(&self.0())
            .filter(&mut |key, _, _| key.unchecked_ref::<JsString>().starts_with(prefix, 0));
        ours.sort().iter().filter_map(|key| key.as_string()).collect()
    }
}
