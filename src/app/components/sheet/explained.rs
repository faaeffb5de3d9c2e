use leptos::{either::Either, ev::MouseEvent, prelude::*};
use web_sys::Element;

use super::terms::TERM;
use crate::{app::App, session::Action};

/// A row that answers a tap with its `workings` and the meaning of the terms in its `text`.
///
/// The whole row is the button, since a word is too small for a finger. A tap that does land on a
/// term explains that one alone.
#[component]
pub fn Explained(
    class: &'static str,
    text: String,
    #[prop(optional)] workings: String,
    children: Children,
) -> impl IntoView {
    let app = App::get();
    if workings.is_empty() && !app.game.get_untracked().glossary().knows_any_of(&text) {
        return Either::Left(view! { <span class=class>{children()}</span> });
    }
    let explain = move |event: MouseEvent| {
        let tapped: Element = event_target(&event);
        let term = tapped.text_content().filter(|_| tapped.class_name() == TERM);
        app.send(Action::Explain {
            workings: workings.clone(),
            text: term.unwrap_or_else(|| text.clone()),
        });
    };
    Either::Right(
        view! { <button type="button" class=class on:click=explain>{children()}</button> },
    )
}
