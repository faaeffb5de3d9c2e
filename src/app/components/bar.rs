//! Roll and its neighbours, within reach of a thumb.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{
    controls::{button, group},
    share::start_sharing,
};
use crate::{
    app::{
        browser::{self, history},
        state::{App, Screen},
        view::{View, el, live},
    },
    format::route::Page,
    storage::SWITCH,
};

pub(in crate::app) const ROLL_ID: &str = "roll";
pub(in crate::app) const ROLL_KEY: &str = "roll-key";

pub(in crate::app) fn bar(app: App) -> View {
    let buttons = move || {
        let place = app.place.get();
        let is_group = app.is_at_the_party();
        let is_saved = if is_group { app.is_group_saved() } else { app.is_saved() };
        vec![
            button("side", "undo", "Undo").on_press_if(place.can_undo(), || history::step(-1)),
            button("side", "redo", "Redo").on_press_if(place.can_redo(), || history::step(1)),
            button("roll", "die", "Roll").attr("id", ROLL_ID).on_press(move || roll(app)),
            button("side", if is_saved { "saved" } else { "save" }, "Save")
                .on_press(move || if is_group { app.save_group() } else { app.save() }),
            button("side", "share", "Share").on_press(move || start_sharing(app)),
        ]
    };
    el("section", "bar").label("Actions").child(live(move || group("actions", buttons())))
}

fn roll(app: App) {
    match app.screen.get_untracked() {
        Screen::Character => app.roll(),
        Screen::Page(Page::Party) => app.roll_group(),
        _ => {}
    }
}

pub(in crate::app) fn roll_key_is_on(app: App) -> bool {
    app.library().get(&SWITCH, ROLL_KEY).unwrap_or(true)
}

pub(in crate::app) fn listen_for_the_roll_key(app: App) {
    let listener = move |event: Event| {
        // Filling a form from memory sends a key event that has no key.
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
        let typing = "textarea:focus, select:focus, input:focus:not([type=radio], [type=checkbox]), dialog:modal";
        if is_plain
            && event.key().eq_ignore_ascii_case("r")
            && matches!(document().query_selector(typing), Ok(None))
            && roll_key_is_on(app)
        {
            roll(app);
        }
    };
    browser::listen("keydown", Box::new(listener));
}
