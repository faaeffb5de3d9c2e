use icondata_core::IconData;
use leptos::prelude::*;

use super::{Icon, aria};

/// A button that is just an icon.
#[component]
pub fn Tool(
    icon: &'static IconData,
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] id: Option<String>,
    #[prop(optional)] is_pressed: Option<bool>,
    /// It then does nothing, but unlike a `disabled` button it keeps the focus.
    #[prop(optional)]
    is_disabled: bool,
    #[prop(optional)] opens_dialog: bool,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="tool"
            id=id
            title=label.clone()
            aria-label=label
            aria-pressed=is_pressed.map(aria)
            aria-disabled=is_disabled.then_some("true")
            aria-haspopup=opens_dialog.then_some("dialog")
            on:click=move |_| {
                if !is_disabled {
                    on_press.try_run(());
                }
            }
        >
            <Icon icon />
        </button>
    }
}
