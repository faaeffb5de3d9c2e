//! The little that the page remembers. Everything shown is derived from it.

mod keeping;
mod navigation;
mod notice;
mod options;
mod party;
mod wishes;

use leptos::prelude::*;

use super::browser::{self, history::Entry, storage::Browser};
use crate::{
    base::{catalogue::Listed, input::Result},
    format::route::{Page, Route},
    games::{Game, Homebrew, Recipe},
    parts::{Field, Parts},
    party::Group,
    sheet::Sheet,
    storage::{GROUP, LAST, ONLY, Store, backend::Memory},
    workbench::Editor,
};
pub(super) use keeping::SAVING_IS_OFF;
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

/// What lies over the screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialog {
    Options,
    Share,
    /// Every option for a field.
    Ideas(Field),
}

pub(super) struct State {
    pub screen: RwSignal<Screen>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// The character on screen, or the one to go back to.
    pub bench: RwSignal<Editor>,
    /// The group last on screen.
    pub group: RwSignal<Option<Group>>,
    /// The game of that group, until the user turns to another game's character.
    party_game: StoredValue<Option<Game>>,
    pub game: Memo<Game>,
    pub homebrew: Memo<Homebrew>,
    pub sheet: Memo<Sheet>,
    /// Whether the prose and the rest of the app are there. Until then a sheet has no cards.
    pub is_loaded: RwSignal<bool>,
    /// For the one frame after Roll, which paints the top of the sheet before its cards are made.
    pub is_rolling: RwSignal<bool>,
    pub notice: RwSignal<Option<Notice>>,
    pub place: RwSignal<Place>,
    /// False where the browser blocks storage. The library then lasts only until a reload.
    pub can_save: bool,
    /// The history entry on screen.
    entry: StoredValue<Entry>,
    /// The locks when a finger came down, before leaving a field locked what was typed there.
    locks_at_press: StoredValue<Option<Parts>>,
    /// While this is so, the address is not ours to write.
    is_leaving: StoredValue<bool>,
    library: &'static Store,
    /// This tab's own: each game's character, and the settings that an address fixed.
    tab: Store,
    /// Fires when either library changes, here or in another tab.
    stored: Trigger,
}

fn library_on(shelf: Option<Browser>) -> Store {
    shelf.map_or_else(|| Store::new(Memory::default()), Store::new)
}

impl State {
    pub fn start() -> App {
        let local = Browser::local();
        let can_save = local.is_some();
        let library: &Store = Box::leak(Box::new(library_on(local)));
        let tab = library_on(Browser::session());
        let (stored, is_loaded) = (Trigger::new(), RwSignal::new(browser::has_prose()));
        let is_rolling = RwSignal::new(false);
        let homebrew = Memo::new(move |_| {
            stored.track();
            library.homebrew()
        });
        let last = tab.get(&LAST, ONLY).or_else(|| keeping::last_elsewhere(library, &tab));
        // Making a character of another game would need that game's piece of the app.
        let game = match Route::parse(&browser::history::address()) {
            Ok(Route::Character(character)) => character.game(),
            Ok(Route::Fresh(recipe)) => recipe.game(),
            _ => Game::Dnd,
        };
        let first = || fresh(&options::own(library, game), &homebrew.read_untracked());
        let bench = RwSignal::new(last.map_or_else(first, Editor::from));
        let app = Box::leak(Box::new(Self {
            screen: RwSignal::new(Screen::Character),
            dialog: RwSignal::new(None),
            bench,
            group: RwSignal::new(tab.get(&GROUP, &game.id())),
            party_game: StoredValue::default(),
            game: Memo::new(move |_| bench.read().character().game()),
            homebrew,
            sheet: Memo::new(move |_| match is_loaded.get() && !is_rolling.get() {
                true => bench.read().character().sheet(&homebrew.read()),
                false => bench.read().character().outline(),
            }),
            is_loaded,
            is_rolling,
            notice: RwSignal::new(None),
            place: RwSignal::new(Place::default()),
            can_save,
            entry: StoredValue::default(),
            locks_at_press: StoredValue::default(),
            is_leaving: StoredValue::default(),
            library,
            tab,
            stored,
        }));
        browser::listen("storage", Box::new(move |_| stored.notify()));
        browser::listen("prose", Box::new(move |_| is_loaded.set(true)));
        app.note_the_locks_at_each_press();
        app.follow_the_address();
        app
    }

    /// For reading. A view that does so follows the library's changes.
    pub fn library(&self) -> &Store {
        self.stored.track();
        self.library
    }

    /// Changes the library. If that fails, it says why and gives `None`.
    pub fn store<T>(&'static self, change: impl FnOnce(&Store) -> Result<T>) -> Option<T> {
        let result = change(self.library);
        self.stored.notify();
        self.or_complain(result)
    }

    /// Puts back a control that moved before its value was refused.
    pub fn redraw(&self) {
        self.stored.notify();
    }
}

fn fresh(recipe: &Recipe, homebrew: &Homebrew) -> Editor {
    Editor::new(recipe.character(browser::entropy().into(), homebrew), Default::default())
}
