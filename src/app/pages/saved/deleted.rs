use icondata_lu::LuUndo2;
use leptos::prelude::*;

use crate::{
    app::{
        App, SessionSignal, browser,
        components::controls::{Button, Fold, Note, Section},
    },
    base::record::Label,
    session::{Action, SavedAction},
    storage::{self, Removed},
};

/// What was deleted or replaced, to be brought back.
#[component]
pub fn RecentlyDeleted() -> impl IntoView {
    let app = App::get();
    let all = SessionSignal::get().memo(|session| session.store().recently_deleted());
    let entry = move |removed: Removed| {
        let Label { name, detail } = removed.deleted.label.clone();
        let how = if removed.deleted.replaced { "Replaced" } else { "Deleted" };
        let when = storage::time_of(&removed.id).map(browser::local_time).unwrap_or_default();
        let label = format!("Bring back {name}");
        let bring_back = app.sends(Action::Saved(SavedAction::BringBack(vec![removed])));
        view! {
            <div class="entry">
                <div class="gone">
                    <p class="name">{name}</p>
                    <Note text=detail />
                    <Note text=format!("{how} {when}") />
                </div>
                <Button icon=LuUndo2 text="Bring back" label on_press=bring_back />
            </div>
        }
    };
    move || {
        let all = all.get();
        (!all.is_empty()).then(|| {
            view! {
                <Section title="Recently deleted">
                    <Note text="The last 100 things that you deleted or saved over." />
                    <Fold summary=format!("Show all {}", all.len())>
                        {all.into_iter().map(entry).collect_view()}
                    </Fold>
                </Section>
            }
        })
    }
}
