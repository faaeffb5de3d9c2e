//! What a preview needs from storage. A first visit has none, and so does without the code for it.

use super::{Arrival, Host, character, history::Entry, options};
use crate::{
    format::{Ties, link, record::Last, route::Destination},
    games::{Character, Game, Homebrew, Recipe},
    storage::ONLY,
};

/// All of it is for one game.
pub(crate) struct Stored {
    /// The character to go on with, where the address names none.
    pub(super) last: Option<Last<Character>>,
    /// Those of the history entry.
    pub(super) ties: Ties,
    pub(super) own_options: Recipe,
    pub(super) options_in_force: Recipe,
    pub(super) homebrew: Homebrew,
}

impl Stored {
    pub fn nothing(game: Game) -> Self {
        Self {
            last: None,
            ties: Ties::default(),
            own_options: Recipe::plain(game),
            options_in_force: Recipe::plain(game),
            homebrew: Homebrew::default(),
        }
    }

    /// The game of the character to go on with, which is told without that game's rules.
    pub fn last_game(host: &Host) -> Option<Game> {
        let [store, tab] = host.stores();
        let last = [tab, store].iter().find_map(|store| store.fields::<Last<Character>>(ONLY))?;
        link::game(&last.code)
    }

    pub fn read(host: &Host, arrival: &Arrival, game: Game) -> Self {
        let [store, tab] = host.stores();
        let is_home = matches!(Destination::of(&arrival.address), Destination::Home);
        Self {
            last: is_home.then(|| character::last(&store, &tab)).flatten(),
            ties: Entry::of(arrival).map(|entry| entry.ties).unwrap_or_default(),
            own_options: options::own(&store, game),
            options_in_force: options::in_force(&store, &tab, game),
            homebrew: store.homebrew(game),
        }
    }
}
