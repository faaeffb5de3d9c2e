use icondata_lu::LuCheck;
use leptos::prelude::*;

use super::tags::Tags;
use crate::{
    app::{
        App,
        components::controls::{Icon, aria},
    },
    session::Action,
    sheet::{Choice, Suggestion},
};

/// An option with its reasons, which is taken with a tap.
#[component]
pub fn SuggestionView(suggestion: Suggestion) -> impl IntoView {
    let app = App::get();
    let Suggestion { choice: Choice { name, note, edit, is_taken, .. }, lines, tags, .. } =
        suggestion;
    let line = |line: String| view! { <span class="note">{line + " "}</span> };
    view! {
        <button
            type="button"
            class="idea"
            aria-pressed=aria(is_taken)
            on:click=move |_| app.send(Action::Edit(edit.clone()))
        >
            <span class="name">{name}</span>
            " "
            <Icon icon=LuCheck />
            <span class="line">{note}</span>
            " "
            {lines.into_iter().map(line).collect_view()}
            <Tags tags />
        </button>
    }
}
