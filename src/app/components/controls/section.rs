use leptos::prelude::*;

/// A card with a title.
#[component]
pub fn Section(#[prop(into)] title: String, children: Children) -> impl IntoView {
    let label = title.clone();
    view! {
        <section class="card" aria-label=label>
            <h2>{title}</h2>
            {children()}
        </section>
    }
}
