//! One module for each screen.

pub(super) mod arrays;
pub(super) mod builds;
pub(super) mod character;
pub(super) mod fault;
pub(super) mod help;
pub(super) mod origins;
pub(super) mod party;
pub(super) mod saved;

use super::{
    components::controls::{button, focus_soon, paragraph},
    state::{App, Screen},
    view::{View, el},
};

/// Every screen but the character's.
fn frame(app: App, title: &str, lead: &str, children: Vec<View>) -> View {
    focus_soon("title");
    let back = button("plain back", "back", "Back to the character");
    el("main", "page")
        .child(back.on_press(|| app.go_to(Screen::Character)))
        .child(el("h1", "").attr("id", "title").attr("tabindex", "-1").text(title))
        .child(paragraph("lead", lead))
        .children(children)
}
