use icondata_lu::LuTrash2;
use leptos::prelude::*;

use crate::{
    app::{
        App,
        browser::focus_soon,
        components::{controls::Tool, shell::OFFER_ID},
    },
    session::{Action, SavedAction},
};

/// Moves the record under `record_key` to Recently deleted.
#[component]
pub fn DeleteButton(name: String, record_key: String) -> impl IntoView {
    let app = App::get();
    let delete = move || {
        app.send(Action::Saved(SavedAction::Delete(vec![record_key.clone()])));
        // The button now belongs to the next row, which a second press of a key must not delete.
        focus_soon(OFFER_ID);
    };
    view! { <Tool icon=LuTrash2 label=format!("Delete {name}") on_press=delete /> }
}
