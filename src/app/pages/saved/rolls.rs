use leptos::prelude::*;

use super::opener::Opener;
use crate::{
    app::{
        SessionSignal,
        components::controls::{Fold, Note, Section},
    },
    format::{Subject, link, record::Roll, route::Route},
    session::Action,
};

/// The characters and groups that were on screen lately, and were not saved.
#[component]
pub fn RecentRolls() -> impl IntoView {
    let session = SessionSignal::get();
    move || {
        let (characters, groups) =
            session.with(|session| (session.store().all(), session.store().all()));
        let characters = characters.into_iter().map(|(id, Roll(character))| {
            (id, link::address(&character), character.label(), Route::Character(character))
        });
        let groups = groups.into_iter().map(|(id, Roll(group))| {
            (id, link::group_address(&group), group.label(), Route::Group(group))
        });
        let mut rolls: Vec<_> = characters.chain(groups).collect();
        rolls.sort_by(|(one, ..), (other, ..)| other.cmp(one));
        let entry = |(_, href, label, route)| {
            view! { <div class="entry"><Opener label href action=Action::Go(route) /></div> }
        };
        view! {
            <Section title="Recent rolls">
                <Note text="For the one that got away." />
                <Fold summary=format!("Show the last {}", rolls.len())>
                    {rolls.into_iter().map(entry).collect_view()}
                </Fold>
            </Section>
        }
    }
}
