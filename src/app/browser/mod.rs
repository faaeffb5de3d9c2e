//! The browser's own services, each behind a plain function or type.

pub(super) mod files;
pub(super) mod history;
pub(super) mod search;
pub(super) mod storage;

use std::time::Duration;

use js_sys::Reflect;
use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

pub(super) fn entropy() -> u64 {
    // Any browser that runs wasm has `crypto`; the clock is a last resort.
    getrandom::u64().unwrap_or_else(|_| now())
}

/// Milliseconds since 1970.
pub(super) fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub(super) fn new_id() -> String {
    crate::storage::new_id(now(), entropy())
}

/// Such as 2026-01-31.
pub(super) fn today() -> String {
    let date = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// Pages that are not served securely lack several of these.
fn offers(service: &str) -> bool {
    Reflect::get(&window().navigator(), &service.into()).is_ok_and(|it| it.is_truthy())
}

/// False if the browser refuses.
pub(super) async fn copy(text: &str) -> bool {
    offers("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

/// Opens the system's share sheet. False if there is none, or it fails.
pub(super) async fn share(title: &str, url: &str) -> bool {
    if !offers("share") {
        return false;
    }
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(url);
    let is_users_no =
        |error: JsValue| error.unchecked_into::<js_sys::Error>().name() == "AbortError";
    JsFuture::from(window().navigator().share_with_data(&data))
        .await
        .map_or_else(is_users_no, |_| true)
}

/// Asks the browser not to clear our storage when space runs short. It may say no.
pub(super) fn ask_to_persist() {
    if offers("storage") {
        let _ = window().navigator().storage().persist();
    }
}

/// The map that `boot.js` puts there once it has loaded.
fn prose_map() -> Option<js_sys::Map> {
    Reflect::get(&window(), &"rollcallProse".into()).ok()?.dyn_into().ok()
}

pub(super) fn has_prose() -> bool {
    prose_map().is_some()
}

pub(super) fn prose(key: &str) -> Option<String> {
    prose_map()?.get(&key.into()).as_string()
}

/// Calls `handler` on each such event, for as long as the page lives.
pub(super) fn listen(event: &str, handler: Box<dyn Fn(web_sys::Event)>) {
    let call = Closure::wrap(handler).into_js_value();
    let _ = window().add_event_listener_with_callback(event, call.unchecked_ref());
}

/// Lets the browser paint what has changed before it starts on `work`.
pub(super) fn after_paint(work: Box<dyn FnOnce()>) {
    request_animation_frame(|| set_timeout(work, Duration::ZERO));
}

/// Leaves the field that is being typed in, which commits it.
pub(super) fn finish_typing() {
    if let Ok(Some(field)) = document().query_selector("textarea:focus, input:focus") {
        let _ = field.unchecked_into::<web_sys::HtmlElement>().blur();
    }
}
