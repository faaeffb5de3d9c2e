//! The page. It shows sheets and passes on the user's wishes; the rules are elsewhere.

mod browser;
mod components;
mod pages;
mod state;
mod view;

use std::process::ExitCode;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::{
    base::{catalogue::Listed, prose},
    format::route::Page,
};
use components::{dialog::dialog_and_notices, header::header};
use state::{App, Screen, State};
use view::{View, live};

/// Starts the page.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let element = |id| document().get_element_by_id(id);
    let Some((frame, root)) = element("frame").zip(element("app")) else {
        return ExitCode::FAILURE;
    };
    prose::LOOKUP.get_or_init(|| browser::prose);
    let mounted = mount_to(root.clone().unchecked_into(), move || {
        let app = State::start();
        components::bar::listen_for_the_roll_key(app);
        browser::listen("beforeprint", Box::new(move |_| components::print::draw_for_paper(app)));
        let dress = live(move || dress_the_document(app));
        view::mount(
            &root,
            vec![dress, header(app), live(move || screen(app)), dialog_and_notices(app)],
        );
    });
    mounted.forget();
    frame.remove();
    ExitCode::SUCCESS
}

fn screen(app: App) -> View {
    let screen = app.screen.get();
    let page = untrack(|| match screen {
        Screen::Character => pages::character::page(app),
        Screen::Page(Page::Arrays) => pages::arrays::page(app),
        Screen::Page(Page::Builds) => pages::builds::page(app),
        Screen::Page(page @ (Page::Guide | Page::About)) => pages::help::page(app, page),
        Screen::Page(Page::Origins) => pages::origins::page(app),
        Screen::Page(Page::Party) => pages::party::page(app),
        Screen::Page(Page::Saved) => pages::saved::page(app),
        Screen::Fault(reason) => pages::fault::page(app, &reason),
    });
    // One screen is never patched into another.
    let mut page = Some(page);
    live(move || page.take().unwrap_or_default())
}

/// The title, and the attribute by which the styles give each game its mood.
fn dress_the_document(app: App) -> View {
    let subject = match app.screen.get() {
        Screen::Character => app.sheet.read().name.clone(),
        Screen::Page(page) => page.name().to_owned(),
        Screen::Fault(_) => pages::fault::TITLE.to_owned(),
    };
    document().set_title(&format!("{subject} · Rollcall"));
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-game", &app.mood().id());
    }
    View::default()
}
