use icondata_lu::{LuCheck, LuPencil};
use leptos::prelude::*;

use super::Button;

/// Shows or hides the controls of a part that is otherwise only read.
#[component]
pub fn EditToggle(
    title: &'static str,
    is_editing: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let (text, verb, icon) =
        if is_editing { ("Done", "Done with", LuCheck) } else { ("Edit", "Edit", LuPencil) };
    view! { <Button class="edit" icon text label=format!("{verb} {}", title.to_ascii_lowercase()) on_press /> }
}
