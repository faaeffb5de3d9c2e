//! The sheet that slides over the page, for sharing and for a phone's options.

use leptos::{ev::MouseEvent, html, prelude::*};
use web_sys::Element;

use super::{
    controls::{Button, group, live},
    notice::notice,
    options::options,
    share::share,
};
use crate::app::state::{App, Dialog};

/// The notices move into it, since a modal dialog hides the rest of the page from screen readers.
pub(in crate::app) fn dialog_and_notices(app: App) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    let content = move || {
        let Some(dialog) = app.dialog.get() else { return ().into_any() };
        let (title, content) = match dialog {
            Dialog::Options => ("Options", live(move || options(app))),
            Dialog::Share => ("Share this character", untrack(|| share(app))),
        };
        let close = Button::icon("close", "Close".to_owned()).on_press(|| app.dialog.set(None));
        let title = view! { <h2 id="dialog-title">{title}</h2> }.into_any();
        group("options", vec![group("heading", vec![title, close]), content, notice(app)])
    };
    Effect::new(move || match (element.get(), app.dialog.get()) {
        // The content must be there first, to take the focus.
        (Some(element), Some(_)) => request_animation_frame(move || drop(element.show_modal())),
        (Some(element), None) => element.close(),
        (None, _) => {}
    });
    let close_on_the_backdrop = move |event: MouseEvent| {
        if event_target::<Element>(&event).tag_name() == "DIALOG" {
            app.dialog.set(None);
        }
    };
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:cancel=move |_: web_sys::Event| app.dialog.set(None)
            on:click=close_on_the_backdrop
        >
            {live(content)}
        </dialog>
        {live(move || app.dialog.get().is_none().then(|| notice(app)).into_any())}
    }
    .into_any()
}
