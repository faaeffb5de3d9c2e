//! What the user has kept: saves, the last rolls, what was deleted, and the ways in and out.

mod backup;
mod characters;
mod deleted;
mod groups;
mod link_box;
mod opener;
mod rolls;
mod saved_character;
mod unreadable;

use leptos::prelude::*;

use super::Frame;
use crate::{
    app::App,
    base::catalogue::Listed,
    format::route::Page,
    session::{SAVING_IS_OFF, Session},
};
use {
    backup::Backup, characters::SavedCharacters, deleted::RecentlyDeleted, groups::SavedGroups,
    link_box::LinkBox, rolls::RecentRolls, unreadable::UnreadableRecords,
};

const LEAD: &str =
    "Saves live in this browser, on this device only. A backup takes them elsewhere.";

#[component]
pub fn SavedPage() -> impl IntoView {
    let app = App::get();
    let saves = app.memo(|session| session.store().all());
    view! {
        <Frame title=Page::Saved.name() lead=if app.with(Session::can_save) { LEAD } else { SAVING_IS_OFF }>
            <UnreadableRecords saves />
            <div class="shelves">
                <SavedCharacters saves />
                <div>
                    <SavedGroups />
                    <RecentRolls />
                    <RecentlyDeleted />
                    <LinkBox />
                    <Backup />
                </div>
            </div>
        </Frame>
    }
}
