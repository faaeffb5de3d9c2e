use leptos::prelude::*;

use super::{OnText, Typing};

/// A box for one short line.
#[component]
pub fn TextBox(#[prop(into)] label: String, text: String, on_text: OnText) -> impl IntoView {
    let pass_on = move |typing, event| _ = on_text.try_run((typing, event_target_value(&event)));
    view! {
        <input
            type="text"
            aria-label=label
            autocomplete="off"
            prop:value=text
            on:input=move |event| pass_on(Typing::Ongoing, event)
            on:change=move |event| pass_on(Typing::Done, event)
        />
    }
}
