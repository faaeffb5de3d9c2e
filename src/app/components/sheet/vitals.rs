use leptos::prelude::*;

use crate::{
    app::{App, components::controls::aria},
    sheet::Vital,
};

/// The numbers that matter most. Each explains itself when it is tapped.
#[component]
pub fn Vitals() -> impl IntoView {
    let app = App::get();
    let explained = RwSignal::new(None::<usize>);
    let vital = move |(position, Vital { label, value, .. }): (usize, &Vital)| {
        let is_open = explained.get() == Some(position);
        view! {
            <button
                type="button"
                class="vital"
                aria-expanded=aria(is_open)
                on:click=move |_| explained.set((!is_open).then_some(position))
            >
                <span class="value">{value.to_string()}</span>
                " "
                <span class="label">{*label}</span>
            </button>
        }
    };
    let help = move || Some(app.outline.read().vitals.get(explained.get()?)?.help.clone());
    view! {
        <div class="vitals">
            {move || app.outline.read().vitals.iter().enumerate().map(vital).collect_view()}
        </div>
        <p class="help" aria-live="polite">{help}</p>
    }
}
