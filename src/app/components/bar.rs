//! Roll and its neighbours, within reach of a thumb.

use leptos::{ev, prelude::*};

use super::{
    controls::{Button, group, live},
    share::start_sharing,
};
use crate::{
    app::{
        browser::history,
        state::{App, Screen},
    },
    library::SWITCH,
};

pub(in crate::app) const ROLL_ID: &str = "roll";
pub(in crate::app) const ROLL_KEY: &str = "roll-key";

pub(in crate::app) fn bar(app: App) -> AnyView {
    let buttons = move || {
        let place = app.place.get();
        let step = |text, icon, by, possible: bool| {
            Button { idle: !possible, ..Button::text("side", text).with_icon(icon) }
                .on_press(move || history::step(by))
        };
        vec![
            step("Undo", "undo", -1, place.can_undo()),
            step("Redo", "redo", 1, place.can_redo()),
            Button { id: Some(ROLL_ID.to_owned()), ..Button::text("roll", "Roll") }
                .with_icon("die")
                .on_press(|| app.roll()),
            Button::text("side", "Save")
                .with_icon(if app.is_saved() { "saved" } else { "save" })
                .on_press(|| app.save()),
            Button::text("side", "Share").with_icon("share").on_press(move || start_sharing(app)),
        ]
    };
    view! { <section class="bar" aria-label="Actions">{live(move || group("actions", buttons()))}</section> }.into_any()
}

pub(in crate::app) fn roll_key_is_on(app: App) -> bool {
    app.library().get(&SWITCH, ROLL_KEY).unwrap_or(true)
}

pub(in crate::app) fn listen_for_the_roll_key(app: App) {
    window_event_listener(ev::keydown, move |event| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
        let typing = "textarea:focus, select:focus, input:focus:not([type=radio], [type=checkbox]), dialog:modal";
        if is_plain
            && event.key().eq_ignore_ascii_case("r")
            && app.screen.get_untracked() == Screen::Character
            && matches!(document().query_selector(typing), Ok(None))
            && roll_key_is_on(app)
        {
            app.roll();
        }
    });
}
