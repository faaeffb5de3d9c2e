use std::time::Duration;

use icondata_lu::LuX;
use leptos::prelude::*;

use super::{OFFER_ID, TITLE_ID};
use crate::{
    app::{
        App, SessionSignal,
        browser::focus_soon,
        components::controls::{Button, Tool},
    },
    session::{Action, Notice, Tone},
};

/// The page's answer to the last action, for eyes and for screen readers.
#[component]
pub fn Notices() -> impl IntoView {
    let (app, notice) = (App::get(), SessionSignal::get().notice);
    let toast = move |Notice { text, tone, offer }| {
        if tone == Tone::Shown {
            dismiss_once_read(app, &text);
        }
        let class = match tone {
            Tone::Spoken => "unseen",
            Tone::Shown | Tone::Lasting => "toast",
            Tone::Fault => "toast fault",
        };
        let offer = offer.map(|(label, action)| {
            let accept = move || {
                app.send(Action::Dismiss);
                app.send((*action).clone());
                focus_soon(TITLE_ID);
            };
            view! { <Button class="offer" id=OFFER_ID text=label on_press=accept /> }
        });
        let has_lines = text.lines().count() > 1;
        // Each line of an explanation starts with its term.
        let line = |line: &str| {
            let (term, rest) = line.split_at(line.find(": ").filter(|_| has_lines).unwrap_or(0));
            view! { <span><b>{term.to_owned()}</b>{format!("{rest} ")}</span> }
        };
        let close = (tone != Tone::Spoken).then(
            || view! { <Tool icon=LuX label="Dismiss" on_press=app.sends(Action::Dismiss) /> },
        );
        view! { <div class=class><p tabindex=has_lines.then_some("0")>{text.lines().map(line).collect_view()}</p>{offer}{close}</div> }
    };
    view! { <div class="notices" role="status">{move || notice.get().map(toast)}</div> }
}

/// The timer ends if another notice comes first.
fn dismiss_once_read(app: App, text: &str) {
    let reading_time = Duration::from_millis(4000 + 50 * text.len() as u64);
    if let Ok(timer) = set_timeout_with_handle(move || app.send(Action::Dismiss), reading_time) {
        on_cleanup(move || timer.clear());
    }
}
