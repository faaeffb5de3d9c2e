//! Passing a character on: by the share sheet, the clipboard, a QR code or a file.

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
    export::QrCode,
    format::{link, record::Save, route},
    games::Recipe,
    library::SAVE,
};

/// Chat apps cut a longer message short.
const CHAT_LIMIT: usize = 2000;

fn character_link(app: App) -> String {
    history::absolute(&link::address(app.bench.read_untracked().character()))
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
    send(app, app.sheet.read_untracked().name.clone(), character_link(app));
}

/// Sends the link that makes characters by `recipe`.
pub(in crate::app) fn send_options(app: App, recipe: &Recipe) {
    send(app, "Rollcall".to_owned(), history::absolute(&route::address(&recipe.spelled_out())));
}

pub(super) fn share(app: App) -> View {
    let link = character_link(app);
    let code = if link.len() <= CHAT_LIMIT { QrCode::of(&link) } else { None };
    let recipe = app.recipe(app.game.get());
    group(
        "share",
        vec![
            code.map_or_else(|| file_offer(app), qr_code),
            field("text", "Link").attr("readonly", "").value(&link),
            button("plain", "copy", "Copy the link")
                .on_press(move || app.copy("Link", link.clone())),
            button("plain", "options", "Share only the options")
                .on_press(move || send_options(app, &recipe)),
            note("Whoever opens an options link rolls their own character under your options."),
        ],
    )
}

fn qr_code(QrCode { size, path }: QrCode) -> View {
    el("svg", "qr")
        .attr("role", "img")
        .label("QR code of the link")
        .attr("viewBox", &format!("0 0 {size} {size}"))
        .child(el("path", "").attr("d", &path))
}

fn file_offer(app: App) -> View {
    let warning = "This link is over 2,000 characters, too long for a chat message. Send a file instead, which Restore opens.";
    let download = button("plain", "download", "Download as a file").on_press(|| {
        let save = Save { character: app.bench.read_untracked().character().clone(), note: None };
        app.download("character", &[SAVE.item(&browser::new_id(), &save)]);
    });
    group("share", vec![paragraph("problem", warning), download])
}
