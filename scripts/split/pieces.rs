//! Which piece a function's name puts it in. A wrong guess costs only speed, since the page
//! fetches a piece that it turns out to need.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Core,
    Dnd,
    Coc,
    Npc,
    /// The tables of the earlier rules.
    Dnd2014,
    /// What reads links, parameters and stored records.
    Read,
    /// The page links every other piece before this one.
    Rest,
}

use Piece::*;

impl Piece {
    pub fn is_a_game(self) -> bool {
        matches!(self, Dnd | Coc | Npc)
    }
}

/// In the order in which they claim what several of them use.
pub const ALL: [Piece; 7] = [Core, Dnd, Coc, Npc, Dnd2014, Read, Rest];

/// The first row with a word that is in the name decides. `None` follows the callers.
const BY_NAME: [(Option<Piece>, &str); 7] = [
    (
        Some(Rest),
        "pages::arrays pages::builds pages::origins pages::saved pages::party pages::help \
        components::share components::exports components::card components::ideas components::print \
        sheet::features sheet::identity sheet::kit sheet::magic sheet::skills sheet::words \
        ::restore ::export:: games::group dnd::party future_to_promise \
        ::edit$ ::reroll$ ::ideas$ cards$ ::columns$ ::content$ ::skip$ ::save$ ::download$ _group$ ::options$ question::question$ ::open_party$ \
        escape_debug PadAdapter fmt::Debug Unexpected",
    ),
    (Some(Dnd2014), "of2014::tables"),
    (
        Some(Read),
        "link::decode$ record::read$ record::version$ Entry::read$ games::recipe::Recipe::parse$",
    ),
    // Every game has the user's lists at hand, and derived code is alike from game to game.
    (None, "Arrays npc::origin drop_in_place PartialEq minicbor::"),
    (Some(Dnd), "games::dnd"),
    (Some(Coc), "games::coc"),
    (Some(Npc), "games::npc"),
];

/// A panic stops the app without a word, so the code that would word one can go.
const PANICS: &str = "core::panicking:: std::panicking:: slice_error_fail slice_index_fail \
    unwrap_failed expect_failed handle_alloc_error";

/// A `$` in one of `words` stands for the end of the name.
fn has_one_of(words: &str, mangled: &str) -> bool {
    let name = format!("{:#}$", rustc_demangle::demangle(mangled));
    words.split(' ').any(|word| name.contains(word))
}

pub fn named(mangled: &str) -> Option<Piece> {
    BY_NAME.into_iter().find(|(_, words)| has_one_of(words, mangled))?.0
}

pub fn is_a_panic(mangled: &str) -> bool {
    has_one_of(PANICS, mangled) && !has_one_of("panic_count", mangled)
}
