//! Keeping the address bar and the screen in step.

use std::time::Duration;

use leptos::{ev, prelude::*};

use super::{Screen, State, fresh, own_recipe};
use crate::{
    app::browser::history::{self, Entry, Write},
    catalogue::Listed,
    format::{link, route::Route},
    games::{Game, Homebrew, Recipe},
    library::{LAST, Library, ONLY, SETTINGS},
    parts::Parts,
    workbench::Workbench,
};

/// Where the screen is among the app's history entries.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::app) struct Place {
    index: u32,
    last: u32,
}

impl Place {
    pub fn can_undo(self) -> bool {
        let forgotten = (self.last + 1).saturating_sub(history::length());
        self.index > forgotten
    }

    pub fn can_redo(self) -> bool {
        self.index < self.last
    }

    /// A new entry ends those that could have been redone.
    fn next(self) -> Self {
        Self { index: self.index + 1, last: self.index + 1 }
    }
}

pub(super) fn last_or_fresh(library: &Library, homebrew: &Homebrew) -> Workbench {
    match library.get(&LAST, ONLY) {
        Some(character) => Workbench::new(character, Parts::default()),
        None => fresh(&own_recipe(library, Game::Dnd), homebrew),
    }
}

impl State {
    pub(super) fn follow_the_address(&'static self) {
        self.arrive(Place::default());
        window_event_listener(ev::popstate, |_| self.arrive(self.place.get_untracked().next()));
    }

    /// Shows what the address holds. An entry that the app has not seen before is at `unseen`.
    fn arrive(&'static self, unseen: Place) {
        let entry = history::entry();
        self.place.update(|place| {
            *place = match &entry {
                Some(entry) => Place { index: entry.index, last: place.last.max(entry.index) },
                None => unseen,
            }
        });
        self.notice.set(None);
        match Route::parse(&history::address()) {
            Ok(route) => self.open(route, entry.unwrap_or_default(), Write::Replace),
            Err(error) => self.turn_to(Screen::Fault(error.to_string()), Write::Replace),
        }
    }

    fn open(&'static self, route: Route, entry: Entry, how: Write) {
        match route {
            Route::Home => self.turn_to(Screen::Character, how),
            Route::Page(page) => self.turn_to(Screen::Page(page), how),
            Route::Character(character) => self.show(Workbench::new(character, entry.locks), how),
            Route::Fresh(recipe) => self.show(self.fresh_by_address(&recipe), how),
        }
    }

    /// The address's settings rule this tab from here on. One with no parameters changes nothing.
    fn fresh_by_address(&self, recipe: &Recipe) -> Workbench {
        let (game, homebrew) = (recipe.game(), self.homebrew.get_untracked());
        if recipe.parameters().is_empty() {
            return fresh(&self.recipe(game), &homebrew);
        }
        self.fix_recipe(
            game,
            Some(recipe.settings()).filter(|fixed| !fixed.parameters().is_empty()),
        );
        fresh(recipe, &homebrew)
    }

    pub fn fix_recipe(&self, game: Game, recipe: Option<Recipe>) {
        // A tab's storage holds nothing else, so it has room.
        let _ = match recipe {
            Some(recipe) => self.tab.put(&SETTINGS, &game.id(), &recipe),
            None => self.tab.remove(&SETTINGS, &game.id()),
        };
        self.stored.notify();
    }

    pub(super) fn show(&'static self, bench: Workbench, how: Write) {
        self.take_up(bench);
        self.turn_to(Screen::Character, how);
    }

    /// Makes `bench` the one in hand, and parks that of another game.
    pub(super) fn take_up(&self, bench: Workbench) {
        let (game, before) = (bench.character().game(), self.bench.get_untracked());
        self.parked.update_value(|parked| {
            parked.push(before);
            parked.retain(|other| other.character().game() != game);
        });
        self.bench.set(bench);
    }

    pub fn go_to(&'static self, screen: Screen) {
        self.notice.set(None);
        self.turn_to(screen, Write::Push);
    }

    /// The game's character as it was left, or a fresh one.
    pub fn switch_to(&'static self, game: Game) {
        if game != self.game.get_untracked() {
            let is_of_game = |bench: &&Workbench| bench.character().game() == game;
            let parked = self.parked.read_value().iter().find(is_of_game).cloned();
            let made = || fresh(&self.recipe(game), &self.homebrew.read_untracked());
            self.take_up(parked.unwrap_or_else(made));
        } else if self.screen.get_untracked() == Screen::Character {
            return;
        }
        self.go_to(Screen::Character);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn turn_to(&'static self, screen: Screen, how: Write) {
        if screen == Screen::Character {
            // Losing this to a full disk loses nothing: the address holds the character.
            let _ = self.library.put(&LAST, ONLY, self.bench.read_untracked().character());
        }
        if screen != self.screen.get_untracked() {
            self.screen.set(screen);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        self.write_address(how);
    }

    fn write_address(&'static self, how: Write) {
        let bench = self.bench.read_untracked();
        let fragment = match self.screen.get_untracked() {
            Screen::Character => Some(link::address(bench.character())),
            Screen::Page(page) => Some(page.address()),
            Screen::Fault(_) => None,
        };
        let place = self.place.get_untracked();
        let place = if how == Write::Push { place.next() } else { place };
        if history::write(
            how,
            fragment.as_deref(),
            &Entry { index: place.index, locks: bench.locks() },
        ) {
            self.place.set(place);
        } else {
            set_timeout(|| self.write_address(Write::Replace), Duration::from_secs(1));
        }
    }
}
