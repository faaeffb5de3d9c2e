use leptos::{
    ev::{Event, KeyboardEvent},
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlTextAreaElement};

use super::{OnText, Typing};

/// Text that becomes a box to type in when it is tapped or tabbed to.
#[component]
pub fn Editable(
    #[prop(into)] label: String,
    text: String,
    on_text: OnText,
    /// The text as it is shown until then.
    children: Children,
) -> impl IntoView {
    let before = text.clone();
    let finish = move |event: KeyboardEvent| {
        let area: HtmlTextAreaElement = event_target(&event);
        // Filling a form from memory sends a key event that has no key.
        let key = event.is_instance_of::<KeyboardEvent>().then(|| event.key());
        match key.as_deref() {
            Some("Enter") if !event.shift_key() && !event.is_composing() => {}
            Some("Escape") => {
                area.set_value(&before);
                on_text.try_run((Typing::Ongoing, before.clone()));
            }
            _ => return,
        }
        event.prevent_default();
        // Leaving the box enters its text, and the keyboard keeps its place.
        area.parent_element().map(|parent| parent.unchecked_into::<HtmlElement>().focus());
    };
    let before = text.clone();
    let enter = move |event: Event| {
        let area: HtmlTextAreaElement = event_target(&event);
        let is_refused = on_text.try_run((Typing::Done, area.value())) == Some(false);
        // Any other refused text stays, to be mended.
        if is_refused && area.value().trim().is_empty() {
            area.set_value(&before);
        }
    };
    view! {
        <div class="editable" tabindex="-1">
            {children()}
            <textarea
                aria-label=label
                rows="1"
                spellcheck="false"
                enterkeyhint="done"
                prop:value=text
                on:keydown=finish
                on:input=move |event| _ = on_text.try_run((Typing::Ongoing, event_target_value(&event)))
                on:change=enter
            ></textarea>
        </div>
    }
}
