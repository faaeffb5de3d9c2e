//! What the user has kept: saves, the last rolls, and the ways in and out.

mod groups;
mod list;
mod transfer;

use leptos::prelude::*;

use crate::{
    app::{
        components::controls::{fold, group, note, section},
        state::{App, SAVING_IS_OFF},
        view::{View, live},
    },
    base::catalogue::Listed,
    format::route::Page,
    storage::{ROLL, SAVE},
};

const LEAD: &str =
    "Saves live in this browser, on this device only. A backup takes them elsewhere.";

pub(in crate::app) fn page(app: App) -> View {
    let saves = Memo::new(move |_| app.library().all(&SAVE));
    let side = vec![
        live(move || groups::groups(app)),
        live(move || last_rolls(app)),
        transfer::link_box(app),
        transfer::backup(app),
    ];
    super::frame(
        app,
        Page::Saved.name(),
        if app.can_save { LEAD } else { SAVING_IS_OFF },
        vec![
            live(move || transfer::unreadable(app, &saves.read())),
            group("shelves", vec![list::list(app, saves), group("", side)]),
        ],
    )
}

fn last_rolls(app: App) -> View {
    let rolls = app.library().all(&ROLL);
    let summary = format!("Show the last {}", rolls.len());
    let entries = rolls
        .into_iter()
        .rev()
        .map(|(_, roll)| group("entry", vec![list::opener(app, None, roll)]));
    section(
        "Recent rolls",
        vec![note("For the one that got away."), fold(&summary, entries.collect())],
    )
}
