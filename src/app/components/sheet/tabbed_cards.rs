use std::collections::BTreeSet;

use leptos::prelude::*;

use super::{CardView, Tabbed};
use crate::{
    app::{App, SessionSignal},
    sheet::{Card, Tab},
};

/// The sheet's cards, under their tabs.
#[component]
pub fn TabbedCards() -> impl IntoView {
    let (app, session) = (App::get(), SessionSignal::get());
    let tabs = Memo::new(move |_| app.outline.read().tabs - Tab::Advice);
    let editing = RwSignal::new(BTreeSet::new());
    let cards = move |tab: Tab| {
        let cards = Memo::new(move |_| {
            app.character.read().body(tab.into(), &session.homebrew.read()).cards
        });
        let card = move |card: Card| {
            if !tab.is_for_reading() {
                return view! { <CardView card /> }.into_any();
            }
            let title = card.title;
            let is_editing = editing.read().contains(title);
            let toggle = move || {
                editing.update(|titles| {
                    _ = if is_editing { titles.remove(title) } else { titles.insert(title) }
                });
            };
            view! { <CardView card is_editing on_toggle=toggle /> }.into_any()
        };
        (move || cards.get().into_iter().map(card).collect_view()).into_any()
    };
    view! { <Tabbed tabs picked=app.tab cards /> }
}
