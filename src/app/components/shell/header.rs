use leptos::prelude::*;

use crate::{
    app::{
        App,
        components::controls::{D20, Icon, Link},
    },
    base::catalogue::Listed,
    format::route::{self, Page, Route},
    games::{Game, Recipe},
    session::{Action, Screen},
};

/// The brand, the game switch and the way to the saves.
#[component]
pub fn Header() -> impl IntoView {
    let app = App::get();
    let tabs = move || {
        let screen = app.screen.get();
        let games = Game::all().map(|game| {
            let is_current = screen == Screen::Character && app.game.get() == game;
            let href = route::address(&Recipe::plain(game));
            (game.info().short_name, href, Action::SwitchTo(game), is_current)
        });
        let pages = [Page::Party, Page::Saved].map(|page| {
            (
                page.name(),
                page.address(),
                Action::Go(Route::Page(page)),
                screen == Screen::Page(page),
            )
        });
        let tab = |(name, href, action, is_current): (&'static str, _, _, _)| {
            view! { <Link class="tab" href action is_current>{name}</Link> }
        };
        games.chain(pages).map(tab).collect_view()
    };
    view! {
        <header class="top">
            <p class="brand"><Icon icon=D20 /><span>"Rollcall"</span></p>
            <nav>{tabs}</nav>
        </header>
    }
}
