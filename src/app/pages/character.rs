//! The character, which is where every visit starts.

use icondata_lu::LuChevronLeft;
use leptos::prelude::*;

use crate::{
    app::{
        App,
        components::{
            controls::Button,
            sheet::{Adjustments, Cards, Scores, Vitals, Who},
            shell::{Bar, Chips, Options, TITLE_ID},
        },
    },
    format::route::{Page, Route},
    session::{Action, Dialog},
};

#[component]
pub fn CharacterPage() -> impl IntoView {
    let app = App::get();
    let is_member = app.memo(|session| session.party_of_member().is_some());
    let way_back = move || {
        is_member.get().then(|| {
            let back = app.sends(Action::Go(Route::Page(Page::Party)));
            view! { <Button class="plain back" icon=LuChevronLeft text="Back to the group" on_press=back /> }
        })
    };
    let problems = move || {
        let problem = |text| view! { <p class="problem">{text}</p> };
        app.outline.read().problems.clone().into_iter().map(problem).collect_view()
    };
    let body = move || {
        if !app.has_prose.get() {
            return view! { <p class="note waiting">"Loading the rest of the sheet…"</p> }
                .into_any();
        }
        let body = app.character.read().body(&app.homebrew.read());
        let title = app.outline.read().scores.title;
        view! {
            <Adjustments title note=body.adjustments_note questions=body.adjustments />
            <Cards columns=body.columns />
        }
        .into_any()
    };
    // A phone shows the options in a dialog, and two sets of radio buttons would share their names.
    let has_panel =
        Memo::new(move |_| app.has_prose.get() && app.dialog.get() != Some(Dialog::Options));
    view! {
        <div class="table">
            <main class="sheet" id=TITLE_ID tabindex="-1">
                {way_back}
                <div class="masthead">
                    <Who />
                    <Chips />
                </div>
                <div class="problems">{problems}</div>
                <Scores />
                <Vitals />
                {body}
            </main>
            <aside class="options" aria-label="Options">
                <h2>"Options"</h2>
                {move || has_panel.get().then(Options)}
            </aside>
            <Bar />
        </div>
    }
}
