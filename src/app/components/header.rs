//! The brand, the game switch and the way to the saves.

use leptos::prelude::*;

use super::controls::{icon, link};
use crate::{
    app::{
        state::{App, Screen},
        view::{View, el, live},
    },
    base::catalogue::Listed,
    format::route::{self, Page},
    games::{Game, Recipe},
};

fn tab(name: &str, address: &str, is_current: bool, action: Box<dyn Fn()>) -> View {
    link("tab", address, action).attr_if(is_current, "aria-current", "page").text(name)
}

pub(in crate::app) fn header(app: App) -> View {
    const SAVED: Screen = Screen::Page(Page::Saved);
    let tabs = move || {
        let screen = app.screen.get();
        let game_tab = |game: Game| {
            let is_current = app.game.get() == game && screen == Screen::Character;
            let address = route::address(&Recipe::plain(game));
            tab(game.row(), &address, is_current, Box::new(move || app.switch_to(game)))
        };
        let go = Box::new(|| app.go_to(SAVED));
        let saved = tab(Page::Saved.name(), &Page::Saved.address(), screen == SAVED, go);
        let go = Box::new(|| app.go_to_the_party());
        let party = tab(Page::Party.name(), &Page::Party.address(), app.is_at_the_party(), go);
        el("nav", "").children(Game::all().map(game_tab).collect()).child(party).child(saved)
    };
    let brand = el("p", "brand").child(icon("die")).child(el("span", "").text("Rollcall"));
    el("header", "top").child(brand).child(live(tabs))
}
