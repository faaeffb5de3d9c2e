//! The top of the component tree.

use leptos::prelude::*;

use super::{
    App,
    components::shell::{Header, Modal, Notices},
    listeners,
    pages::{self, CurrentPage},
};
use crate::{base::catalogue::Listed, session::Screen};

#[component]
pub fn Root() -> impl IntoView {
    let app = App::start();
    provide_context(app);
    listeners::listen(app);

    Effect::new(move || {
        let subject = match app.screen.get() {
            Screen::Character => app.outline.read().name.clone(),
            Screen::Page(page) => page.name().to_owned(),
            Screen::Fault(_) => pages::FAULT_TITLE.to_owned(),
        };
        document().set_title(&format!("{subject} · Rollcall"));
    });
    // The styles give each game its mood by this attribute.
    Effect::new(move || {
        let game = app.game.get().id();
        document().document_element().map(|root| root.set_attribute("data-game", &game));
    });

    view! {
        <Header />
        <CurrentPage />
        // A modal dialog hides the rest of the page from screen readers, so it has its own notices.
        {move || match app.dialog.get() {
            Some(dialog) => view! { <Modal dialog /> }.into_any(),
            None => view! { <Notices /> }.into_any(),
        }}
    }
}
