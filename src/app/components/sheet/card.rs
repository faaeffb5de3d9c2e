use leptos::prelude::*;

use super::blocks::Blocks;
use crate::{
    app::components::{controls::EditToggle, person::PartTools},
    sheet::Card,
};

#[component]
pub fn CardView(
    card: Card,
    #[prop(default = true)] is_editing: bool,
    /// Without it, the card stays as it is.
    #[prop(optional, into)]
    on_toggle: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let on_toggle = on_toggle.filter(|_| card.has_controls());
    let Card { title, whole, blocks, .. } = card;
    view! {
        <section class="card" class:reading=!is_editing aria-label=title>
            <div class="heading">
                <h2>{title}</h2>
                {on_toggle.map(|on_press| view! { <EditToggle title is_editing on_press /> })}
                {whole.map(|whole| view! { <PartTools part=whole.part label=whole.label /> })}
            </div>
            <Blocks blocks is_editing />
            {children.map(|children| children())}
        </section>
    }
}
