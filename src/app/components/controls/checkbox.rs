use leptos::{ev::MouseEvent, prelude::*};

use crate::{app::App, session::Action};

/// A checkbox with its name, or a radio button if it is one of a `group`.
#[component]
pub fn Checkbox(
    #[prop(into)] name: String,
    #[prop(optional)] note: String,
    #[prop(optional)] group: Option<&'static str>,
    is_checked: bool,
    action: Action,
) -> impl IntoView {
    let app = App::get();
    let turn = move |event: MouseEvent| {
        let is_taken_already = group.is_some() && is_checked;
        // The browser then puts the mark back where it was.
        if !is_taken_already && !app.try_send(action.clone()) {
            event.prevent_default();
        }
    };
    view! {
        <label class="choice">
            <input
                type=if group.is_some() { "radio" } else { "checkbox" }
                name=group
                prop:checked=is_checked
                on:click=turn
            />
            <span class="name">{name}</span>
            " "
            <span class="note">{note}</span>
        </label>
    }
}
