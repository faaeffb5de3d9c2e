use leptos::prelude::*;

use super::CardView;
use crate::{
    app::{App, SessionSignal, components::controls::Note},
    sheet::Tab,
};

const KEPT: &str = "The scores are locked or saved, so a suggestion leaves them as they are, \
    with whatever they depend on.";

/// What would suit the scores.
#[component]
pub fn Advice() -> impl IntoView {
    let (app, session) = (App::get(), SessionSignal::get());
    let cards = move || {
        let body = app.character.read().body(Tab::Advice.into(), &session.homebrew.read());
        body.cards.into_iter().map(|card| view! { <CardView card /> }).collect_view()
    };
    let chosen = session.memo(|session| session.editor().chosen());
    let caveat = move || {
        chosen
            .read()
            .contains(&app.outline.read().scores.part)
            .then(|| view! { <Note text=KEPT /> })
    };
    view! { <div class="stack">{caveat}{cards}</div> }
}
