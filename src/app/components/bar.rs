//! Roll and its neighbours, within reach of a thumb.

use leptos::{ev, prelude::*};

use super::controls::{Button, group, live};
use crate::{
    app::{
        browser::history,
        state::{App, Screen},
    },
    library::SWITCH,
};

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
            Button::text("roll", "Roll").with_icon("die").on_press(|| app.roll()),
            step("Redo", "redo", 1, place.can_redo()),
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
