use leptos::prelude::*;

use super::Note;

/// A control under or beside its label. The control carries its own name for screen readers.
#[component]
pub fn Labelled(
    #[prop(into)] label: String,
    #[prop(default = "question")] class: &'static str,
    #[prop(optional, into)] note: String,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=class>
            <p class="label">{label}</p>
            {children()}
            <Note text=note />
        </div>
    }
}
