//! Passing a character or a group on: by link, QR code, paper or file.

use leptos::{prelude::*, task::spawn_local};

use super::{
    controls::{button, group, note, paragraph},
    exports::exports,
    inputs::field,
};
use crate::{
    app::{
        browser::{self, history},
        state::{App, Dialog},
        view::{View, el, live},
    },
    export::qr::QrCode,
    format::{link, record::Save, route},
    games::Recipe,
    party::Group,
    storage::{GROUP, SAVE},
};

/// Chat apps cut a longer message short.
const CHAT_LIMIT: usize = 2000;
const TOO_LONG: &str = "This link is over 2,000 characters, too long for a chat message. \
    Send a file instead, which Restore opens.";

fn group_on_screen(app: App) -> Option<Group> {
    app.group.get_untracked().filter(|_| untrack(|| app.is_at_the_party()))
}

/// The title and the link of what is on screen.
fn subject(app: App) -> (String, String) {
    let bench = app.bench.read_untracked();
    let (title, address) = match group_on_screen(app) {
        Some(group) => (group.title(), link::group_address(&group)),
        None => (bench.character().name.to_string(), link::address(bench.character())),
    };
    (title, history::absolute(&address))
}

/// By the system's share sheet where there is one, and otherwise by the clipboard.
fn send(app: App, title: String, link: String) {
    spawn_local(async move {
        if !browser::share(&title, &link).await {
            app.copy("Link", link);
        }
    });
}

pub(in crate::app) fn start_sharing(app: App) {
    app.open_dialog(Dialog::Share);
    let (title, link) = subject(app);
    send(app, title, link);
}

/// Sends the link that makes characters by `recipe`.
pub(in crate::app) fn send_options(app: App, recipe: &Recipe) {
    send(app, "Rollcall".to_owned(), history::absolute(&route::address(&recipe.spelled_out())));
}

pub(super) fn share(app: App) -> View {
    let ((title, link), own, party) = (subject(app), app.recipe(app.mood()), group_on_screen(app));
    let recipe = party.as_ref().and_then(|it| it.recipe(&own).ok()).unwrap_or(own);
    let code = if link.len() <= CHAT_LIMIT { qr_code(&link) } else { None };
    // The exports of a group hold only its members.
    let whole = (party.is_some() && code.is_some()).then(|| file_button(app));
    let too_long = || group("share", vec![paragraph("problem", TOO_LONG), file_button(app)]);
    group(
        "share",
        vec![
            code.unwrap_or_else(too_long),
            field("text", "Link").attr("readonly", "").value(&link),
            button("plain", "copy", "Copy the link")
                .on_press(move || app.copy("Link", link.clone())),
            live(move || exports(app, &title)),
            whole.unwrap_or_default(),
            button("plain", "options", "Share only the options")
                .on_press(move || send_options(app, &recipe)),
            note("Whoever opens an options link rolls their own character under your options."),
        ],
    )
}

/// `None` if the link is too long for one.
pub(in crate::app) fn qr_code(link: &str) -> Option<View> {
    let QrCode { size, path } = QrCode::of(link)?;
    let code = el("svg", "qr").attr("role", "img").label("QR code of the link");
    Some(code.attr("viewBox", &format!("0 0 {size} {size}")).child(el("path", "").attr("d", &path)))
}

fn file_button(app: App) -> View {
    button("plain", "download", "Download as a file").on_press(move || {
        let (id, character) = (browser::new_id(), app.bench.read_untracked().character().clone());
        match group_on_screen(app) {
            Some(group) => app.download("group", &[GROUP.item(&id, &group)]),
            None => app.download("character", &[SAVE.item(&id, &Save { character, note: None })]),
        }
    })
}
