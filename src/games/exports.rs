//! What a game writes for other programs, and the helpers that all games' writers share.

use serde_json::{Map, Value, json};

use super::Ruleset;
use crate::base::catalogue::Listed;

/// What every character has besides its choices.
pub(crate) struct Person<'a> {
    pub name: &'a str,
    /// The id of each story table, with the character's line from it.
    pub story: Vec<(&'static str, String)>,
}

impl Person<'_> {
    /// The story as a JSON object.
    pub fn story_fields(&self) -> Map<String, Value> {
        self.story.iter().map(|(id, line)| ((*id).to_owned(), line.as_str().into())).collect()
    }
}

pub(crate) trait Exports: Ruleset {
    /// Writes the file that Foundry VTT imports, if Foundry has a system for the game.
    const FOUNDRY: Option<fn(&Self, &Person) -> Value> = None;

    /// An object with the game's own fields. Fields may be added, and never renamed or removed.
    fn json(&self, person: &Person) -> Value;
}

/// As `json!` for one object, but it moves its values where that would copy them.
macro_rules! object {
    ({ $($key:literal: $value:expr),+ $(,)? }) => {
        serde_json::Value::Object(serde_json::Map::from_iter([
            $(($key.to_owned(), serde_json::Value::from($value))),+
        ]))
    };
}
pub(super) use object;

/// An object with a field for each entry of a list.
pub(super) fn for_each<T: Listed>(value: impl Fn(T) -> Value) -> Value {
    T::all().map(|entry| (entry.id(), value(entry))).collect()
}

/// Foundry's systems put texts into their pages as they are.
pub(super) fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The description of an item in Foundry.
pub(super) fn description(text: &str) -> Value {
    json!({ "value": format!("<p>{}</p>", html(text)) })
}
