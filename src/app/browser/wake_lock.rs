//! Keeping the screen from going to sleep.

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

// web-sys has these only behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

pub fn is_offered() -> bool {
    super::offers("wakeLock")
}

/// The screen stays awake while it `is_wanted`, until the calling component goes.
pub fn hold_while(is_wanted: Memo<bool>) {
    let held = StoredValue::new_local(None::<Lock>);
    let follow = move || {
        held.set_value(None);
        if is_wanted.get_untracked() && is_offered() && !document().hidden() {
            spawn_local(async move {
                // The browser may refuse, as it does on a low battery.
                let lock =
                    JsFuture::from(request("screen")).await.map(|own| Lock(own.unchecked_into()));
                held.try_set_value(
                    lock.ok().filter(|_| is_wanted.try_get_untracked() == Some(true)),
                );
            });
        }
    };
    Effect::watch(move || is_wanted.get(), move |_, _, _| follow(), true);
    // The browser takes the lock back whenever the tab is hidden.
    let listener = window_event_listener_untyped("visibilitychange", move |_| follow());
    on_cleanup(move || listener.remove());
}
