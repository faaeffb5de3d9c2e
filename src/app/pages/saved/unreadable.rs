use std::collections::BTreeSet;

use icondata_lu::{LuDownload, LuTrash2};
use leptos::prelude::*;

use crate::{
    app::{App, SessionSignal, components::controls::Button},
    format::{Subject, backup::Item, record::Save},
    games::Character,
    session::{Action, SavedAction, ShareAction},
    storage,
};

/// The records that will not open, and what can be done with them.
#[component]
pub fn UnreadableRecords(
    /// These have been read already, so they need no second check.
    saves: Memo<Vec<(String, Save<Character>)>>,
) -> impl IntoView {
    let (app, session) = (App::get(), SessionSignal::get());
    let from_a_newer_release = |count: usize| {
        let text = format!(
            "Records from a newer Rollcall: {count}. They are kept as they are, and open after an update."
        );
        view! { <p class="problem">{text}</p> }
    };
    let set_aside = move |damaged: Vec<Item>| {
        let text = format!(
            "Damaged records: {}. They are set aside, and all the others open.",
            damaged.len()
        );
        let discard = Action::Saved(SavedAction::Delete(
            damaged.iter().map(|item| item.key.clone()).collect(),
        ));
        view! {
            <p class="problem">{text}</p>
            <div class="buttons">
                <Button icon=LuDownload text="Download them" on_press=app.sends(Action::Share(ShareAction::Damaged(damaged))) />
                <Button icon=LuTrash2 text="Discard them" on_press=app.sends(discard) />
            </div>
        }
    };
    let problems = move || {
        let sound: BTreeSet<_> =
            saves.read().iter().map(|(id, _)| storage::key(Character::SAVE, id)).collect();
        let (damaged, newer) =
            session.with(|session| session.store().unreadable(|key| sound.contains(key)));
        (
            (newer > 0).then(|| from_a_newer_release(newer)),
            (!damaged.is_empty()).then(|| set_aside(damaged)),
        )
    };
    view! { <div class="problems">{problems}</div> }
}
