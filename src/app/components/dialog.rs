//! The sheet that slides over the page: sharing, long lists, and a phone's options.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement};

use super::{
    controls::{group, tool},
    ideas::searchable,
    notice::notice,
    options::options,
    share::share,
};
use crate::app::{
    state::{App, Dialog},
    view::{View, el, live},
};

/// The notices move into it, since a modal dialog hides the rest of the page from screen readers.
pub(in crate::app) fn dialog_and_notices(app: App) -> View {
    let close_on_the_backdrop = move |event: Event| {
        if event_target::<Element>(&event).tag_name() == "DIALOG" {
            app.dialog.set(None);
        }
    };
    let content = move || {
        let dialog = app.dialog.get();
        // The content must be there first, to take the focus.
        request_animation_frame(move || open_or_close(app));
        dialog.map(|dialog| untrack(|| content(app, dialog))).unwrap_or_default()
    };
    let dialog = el("dialog", "")
        .attr("id", "dialog")
        .attr("aria-labelledby", "dialog-title")
        .on("cancel", move |_| app.dialog.set(None))
        .on("click", close_on_the_backdrop);
    let notices = move || if app.dialog.get().is_none() { notice(app) } else { View::default() };
    group("", vec![dialog.child(live(content)), live(notices)])
}

fn open_or_close(app: App) {
    let Some(element) = document().get_element_by_id("dialog") else { return };
    let element: HtmlDialogElement = element.unchecked_into();
    match app.dialog.get_untracked() {
        Some(_) => _ = element.show_modal(),
        None => element.close(),
    }
}

// Out of line, so that it stays in the piece of the app that loads later.
#[inline(never)]
fn content(app: App, dialog: Dialog) -> View {
    let (title, content) = match dialog {
        Dialog::Options => ("Options".to_owned(), live(move || options(app))),
        Dialog::Share => ("Share, print or export".to_owned(), share(app)),
        Dialog::Ideas(field) => {
            let (title, ideas) = app.bench.read().character().ideas(field);
            (title, searchable(app, ideas))
        }
    };
    let close = tool("close", "Close").on_press(|| app.dialog.set(None));
    let title = el("h2", "").attr("id", "dialog-title").text(&title);
    group("options", vec![group("heading", vec![title, close]), content, notice(app)])
}
