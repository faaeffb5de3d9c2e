use leptos::prelude::*;

use crate::{
    app::{
        App, SessionSignal,
        components::controls::{Editable, Labelled},
    },
    session::{Field, Session},
};

/// The notes on a saved character. One that is not saved has nowhere to keep any.
#[component]
pub fn Notes() -> impl IntoView {
    let app = App::get();
    let notes = SessionSignal::get().memo(Session::notes);
    let editor = move |(id, text): (String, String)| {
        let (class, shown) = if text.is_empty() {
            ("note", "Tap to write some.".to_owned())
        } else {
            ("prose", text.clone())
        };
        view! {
            <Labelled class="question notes" label="Notes">
                <Editable label="Notes" text on_text=app.types_into(Field::Note(id))>
                    <p class=class dir="auto">{shown}</p>
                </Editable>
            </Labelled>
        }
    };
    move || notes.get().map(editor)
}
