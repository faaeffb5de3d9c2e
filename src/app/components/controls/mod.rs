//! Buttons, boxes and small containers, which know nothing of characters.

mod button;
mod checkbox;
mod edit_toggle;
mod editable;
mod emblem;
mod file_button;
mod fold;
mod icon;
mod labelled;
mod link;
mod note;
mod search_box;
mod section;
mod select;
mod stepper;
mod text_box;
mod tool;

use leptos::prelude::Callback;

pub use {
    button::Button,
    checkbox::Checkbox,
    edit_toggle::EditToggle,
    editable::Editable,
    emblem::{EmblemView, emblem_icon},
    file_button::FileButton,
    fold::Fold,
    icon::{D20, Icon},
    labelled::Labelled,
    link::Link,
    note::Note,
    search_box::SearchBox,
    section::Section,
    select::{Select, SelectOption},
    stepper::Stepper,
    text_box::TextBox,
    tool::Tool,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    Ongoing,
    /// The user has pressed Enter, or left the box.
    Done,
}

/// Takes the text of a box. False if it is refused.
///
/// Boxes call it with `try_run`, since one that is being removed can still lose the focus.
pub type OnText = Callback<(Typing, String), bool>;

/// The value of an ARIA state, which wants the word either way.
pub fn aria(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}
