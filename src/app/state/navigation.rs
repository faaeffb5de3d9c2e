//! Keeping the address bar and the screen in step.

use std::time::Duration;

use leptos::prelude::*;

use super::{Screen, State, fresh};
use crate::{
    app::browser::{
        self,
        history::{self, Entry, Write},
    },
    base::{catalogue::Listed, input::Error},
    format::{
        link,
        route::{self, Page, Route},
    },
    games::{Game, Recipe},
    storage::{LAST, ONLY},
    workbench::Editor,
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

impl State {
    pub(super) fn follow_the_address(&'static self) {
        self.place.set(Place { index: 0, last: history::last_index() });
        self.arrive(Place::default());
        let step = |_| {
            self.keep_what_is_being_typed();
            self.arrive(self.place.get_untracked().next());
        };
        browser::listen("popstate", Box::new(step));
        browser::listen("beforeunload", Box::new(|_| self.keep_what_is_being_typed()));
        browser::listen("visibilitychange", Box::new(|_| browser::finish_typing()));
    }

    /// For when the address has moved on, or is about to. The edited character then has no entry
    /// of its own, so it goes among the last rolls.
    fn keep_what_is_being_typed(&self) {
        let before = self.bench.get_untracked();
        self.is_leaving.set_value(true);
        browser::finish_typing();
        self.is_leaving.set_value(false);
        if before != *self.bench.read_untracked() {
            self.remember_the_character();
        }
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
        self.dialog.set(None);
        if let Some(entry) = &entry {
            self.follow_options(&self.entry.read_value(), entry);
        }
        match Route::parse(&history::address()) {
            Ok(route) => self.open(route, entry, Write::Replace),
            Err(error) => self.turn_to(Screen::Fault(error.to_string()), Write::Replace),
        }
    }

    /// For the installed app, which has no address bar. False if the link is refused.
    pub fn open_pasted(&'static self, link: &str) -> bool {
        let route = Route::parse(link).and_then(|route| match route {
            Route::Home => Err(Error::new("That is not a Rollcall link, which would contain #/.")),
            route => Ok(route),
        });
        self.notice.set(None);
        self.or_complain(route).map(|route| self.open(route, None, Write::Push)).is_some()
    }

    fn open(&'static self, route: Route, entry: Option<Entry>, how: Write) {
        // A link must not cost the visitor the character that they had.
        if entry.is_none() && self.library.get(&LAST, ONLY).is_some() {
            self.remember_the_character();
        }
        match route {
            Route::Home => {
                self.turn_to(Screen::Character, how);
                self.take_up(self.bench.get_untracked());
                self.remember_the_character();
            }
            Route::Group(group) => self.show_group(group, how),
            Route::Page(Page::Party) => self.open_party(how),
            Route::Page(page) => self.turn_to(Screen::Page(page), how),
            Route::Character(mut character) => {
                let Entry { locks, save, group, seat, .. } = entry.unwrap_or_default();
                // It may have been renamed in the list since this entry was written.
                let bench = self.bench.get_untracked();
                let is_back_from_the_list =
                    self.screen.get_untracked() == Screen::Page(Page::Saved);
                if is_back_from_the_list && save.is_some() && bench.save() == save.as_deref() {
                    character.name = bench.character().name.clone();
                }
                let seat = group.map(|mark| (mark, seat as usize));
                self.show(Editor::new(character, locks).saved_as(save).seated(seat), how);
            }
            Route::Fresh(recipe) => {
                self.show(self.fresh_by_address(&recipe), how);
                self.remember_the_character();
            }
        }
    }

    /// The address's settings rule this tab from here on. One with no parameters changes nothing.
    fn fresh_by_address(&self, recipe: &Recipe) -> Editor {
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

    pub(super) fn show(&'static self, bench: Editor, how: Write) {
        self.party_game.set_value(None);
        self.take_up(bench);
        self.turn_to(Screen::Character, how);
    }

    /// Makes `bench` the one in hand, and the one to come back to.
    pub(super) fn take_up(&self, bench: Editor) {
        let (game, record) = (bench.character().game(), bench.clone().into());
        for (library, id) in [(self.library, ONLY), (&self.tab, ONLY), (&self.tab, &game.id())] {
            // Losing this to a full disk loses nothing: the address holds the character.
            let _ = library.put(&LAST, id, &record);
        }
        if let Some(seat) = bench.seat() {
            self.reseat(seat, bench.character());
        }
        self.bench.set(bench);
    }

    pub fn go_to(&'static self, screen: Screen) {
        self.notice.set(None);
        self.dialog.set(None);
        self.turn_to(screen, Write::Push);
    }

    /// The game's character as it was left, or a fresh one.
    pub fn switch_to(&'static self, game: Game) {
        self.party_game.set_value(None);
        if game != self.game.get_untracked() {
            self.remember_the_character();
            let made = || fresh(&self.recipe(game), &self.homebrew.read_untracked());
            self.take_up(self.tab.get(&LAST, &game.id()).map_or_else(made, Editor::from));
            self.remember_the_character();
        } else if self.screen.get_untracked() == Screen::Character {
            return;
        }
        self.go_to(Screen::Character);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub(super) fn turn_to(&'static self, screen: Screen, how: Write) {
        if screen != self.screen.get_untracked() {
            self.screen.set(screen);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        self.write_address(how);
    }

    pub(super) fn write_address(&'static self, how: Write) {
        if self.is_leaving.get_value() {
            return;
        }
        let bench = self.bench.read_untracked();
        let fragment = match self.screen.get_untracked() {
            Screen::Character => Some(link::address(bench.character())),
            Screen::Page(Page::Party) => {
                self.group.read_untracked().as_ref().map(link::group_address)
            }
            Screen::Page(page) => Some(page.address()),
            Screen::Fault(_) => None,
        };
        let place = self.place.get_untracked();
        let place = if how == Write::Push { place.next() } else { place };
        let game = bench.character().game();
        let entry = Entry {
            index: place.index,
            locks: bench.locks(),
            save: bench.save().map(str::to_owned),
            group: bench.seat().map(|(mark, _)| mark),
            seat: bench.seat().map_or(0, |(_, seat)| seat as u32),
            options: route::address(&self.recipe(game)),
            fixed: self.fixed_recipe(game).is_some(),
        };
        if history::write(how, fragment.as_deref(), &entry) {
            history::set_last_index(place.last);
            self.place.set(place);
            self.entry.set_value(entry);
        } else {
            set_timeout(|| self.write_address(Write::Replace), Duration::from_secs(1));
        }
    }
}
