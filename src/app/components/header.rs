//! The brand and the game switch.

use leptos::prelude::*;

use super::controls::{icon, link, live};
use crate::{
    app::state::{App, Screen},
    catalogue::Listed,
    format::route,
    games::{Game, Recipe},
};

pub(in crate::app) fn header(app: App) -> AnyView {
    let tab = move |game: Game| {
        let current = app.game.get() == game && app.screen.get() == Screen::Character;
        let content = vec![game.row().into_any()];
        link(
            "tab",
            route::address(&Recipe::plain(game)),
            current,
            content,
            Box::new(move || app.switch_to(game)),
        )
    };
    view! {
        <header class="top">
            <p class="brand">{icon("die")}<span>"Rollcall"</span></p>
            <nav aria-label="Games">{live(move || Game::all().map(tab).collect_view().into_any())}</nav>
        </header>
    }
    .into_any()
}
