use icondata_lu::LuPencil;
use leptos::prelude::*;

use super::explained::Explained;
use crate::{
    app::{App, components::controls::Tool},
    session::{Action, Dialog},
    sheet::Entry,
};

/// A feature, a spell, an attack or the like.
#[component]
pub fn EntryView(entry: Entry) -> impl IntoView {
    let Entry { name, detail, text, workings, menu } = entry;
    let change = menu.map(|menu| {
        let open = App::get().sends(Action::Show(Some(Dialog::Menu(menu))));
        view! { <Tool icon=LuPencil label=format!("Change {name}") opens_dialog=true on_press=open /> }
    });
    view! {
        <div class="item">
            <Explained class="words" workings>
                <span class="name">{name}</span>
                " "
                <span class="detail">{detail.to_string()}</span>
                " "
                <span class="note">{text}</span>
            </Explained>
            {change}
        </div>
    }
}
