use leptos::{html, prelude::*};

use super::tab_list::{PANEL_ID, TabList, tab_id};
use crate::sheet::{Tab, Tabs};

/// A row of tabs, and the cards of the one that is open. No other card is worked out.
#[component]
pub fn Tabbed(
    tabs: Memo<Tabs>,
    /// The tab that was picked last. While that is not among them, the first is open.
    picked: RwSignal<Option<Tab>>,
    #[prop(into)] cards: Callback<(Tab,), AnyView>,
) -> impl IntoView {
    let current = Memo::new(move |_| {
        let tabs = tabs.get();
        picked.get().filter(|&tab| tabs.contains(tab)).or(tabs.iter().next()).unwrap_or(Tab::Build)
    });
    let panel = NodeRef::<html::Div>::new();
    let on_pick = Callback::new(move |tab| {
        picked.set(Some(tab));
        // A tab opens at its top, and not where only its first line would show.
        let height =
            window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let top = |panel: &web_sys::HtmlDivElement| panel.get_bounding_client_rect().top();
        let far = panel.get_untracked().filter(|panel| !(0.0..height / 2.0).contains(&top(panel)));
        far.inspect(|panel| panel.scroll_into_view());
    });
    view! {
        {move || view! { <TabList tabs=tabs.get().iter().collect() current=current.get() on_pick /> }}
        <div class="cards" id=PANEL_ID role="tabpanel" aria-labelledby=move || tab_id(current.get()) node_ref=panel>
            {move || cards.run((current.get(),))}
        </div>
    }
}
