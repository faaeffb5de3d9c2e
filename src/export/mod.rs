//! Characters for other programs and for people.

pub(crate) mod csv;
mod foundry;
mod json;
mod markdown;
#[cfg(target_arch = "wasm32")]
pub(crate) mod qr;
mod text;

use crate::{
    base::catalogue::catalogue,
    format::link,
    games::{Character, Game, Homebrew},
};
pub(crate) use json::json;

catalogue! {
    /// Each has the ending of its files.
    #[derive(Default)]
    enum Format("format") -> &'static str {
        #[default]
        Text = 0, "text" => "txt";
        Json = 1, "JSON" => "json";
        Markdown = 2, "Markdown" => "md";
        Csv = 3, "CSV" => "csv";
        Foundry = 4, "Foundry VTT" as "foundry" => "foundry.json";
    }
}

/// Between two sheets of plain text.
pub(crate) const RULE: &str = "==================================================";

impl Format {
    pub fn suits(self, game: Game) -> bool {
        (self, game) != (Self::Foundry, Game::Npc)
    }

    /// One character's share of a file in which it is at `position`. Its link starts with `site`.
    pub fn piece(self, character: &Character, position: usize, site: &str) -> String {
        let (sheet, link) =
            (|| character.sheet(&Homebrew::default()), site.to_owned() + &link::address(character));
        let apart = |rule: &str, piece: String| {
            if position == 0 { piece } else { format!("\n{rule}\n\n{piece}") }
        };
        match self {
            Self::Text => apart(RULE, text::text(&sheet(), &link)),
            Self::Markdown => apart("---", markdown::markdown(&sheet(), &link)),
            Self::Json => json(character) + "\n",
            Self::Foundry => foundry::actor(character) + "\n",
            // The characters of one game all have the same columns.
            Self::Csv => {
                let row = [csv::Row::of(character, link)];
                if position == 0 { csv::table(&row) } else { csv::Columns::of(&row).line(&row[0]) }
            }
        }
    }
}
