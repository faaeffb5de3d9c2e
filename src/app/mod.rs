//! The page. It shows sheets and passes on the user's wishes; the rules are elsewhere.

mod browser;
mod components;
mod pages;
mod state;

use std::process::ExitCode;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::{catalogue::Listed, format::route::Page};
use components::{controls::live, dialog::dialog_and_notices, header::header};
use state::{App, Screen, State};

/// Starts the page.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let element = |id| document().get_element_by_id(id);
    let Some((frame, root)) = element("frame").zip(element("app")) else {
        return ExitCode::FAILURE;
    };
    let mounted = mount_to(root.unchecked_into(), || {
        let app = State::start();
        dress_the_document(app);
        components::bar::listen_for_the_roll_key(app);
        (header(app), live(move || screen(app)), dialog_and_notices(app))
    });
    mounted.forget();
    frame.remove();
    ExitCode::SUCCESS
}

fn screen(app: App) -> AnyView {
    let screen = app.screen.get();
    untrack(|| match screen {
        Screen::Character => pages::character::page(app),
        Screen::Page(Page::Arrays) => pages::arrays::page(app),
        Screen::Page(Page::Origins) => pages::origins::page(app),
        Screen::Page(Page::Saved) => pages::saved::page(app),
        Screen::Fault(reason) => pages::fault::page(app, reason),
    })
}

/// The title, and the attribute by which the styles give each game its mood.
fn dress_the_document(app: App) {
    Effect::new(move || {
        let subject = match app.screen.get() {
            Screen::Character => app.sheet.read().name.clone(),
            Screen::Page(page) => page.name().to_owned(),
            Screen::Fault(_) => pages::fault::TITLE.to_owned(),
        };
        document().set_title(&format!("{subject} · Rollcall"));
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-game", &app.game.get().id());
        }
    });
}
