//! The options drawer, and the line of chips that shows its values.

use leptos::prelude::*;

use super::{
    bar::{ROLL_ID, ROLL_KEY, roll_key_is_on},
    controls::{bare_button, button, focus_soon, group, icon, note, page_link, span},
    inputs::choice,
    question::question,
};
use crate::{
    app::{
        state::{App, Dialog},
        view::{View, el, live},
    },
    base::catalogue::Listed,
    format::route::Page,
    games::{Chip, Game, Setting},
    sheet::Suggestion,
    storage::SWITCH,
};

/// Always open at the side of a wide screen. A phone shows the same in a dialog.
pub(in crate::app) fn side_panel(app: App) -> View {
    // Two sets of radio buttons would share their names.
    let content = move || match app.dialog.get() {
        Some(Dialog::Options) => View::default(),
        _ if app.is_loaded.get() => options(app),
        _ => View::default(),
    };
    el("aside", "options").label("Options").child(el("h2", "").text("Options")).child(live(content))
}

// Out of line, so that it stays in the piece of the app that loads later.
#[inline(never)]
pub(super) fn options(app: App) -> View {
    let game = app.game.get();
    let settings = app.recipe(game).options().iter().map(|it| setting(app, it)).collect();
    let mut lists = match game {
        Game::Dnd => vec![
            page_link(app, Page::Arrays, "Edit the array list"),
            page_link(app, Page::Builds, Page::Builds.name()),
        ],
        Game::Coc => Vec::new(),
        Game::Npc => vec![page_link(app, Page::Origins, "Your backgrounds and cultures")],
    };
    lists.push(page_link(app, Page::Guide, Page::Guide.name()));
    let fixed = group("fixed", fixed(app, game));
    group("", vec![fixed, group("", settings), group("links", lists), roll_key(app)])
}

fn fixed(app: App, game: Game) -> Vec<View> {
    if app.fixed_recipe(game).is_none() {
        return Vec::new();
    }
    vec![
        note("A link set these options for this tab."),
        button("plain", "", "Back to my own").on_press(|| app.return_to_own_options()),
    ]
}

fn setting(app: App, Setting { title, alternatives, questions }: &Setting) -> View {
    let radio = |Suggestion { field, option, taken, .. }: &Suggestion| {
        let (field, id) = (*field, option.id.clone());
        let take = move |_| {
            if !app.edit(field, &id) {
                app.redraw();
            }
        };
        let control = el("input", "").attr("type", "radio").attr("name", title).checked(*taken);
        choice(control.on("change", take), &option.name, &option.note)
    };
    el("fieldset", "")
        .child(el("legend", "").text(title))
        .children(alternatives.iter().map(radio).collect())
        .children(questions.iter().map(|asked| question(app, asked)).collect())
}

/// Speech input can trip a one-letter shortcut, so it can be turned off.
fn roll_key(app: App) -> View {
    let is_on = roll_key_is_on(app);
    let switch = move |_| _ = app.store(|library| library.put(&SWITCH, ROLL_KEY, &!is_on));
    let control = el("input", "").attr("type", "checkbox").checked(is_on).on("change", switch);
    group("keys", vec![choice(control, "The R key rolls", "")])
}

pub(in crate::app) fn chips(app: App) -> View {
    let mut opener = bare_button("opener")
        .child(icon("options"))
        .child(el("b", "unseen").text("Options: "))
        .on_press(|| app.open_dialog(Dialog::Options));
    let mut extras = Vec::new();
    for Chip { label, key } in app.recipe(app.game.get()).chips() {
        let Some(key) = key else {
            opener = opener.child(span("", &label));
            continue;
        };
        let chip = button("chip", "close", &label).label(&format!("{label}: stop asking for this"));
        extras.push(chip.on_press(move || {
            app.drop_setting(key);
            focus_soon(ROLL_ID);
        }));
    }
    if !app.bench.read().locks().is_empty() {
        extras.push(button("chip", "locked", "Unlock all").on_press(|| {
            app.unlock_all();
            focus_soon(ROLL_ID);
        }));
    }
    el("div", "chips settings").child(opener).children(extras)
}
