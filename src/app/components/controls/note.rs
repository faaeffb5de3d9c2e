use leptos::prelude::*;

/// A line of small print, or nothing.
#[component]
pub fn Note(#[prop(into)] text: String) -> impl IntoView {
    let is_empty = text.is_empty();
    view! { <p class="note" hidden=is_empty>{text}</p> }
}
