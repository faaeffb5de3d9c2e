//! The character, which is where every visit starts.

use leptos::prelude::*;

use crate::{
    app::{
        components::{
            bar::bar,
            card::card,
            controls::{group, paragraph},
            inputs::editable,
            options::{chips, side_panel},
            question::{answer, tools},
            scores::{adjustments, scores, vitals},
        },
        state::App,
        view::{View, el, live},
    },
    parts::{Field, Part},
    sheet::{Card, Sheet},
};

pub(in crate::app) fn page(app: App) -> View {
    let problems = move || {
        let problems = &app.sheet.read().problems;
        group("problems", problems.iter().map(|text| paragraph("problem", text)).collect())
    };
    let column = move |cards: &Vec<Card>| group("", cards.iter().map(|it| card(app, it)).collect());
    let cards = move || group("cards", app.sheet.read().columns.iter().map(column).collect());
    let sheet = el("main", "sheet").children(vec![
        live(move || group("masthead", vec![who(app), chips(app)])),
        live(problems),
        scores(app),
        vitals(app),
        live(move || adjustments(app)),
        live(cards),
    ]);
    group("table", vec![sheet, side_panel(app), bar(app)])
}

fn who(app: App) -> View {
    let Sheet { name, summary, .. } = &*app.sheet.read();
    let shown = el("h1", "").attr("data-testid", "character-name").attr("dir", "auto").text(name);
    let name = editable("Name", name, shown, answer(app, Field::Part(Part::Name)));
    group("who", vec![name, tools(app, Part::Name, "Name"), paragraph("summary", summary)])
}
