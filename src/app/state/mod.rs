//! The little that the page remembers. Everything shown is derived from it.

mod navigation;
mod notice;
mod wishes;

use leptos::prelude::*;

use super::browser::{self, storage::Browser};
use crate::{
    catalogue::Listed,
    format::route::Page,
    games::{Game, Homebrew, Recipe},
    input::Result,
    library::{Library, SETTINGS, shelf::Memory},
    sheet::Sheet,
    workbench::Workbench,
};
pub(super) use navigation::Place;
pub(super) use notice::{Notice, Tone};

/// The state lives as long as the page, so every view and handler can hold it.
pub(super) type App = &'static State;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Screen {
    Character,
    Page(Page),
    /// The address cannot be opened, for this reason.
    Fault(String),
}

pub(super) struct State {
    pub screen: RwSignal<Screen>,
    /// The character on screen, or the one to go back to.
    pub bench: RwSignal<Workbench>,
    pub game: Memo<Game>,
    pub homebrew: Memo<Homebrew>,
    pub sheet: Memo<Sheet>,
    pub notice: RwSignal<Option<Notice>>,
    pub place: RwSignal<Place>,
    /// The characters of the games that are not on screen.
    parked: StoredValue<Vec<Workbench>>,
    library: &'static Library,
    /// Holds the settings that an address fixed for this tab.
    tab: Library,
    /// Fires when either library changes, here or in another tab.
    stored: Trigger,
}

fn library_on(shelf: Option<Browser>) -> Library {
    shelf.map_or_else(|| Library::new(Memory::default()), Library::new)
}

impl State {
    pub fn start() -> App {
        let library: &Library = Box::leak(Box::new(library_on(Browser::local())));
        let stored = Trigger::new();
        let homebrew = Memo::new(move |_| {
            stored.track();
            library.homebrew()
        });
        let bench = RwSignal::new(navigation::last_or_fresh(library, &homebrew.read_untracked()));
        let app = Box::leak(Box::new(Self {
            screen: RwSignal::new(Screen::Character),
            bench,
            game: Memo::new(move |_| bench.read().character().game()),
            homebrew,
            sheet: Memo::new(move |_| bench.read().character().sheet(&homebrew.read())),
            notice: RwSignal::new(None),
            place: RwSignal::new(Place::default()),
            parked: StoredValue::new(Vec::new()),
            library,
            tab: library_on(Browser::session()),
            stored,
        }));
        window_event_listener(leptos::ev::storage, move |_| stored.notify());
        app.follow_the_address();
        app
    }

    /// For reading. A view that does so follows the library's changes.
    pub fn library(&self) -> &Library {
        self.stored.track();
        self.library
    }

    /// Changes the library. If that fails, it says why and gives `None`.
    pub fn store<T>(&'static self, change: impl FnOnce(&Library) -> Result<T>) -> Option<T> {
        let result = change(self.library);
        self.stored.notify();
        self.or_complain(result)
    }

    /// The settings that an address fixed for this tab, in place of the user's own.
    pub fn fixed_recipe(&self, game: Game) -> Option<Recipe> {
        self.stored.track();
        settings_in(&self.tab, game)
    }

    /// What Roll makes.
    pub fn recipe(&self, game: Game) -> Recipe {
        self.fixed_recipe(game).unwrap_or_else(|| own_recipe(self.library, game))
    }
}

fn settings_in(library: &Library, game: Game) -> Option<Recipe> {
    library.get(&SETTINGS, &game.id()).filter(|recipe| recipe.game() == game)
}

fn own_recipe(library: &Library, game: Game) -> Recipe {
    settings_in(library, game).unwrap_or_else(|| Recipe::plain(game))
}

fn fresh(recipe: &Recipe, homebrew: &Homebrew) -> Workbench {
    Workbench::new(recipe.character(browser::entropy().into(), homebrew), Default::default())
}
