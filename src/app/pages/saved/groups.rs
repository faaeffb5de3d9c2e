use leptos::prelude::*;

use super::opener::Opener;
use crate::{
    app::{App, components::controls::Section, pages::DeleteButton},
    format::{Subject, link, record::Save},
    party::Group,
    session::{Action, SavedAction},
    storage,
};

#[component]
pub fn SavedGroups() -> impl IntoView {
    let groups = App::get().memo(|session| session.store().all::<Save<Group>>());
    let entry = |(id, Save { subject: group, .. }): &(String, Save<Group>)| {
        let open = Action::Saved(SavedAction::OpenGroup(id.clone()));
        view! {
            <div class="entry">
                <Opener label=group.label() href=link::group_address(group) action=open />
                <div class="tools"><DeleteButton name=group.title() record_key=storage::key(Group::SAVE, id) /></div>
            </div>
        }
    };
    move || {
        let entries: Vec<_> = groups.read().iter().rev().map(entry).collect();
        (!entries.is_empty()).then(|| view! { <Section title="Groups">{entries}</Section> })
    }
}
