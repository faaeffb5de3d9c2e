//! Files that Foundry VTT imports.

mod coc;
mod dnd;

use crate::games::{Character, Choices};

/// One line of JSON, which is `null` for a game that Foundry has no system for.
pub(super) fn actor(character: &Character) -> String {
    match &character.choices {
        Choices::Dnd(choices) => dnd::actor(character, choices),
        Choices::Coc(choices) => coc::investigator(character, choices),
        Choices::Npc(_) => serde_json::Value::Null,
    }
    .to_string()
}

/// Both systems put these texts into their pages as they are.
fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
