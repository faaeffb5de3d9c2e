//! The guide and the About page, whose words are in `text/help.txt`.

use leptos::prelude::*;

use crate::{
    app::{
        components::controls::{group, paragraph, section},
        state::App,
        view::{View, live},
    },
    base::{
        catalogue::Listed,
        prose::{File, in_file},
    },
    format::route::Page,
};

static WORDS: File = in_file!("help");

#[inline(never)]
pub(in crate::app) fn page(app: App, page: Page) -> View {
    let topics = move || {
        app.is_loaded.track();
        let lines = (1..).map(|number| WORDS.pair(&format!("{}-{number}", page.id())));
        let topic = |(title, text): (String, String)| {
            section(&title, text.split('|').map(|it| paragraph("advice", it)).collect())
        };
        group("catalogue", lines.take_while(|(title, _)| !title.is_empty()).map(topic).collect())
    };
    let is_about = page == Page::About;
    let lead = match is_about {
        true => concat!(
            "Version ",
            env!("CARGO_PKG_VERSION"),
            ". Free, unofficial, and open under the MIT licence."
        ),
        false => "Tap Roll until you like who you see. Everything else is optional.",
    };
    super::frame(
        app,
        page.name(),
        lead,
        vec![live(topics), is_about.then(notices).unwrap_or_default()],
    )
}

/// They must be word for word, so they stand in one place: the foot of `index.html`.
fn notices() -> View {
    let notice = |number| document().get_element_by_id(&format!("notice-{number}"))?.text_content();
    section("Notices", (1..).map_while(notice).map(|it| paragraph("advice", &it)).collect())
}
