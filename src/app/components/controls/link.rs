use leptos::{ev::MouseEvent, prelude::*};

use crate::{app::App, session::Action};

/// A real link, so that it opens in a new tab too. A plain click sends `action` instead.
#[component]
pub fn Link(
    class: &'static str,
    href: String,
    action: Action,
    #[prop(optional)] is_current: bool,
    children: Children,
) -> impl IntoView {
    let app = App::get();
    let follow = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            app.send(action.clone());
        }
    };
    view! {
        <a class=class href=href aria-current=is_current.then_some("page") on:click=follow>
            {children()}
        </a>
    }
}
