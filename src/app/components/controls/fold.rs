use icondata_lu::LuChevronDown;
use leptos::prelude::*;

use super::Icon;

/// A summary that opens and closes its children.
#[component]
pub fn Fold(#[prop(into)] summary: String, children: Children) -> impl IntoView {
    view! {
        <details>
            <summary>{summary}<Icon icon=LuChevronDown /></summary>
            {children()}
        </details>
    }
}
