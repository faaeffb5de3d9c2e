use leptos::prelude::*;

use crate::{
    app::{App, components::controls::aria},
    session::{Action, GroupAction},
};

/// A member's reroll and lock. The styles draw their icons, since a thousand rows of SVG are slow.
#[component]
pub fn MemberTools(seat: usize, name: String, is_locked: bool) -> impl IntoView {
    let app = App::get();
    view! {
        <button
            type="button"
            class="tool masked"
            aria-label=format!("Reroll {name}")
            on:click=move |_| app.send(Action::Group(GroupAction::Reroll(seat)))
        ></button>
        <button
            type="button"
            class="tool masked"
            aria-label=format!("Lock {name}")
            aria-pressed=aria(is_locked)
            on:click=move |_| app.send(Action::Group(GroupAction::Lock(seat, !is_locked)))
        ></button>
    }
}
