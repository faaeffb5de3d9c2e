use leptos::prelude::*;

use super::CardView;
use crate::{
    app::{browser::focus_soon, components::controls::Button},
    base::catalogue::slug,
    sheet::Card,
};

/// A sheet with more cards than this is long on a phone, and gets a way to each.
const FEW: usize = 4;

#[component]
pub fn Cards(columns: [Vec<Card>; 2]) -> impl IntoView {
    let jump = |&Card { title, .. }: &Card| {
        let id = slug(title);
        let go = move || {
            document().get_element_by_id(&id).inspect(|card| card.scroll_into_view());
            focus_soon(&id);
        };
        view! { <Button class="chip" text=title label=format!("Go to {title}") on_press=go /> }
    };
    let jumps: Vec<_> = columns.iter().flatten().map(jump).collect();
    let column = |cards: Vec<Card>| {
        view! { <div>{cards.into_iter().map(|card| view! { <CardView card /> }).collect_view()}</div> }
    };
    view! {
        {(jumps.len() > FEW).then(|| view! { <div class="contents">{jumps}</div> })}
        <div class="cards">{columns.map(column)}</div>
    }
}
