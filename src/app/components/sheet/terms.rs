use leptos::prelude::*;

use crate::app::App;

/// The class of the element around each term.
pub const TERM: &str = "term";

/// Text in which the game's terms are underlined.
#[component]
pub fn Terms(#[prop(into)] text: String) -> impl IntoView {
    let piece = |(piece, is_term): (&str, bool)| view! { <span class=is_term.then_some(TERM)>{piece.to_owned()}</span> };
    App::get().game.get_untracked().glossary().split(&text).into_iter().map(piece).collect_view()
}
