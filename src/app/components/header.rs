//! The brand, the game switch and the way to the saves.

use leptos::prelude::*;

use super::controls::{icon, link, live};
use crate::{
    app::state::{App, Screen},
    catalogue::Listed,
    format::route::{self, Page},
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
    let tabs = move || {
        let saved = Screen::Page(Page::Saved);
        let (current, content) = (app.screen.get() == saved, vec![Page::Saved.name().into_any()]);
        let saved = link(
            "tab",
            Page::Saved.address(),
            current,
            content,
            Box::new(move || app.go_to(saved.clone())),
        );
        Game::all().map(tab).chain([saved]).collect_view().into_any()
    };
    view! {
        <header class="top">
            <p class="brand">{icon("die")}<span>"Rollcall"</span></p>
            <nav>{live(tabs)}</nav>
        </header>
    }
    .into_any()
}
