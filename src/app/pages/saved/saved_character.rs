use icondata_lu::{LuCopy, LuPencil};
use leptos::{either::Either, prelude::*};

use super::opener::Opener;
use crate::{
    app::{
        App,
        components::controls::{Editable, EmblemView, Labelled, TextBox, Tool},
        pages::DeleteButton,
    },
    format::{Subject, link, record::Save},
    games::Character,
    session::{Action, Field, SavedAction},
    storage,
};

/// One save: open it, rename or annotate it, copy it or delete it.
#[component]
pub fn SavedCharacter(
    id: String,
    save: Save<Character>,
    is_open: bool,
    /// The id of the save whose name and notes are open for typing.
    editing: RwSignal<Option<String>>,
) -> impl IntoView {
    let app = App::get();
    let (name, notes) =
        (save.subject.name.to_string(), save.note.as_deref().unwrap_or_default().to_owned());
    let toggled = (!is_open).then(|| id.clone());
    let below = if is_open {
        let [rename, annotate] =
            [Field::SaveName, Field::Note].map(|field| app.types_into(field(id.clone())));
        let (name, shown) =
            (name.clone(), if notes.is_empty() { "…".to_owned() } else { notes.clone() });
        Either::Left(view! {
            <div class="editor">
                <Labelled label="Name"><TextBox label="Name" text=name on_text=rename /></Labelled>
                <Labelled label="Notes">
                    <Editable label="Notes" text=notes on_text=annotate><p class="prose">{shown}</p></Editable>
                </Labelled>
            </div>
        })
    } else {
        Either::Right((!notes.is_empty()).then(|| view! { <p class="jotted">{notes}</p> }))
    };
    let action = |action: fn(String) -> SavedAction| Action::Saved(action(id.clone()));
    view! {
        <div class="entry marked">
            <EmblemView emblem=save.subject.emblem() />
            <Opener label=save.subject.label() href=link::address(&save.subject) action=action(SavedAction::Open) />
            <div class="tools">
                <Tool
                    icon=LuPencil
                    label=format!("Rename or add notes to {name}")
                    is_pressed=is_open
                    on_press=move || editing.set(toggled.clone())
                />
                <Tool icon=LuCopy label=format!("Duplicate {name}") on_press=app.sends(action(SavedAction::Duplicate)) />
                <DeleteButton name record_key=storage::key(Character::SAVE, &id) />
            </div>
            {below}
        </div>
    }
}
