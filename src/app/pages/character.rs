//! The character, which is where every visit starts.

use leptos::prelude::*;

use crate::{
    app::{
        components::{
            bar::bar,
            card::cards,
            controls::{button, focus_soon, group, paragraph},
            inputs::editable,
            options::{chips, side_panel},
            question::{answer, lock, tools},
            scores::{adjustments, scores, vitals},
        },
        state::App,
        view::{View, as_it_is, el, live},
    },
    parts::{Field, Part},
    sheet::Sheet,
};

pub(in crate::app) fn page(app: App) -> View {
    // The control that led here from another screen is gone, and with it the focus.
    if document().get_element_by_id("title").is_some() {
        focus_soon("title");
    }
    let problems = move || {
        let problems = &app.sheet.read().problems;
        group("problems", problems.iter().map(|text| paragraph("problem", text)).collect())
    };
    let cards = move || match app.is_loaded.get() {
        _ if app.is_rolling.get() => as_it_is(),
        true => cards(app, &app.sheet.read().columns),
        false => paragraph("note waiting", "Loading the rest of the sheet…"),
    };
    let sheet = el("main", "sheet").attr("id", "title").attr("tabindex", "-1").children(vec![
        live(move || way_back(app)),
        live(move || group("masthead", vec![who(app), chips(app)])),
        live(problems),
        scores(app),
        vitals(app),
        live(move || adjustments(app)),
        live(cards),
    ]);
    group("table", vec![sheet, side_panel(app), bar(app)])
}

fn way_back(app: App) -> View {
    let back =
        || button("plain back", "back", "Back to the group").on_press(|| app.go_to_the_party());
    app.is_seated().then(back).unwrap_or_default()
}

fn who(app: App) -> View {
    let Sheet { name, summary, calling: (part, word), .. } = &*app.sheet.read();
    let shown = el("h1", "").attr("data-testid", "character-name").attr("dir", "auto").text(name);
    let name = editable("Name", name, shown, answer(app, Field::Part(Part::Name)));
    let calling =
        vec![paragraph("summary", summary), lock(app, *part, &format!("Keep this {word}"))];
    group("who", vec![name, tools(app, Part::Name, "Name"), group("calling", calling)])
}
