use leptos::prelude::*;

use crate::{
    app::components::controls::{Link, Note},
    base::record::Label,
    session::Action,
};

/// The name of a character or a group, which opens it.
#[component]
pub fn Opener(label: Label, href: String, action: Action) -> impl IntoView {
    view! {
        <Link class="opens" href action>
            <p class="name">{label.name}</p>
            <Note text=label.detail />
        </Link>
    }
}
