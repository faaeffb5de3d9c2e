//! Files that Foundry VTT imports.

mod coc;
mod dnd;
mod spell;

use serde_json::{Value, json};

use crate::games::{Character, Choices};

/// One line of JSON, which is `null` for a game that Foundry has no system for.
pub(super) fn actor(character: &Character) -> String {
    match &character.choices {
        Choices::Dnd(choices) => dnd::actor(character, choices),
        Choices::Coc(choices) => coc::investigator(character, choices),
        Choices::Npc(_) => Value::Null,
    }
    .to_string()
}

/// Both systems put these texts into their pages as they are.
fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn description(text: &str) -> Value {
    json!({ "value": format!("<p>{}</p>", html(text)) })
}
