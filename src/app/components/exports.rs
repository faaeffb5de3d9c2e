//! What is on screen, for paper and for other programs.

use leptos::prelude::*;

use super::controls::{button, group, note};
use crate::{
    app::{browser::history, state::App, view::View},
    base::catalogue::{Listed, slug},
    export::Format,
};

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

pub(super) fn exports(app: App, title: &str) -> View {
    if !app.is_loaded.get() {
        return note("Printing and exports come once the sheet has loaded.");
    }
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
