use leptos::prelude::*;

use super::CardView;
use crate::{
    app::{App, SessionSignal},
    sheet::Tab,
};

/// What would suit the scores.
#[component]
pub fn Advice() -> impl IntoView {
    let (app, session) = (App::get(), SessionSignal::get());
    let cards = move || {
        let body = app.character.read().body(Tab::Advice.into(), &session.homebrew.read());
        body.cards.into_iter().map(|card| view! { <CardView card /> }).collect_view()
    };
    view! { <div class="stack">{cards}</div> }
}
