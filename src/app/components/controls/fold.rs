use icondata_lu::LuChevronDown;
use leptos::prelude::*;

use super::Icon;

/// A summary that opens and closes its children.
#[component]
pub fn Fold(
    #[prop(into)] summary: String,
    #[prop(optional)] is_open: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <details open=is_open>
            <summary>{summary}<Icon icon=LuChevronDown /></summary>
            {children()}
        </details>
    }
}
