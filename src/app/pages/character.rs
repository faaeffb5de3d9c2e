//! The character, which is where every visit starts.

use leptos::prelude::*;

use crate::{
    app::{
        components::{
            bar::bar,
            card::card,
            controls::{group, live, paragraph},
            inputs::editable,
            options::{chips, side_panel},
            question::{answer, tools},
            scores::{adjustments, scores, vitals},
        },
        state::App,
    },
    parts::{Field, Part},
};

pub(in crate::app) fn page(app: App) -> AnyView {
    let problems = move || {
        let problems = app.sheet.read().problems.clone();
        group("problems", problems.into_iter().map(|text| paragraph("problem", text)).collect())
    };
    let cards = move || {
        let cards = app.sheet.read().cards.clone();
        group("cards", cards.into_iter().map(|it| card(app, it)).collect())
    };
    view! {
        <div class="table">
            <main class="sheet">
                {group("masthead", vec![live(move || who(app)), chips(app)])}
                {live(problems)}
                {scores(app)}
                {vitals(app)}
                {adjustments(app)}
                {live(cards)}
            </main>
            {side_panel(app)}
            {bar(app)}
        </div>
    }
    .into_any()
}

fn who(app: App) -> AnyView {
    let (name, summary) = app.sheet.with(|sheet| (sheet.name.clone(), sheet.summary.clone()));
    let shown =
        view! { <h1 data-testid="character-name" dir="auto">{name.clone()}</h1> }.into_any();
    group(
        "who",
        vec![
            editable("Name".to_owned(), name, shown, answer(app, Field::Part(Part::Name))),
            tools(app, Part::Name, "Name"),
            paragraph("summary", summary),
        ],
    )
}
