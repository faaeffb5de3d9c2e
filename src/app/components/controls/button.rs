use icondata_core::IconData;
use leptos::prelude::*;

use super::Icon;

/// A button with words on it.
#[component]
pub fn Button(
    #[prop(into)] text: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "plain")] class: &'static str,
    #[prop(optional)] icon: Option<&'static IconData>,
    #[prop(optional, into)] id: Option<String>,
    /// For screen readers, where the text alone would not tell it from its neighbours.
    #[prop(optional, into)]
    label: Option<String>,
    /// It then does nothing, but unlike a `disabled` button it keeps the focus.
    #[prop(optional)]
    is_disabled: bool,
    #[prop(optional)] opens_dialog: bool,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            id=id
            aria-label=label
            aria-disabled=is_disabled.then_some("true")
            aria-haspopup=opens_dialog.then_some("dialog")
            on:click=move |_| {
                if !is_disabled {
                    on_press.try_run(());
                }
            }
        >
            {icon.map(|icon| view! { <Icon icon /> })}
            <span>{text}</span>
        </button>
    }
}
