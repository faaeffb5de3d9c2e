use leptos::prelude::*;

use crate::{
    app::App,
    session::{Action, Tone},
    sheet::Vital,
};

/// The numbers that matter most. Each explains itself when it is tapped.
#[component]
pub fn Vitals() -> impl IntoView {
    let app = App::get();
    let vital = move |Vital { label, value, help }| {
        view! {
            <button type="button" class="vital" on:click=move |_| app.send(Action::Say(Tone::Lasting, format!("{label}: {help}")))>
                <span class="value">{value.to_string()}</span>
                " "
                <span class="label">{label}</span>
            </button>
        }
    };
    view! { <div class="vitals">{move || app.outline.get().vitals.into_iter().map(vital).collect_view()}</div> }
}
