use leptos::prelude::*;

use super::{blocks::Blocks, part_tools::PartTools};
use crate::{base::catalogue::slug, sheet::Card};

#[component]
pub fn CardView(card: Card, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let Card { title, whole, blocks, .. } = card;
    view! {
        <section class="card" aria-label=title id=slug(title) tabindex="-1">
            <h2>{title}</h2>
            {whole.map(|whole| view! { <PartTools part=whole.part label=whole.label /> })}
            <Blocks blocks />
            {children.map(|children| children())}
        </section>
    }
}
