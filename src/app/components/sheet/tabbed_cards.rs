use std::collections::BTreeSet;

use leptos::{html, prelude::*};

use super::{
    CardView,
    tab_list::{PANEL_ID, TabList, tab_id},
};
use crate::{
    app::{App, SessionSignal},
    sheet::{Card, Tab},
};

/// The tabs, and the cards of the one that is open. No other card is worked out.
#[component]
pub fn TabbedCards() -> impl IntoView {
    let (app, session) = (App::get(), SessionSignal::get());
    let tabs = Memo::new(move |_| app.outline.read().tabs - Tab::Advice);
    let current = Memo::new(move |_| {
        let (tabs, picked) = (tabs.get(), app.tab.get());
        picked.filter(|&tab| tabs.contains(tab)).or(tabs.iter().next()).unwrap_or(Tab::Build)
    });

    let panel = NodeRef::<html::Div>::new();
    let on_pick = Callback::new(move |tab| {
        app.tab.set(Some(tab));
        // A tab opens at its top, and not where only its first line would show.
        let height =
            window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let top = |panel: &web_sys::HtmlDivElement| panel.get_bounding_client_rect().top();
        let far = panel.get_untracked().filter(|panel| !(0.0..height / 2.0).contains(&top(panel)));
        far.inspect(|panel| panel.scroll_into_view());
    });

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
        move || cards.get().into_iter().map(card).collect_view()
    };
    view! {
        {move || view! { <TabList tabs=tabs.get().iter().collect() current=current.get() on_pick /> }}
        <div class="cards" id=PANEL_ID role="tabpanel" aria-labelledby=move || tab_id(current.get()) node_ref=panel>
            {move || cards(current.get())}
        </div>
    }
}
