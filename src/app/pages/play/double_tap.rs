use leptos::{ev::MouseEvent, prelude::event_target};
use web_sys::Element;

/// Drops the second click of a double tap where it lands on a button that the first one brought up.
pub fn guard() -> impl FnMut(MouseEvent) {
    let mut last_pressed = None;
    move |event| {
        let button = event_target::<Element>(&event).closest("button").ok().flatten();
        let Some(words) = button.map(|button| button.text_content()) else { return };
        if event.detail() > 1 && words != last_pressed {
            event.stop_propagation();
        } else {
            last_pressed = words;
        }
    }
}
