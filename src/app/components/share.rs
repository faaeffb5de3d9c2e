//! Passing a character on: by the share sheet, the clipboard, a QR code or a file.

use leptos::{prelude::*, task::spawn_local};

use super::controls::{Button, group, note, paragraph};
use crate::{
    app::{
        browser::{self, history},
        state::{App, Dialog},
    },
    export::QrCode,
    format::{link, record::Save, route},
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
            app.copy("Link", &link).await;
        }
    });
}

pub(in crate::app) fn start_sharing(app: App) {
    app.notice.set(None);
    app.dialog.set(Some(Dialog::Share));
    send(app, app.sheet.read_untracked().name.clone(), character_link(app));
}

pub(super) fn share(app: App) -> AnyView {
    let link = character_link(app);
    let code =
        Some(&link).filter(|link| link.len() <= CHAT_LIMIT).and_then(|link| QrCode::of(link));
    let recipe = app.recipe(app.game.get());
    let settings = history::absolute(&route::address(&recipe.spelled_out()));
    let send_settings = Button::text("plain", "Share only the options")
        .with_icon("options")
        .on_press(move || send(app, "Rollcall".to_owned(), settings.clone()));
    group(
        "share",
        vec![
            code.map_or_else(|| file_offer(app), qr_code),
            view! { <input type="text" aria-label="Link" readonly prop:value=link /> }.into_any(),
            Button::text("plain", "Copy the link").with_icon("copy").on_press(move || {
                spawn_local(async move { app.copy("Link", &character_link(app)).await });
            }),
            send_settings,
            note("Whoever opens an options link rolls their own character under your options."),
        ],
    )
}

fn qr_code(QrCode { size, path }: QrCode) -> AnyView {
    view! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox=format!("0 0 {size} {size}")>
            <path d=path />
        </svg>
    }
    .into_any()
}

fn file_offer(app: App) -> AnyView {
    let warning = "This link is over 2,000 characters, too long for a chat message. Send a file instead, which Restore opens.";
    let download =
        Button::text("plain", "Download as a file").with_icon("download").on_press(|| {
            let save =
                Save { character: app.bench.read_untracked().character().clone(), note: None };
            app.download("character", &[SAVE.item(&browser::new_id(), &save)]);
        });
    group("share", vec![paragraph("problem", warning.to_owned()), download])
}
