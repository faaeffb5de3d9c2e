//! Which options rule Roll: the user's own, or those that an address fixed for this tab.

use leptos::prelude::*;

use super::State;
use crate::{
    app::browser::history::{Entry, Write},
    base::catalogue::Listed,
    format::route::Route,
    games::{Game, Recipe},
    storage::{SETTINGS, Store},
};

fn stored_in(library: &Store, game: Game) -> Option<Recipe> {
    library.get(&SETTINGS, &game.id()).filter(|recipe| recipe.game() == game)
}

pub(super) fn own(library: &Store, game: Game) -> Recipe {
    stored_in(library, game).unwrap_or_else(|| Recipe::plain(game))
}

impl State {
    pub fn fixed_recipe(&self, game: Game) -> Option<Recipe> {
        self.stored.track();
        stored_in(&self.tab, game)
    }

    /// What Roll makes.
    pub fn recipe(&self, game: Game) -> Recipe {
        self.fixed_recipe(game).unwrap_or_else(|| own(self.library, game))
    }

    pub(super) fn fix_recipe(&self, game: Game, recipe: Option<Recipe>) {
        // A tab's storage holds little else, so it has room.
        let _ = match recipe {
            Some(recipe) => self.tab.put(&SETTINGS, &game.id(), &recipe),
            None => self.tab.remove(&SETTINGS, &game.id()),
        };
        self.stored.notify();
    }

    /// While an address rules the tab, or storage refuses, the user's own settings stay as they are.
    pub(super) fn keep_recipe(&self, recipe: Recipe) {
        let game = recipe.game();
        if self.fixed_recipe(game).is_some()
            || self.library.put(&SETTINGS, &game.id(), &recipe).is_err()
        {
            self.fix_recipe(game, Some(recipe));
        }
        self.stored.notify();
    }

    pub fn return_to_own_options(&'static self) {
        self.fix_recipe(self.game.get_untracked(), None);
        self.write_address(Write::Replace);
    }

    /// A step through history that crosses a change of options takes that change along.
    pub(super) fn follow_options(&self, from: &Entry, to: &Entry) {
        let recipe = |entry: &Entry| match Route::parse(&entry.options) {
            Ok(Route::Fresh(recipe)) => Some(recipe),
            _ => None,
        };
        let Some((before, after)) = recipe(from).zip(recipe(to)) else { return };
        if before.game() == after.game() && before != after && from.fixed == to.fixed {
            if to.fixed {
                self.fix_recipe(after.game(), Some(after));
            } else {
                self.keep_recipe(after);
            }
        }
    }
}
