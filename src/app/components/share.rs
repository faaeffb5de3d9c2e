//! Passing a character or a group on: by link, QR code, paper or file.

use leptos::{prelude::*, task::spawn_local};

use super::{
    controls::{button, group, note, paragraph},
    inputs::field,
};
use crate::{
    app::{
        browser::{self, history},
        state::{App, Dialog},
        view::{View, el},
    },
    catalogue::{Listed, slug},
    export::{Format, qr::QrCode},
    format::{link, record::Save, route},
    games::{Recipe, group::Group},
    library::{GROUP, SAVE},
};

/// Chat apps cut a longer message short.
const CHAT_LIMIT: usize = 2000;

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
    let ((title, link), recipe) = (subject(app), app.recipe(app.mood()));
    let code = if link.len() <= CHAT_LIMIT { qr_code(&link) } else { None };
    group(
        "share",
        vec![
            code.unwrap_or_else(|| file_offer(app)),
            field("text", "Link").attr("readonly", "").value(&link),
            button("plain", "copy", "Copy the link")
                .on_press(move || app.copy("Link", link.clone())),
            exports(app, &title),
            button("plain", "options", "Share only the options")
                .on_press(move || send_options(app, &recipe)),
            note("Whoever opens an options link rolls their own character under your options."),
        ],
    )
}

pub(in crate::app) fn print_button() -> View {
    button("plain", "print", "Print").on_press(|| _ = window().print())
}

fn written(app: App, format: Format) -> String {
    let site = history::absolute("");
    app.on_screen()
        .iter()
        .enumerate()
        .map(|(position, it)| format.piece(it, position, &site))
        .collect()
}

fn exports(app: App, title: &str) -> View {
    // Foundry takes one actor a file.
    let for_this = if app.is_at_the_party() { Format::Csv } else { Format::Foundry };
    let stem: String = slug(title).chars().filter(|it| !it.is_control()).take(60).collect();
    let download = |format: Format| {
        let name = format!("{}.{}", if stem.is_empty() { "rollcall" } else { &stem }, format.row());
        button("plain", "download", format.name())
            .on_press(move || _ = app.hand_over(&name, &written(app, format)))
    };
    let copy = button("plain", "copy", "Copy as text")
        .on_press(move || app.copy("Text", written(app, Format::Text)));
    let formats =
        [Format::Markdown, Format::Json, for_this].into_iter().filter(|it| it.suits(app.mood()));
    group("buttons", [print_button(), copy].into_iter().chain(formats.map(download)).collect())
}

/// `None` if the link is too long for one.
pub(in crate::app) fn qr_code(link: &str) -> Option<View> {
    let QrCode { size, path } = QrCode::of(link)?;
    let code = el("svg", "qr").attr("role", "img").label("QR code of the link");
    Some(code.attr("viewBox", &format!("0 0 {size} {size}")).child(el("path", "").attr("d", &path)))
}

fn file_offer(app: App) -> View {
    let warning = "This link is over 2,000 characters, too long for a chat message. Send a file instead, which Restore opens.";
    let download = button("plain", "download", "Download as a file").on_press(move || {
        let (id, character) = (browser::new_id(), app.bench.read_untracked().character().clone());
        match group_on_screen(app) {
            Some(group) => app.download("group", &[GROUP.item(&id, &group)]),
            None => app.download("character", &[SAVE.item(&id, &Save { character, note: None })]),
        }
    });
    group("share", vec![paragraph("problem", warning), download])
}
