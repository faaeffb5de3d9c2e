//! One module for each screen.

pub(super) mod arrays;
pub(super) mod character;
pub(super) mod fault;
pub(super) mod origins;
pub(super) mod saved;

use leptos::prelude::*;

use super::{
    components::controls::{Button, focus_soon},
    state::{App, Screen},
};

/// Every screen but the character's.
fn frame(app: App, title: &'static str, lead: String, children: Vec<AnyView>) -> AnyView {
    focus_soon("title".to_owned());
    let back = Button::text("plain back", "Back to the character").with_icon("back");
    view! {
        <main class="page">
            {back.on_press(|| app.go_to(Screen::Character))}
            <h1 id="title" tabindex="-1">{title}</h1>
            <p class="lead">{lead}</p>
            {children}
        </main>
    }
    .into_any()
}
