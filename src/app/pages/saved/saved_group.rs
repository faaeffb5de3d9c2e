use icondata_lu::LuUsers;
use leptos::prelude::*;

use super::opener::Opener;
use crate::{
    app::{components::controls::Icon, pages::DeleteButton},
    format::{Subject, link},
    party::Group,
    session::{Action, SavedAction},
    storage,
};

#[component]
pub fn SavedGroup(id: String, group: Group) -> impl IntoView {
    let record_key = storage::key(Group::SAVE, &id);
    view! {
        <div class="entry marked">
            <span class="emblem"><Icon icon=LuUsers /></span>
            <Opener label=group.label() href=link::group_address(&group) action=Action::Saved(SavedAction::OpenGroup(id)) />
            <div class="tools"><DeleteButton name=group.title() record_key /></div>
        </div>
    }
}
