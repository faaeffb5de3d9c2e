//! Characters for other programs and for people.

mod csv;
mod markdown;
#[cfg(target_arch = "wasm32")]
pub(crate) mod qr;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use self::csv::annotated_table;
use crate::{
    base::{
        catalogue::{Listed, catalogue},
        input::{Error, Result},
    },
    format::link,
    games::{Character, Game, Homebrew},
    sheet::list,
};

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
        self != Self::Foundry || game.has_foundry()
    }

    /// Refuses a format that does not suit `game`, and names those that do.
    pub fn check(self, game: Game) -> Result<()> {
        if self.suits(game) {
            return Ok(());
        }
        let suitable = list(Self::all().filter(|format| format.suits(game)).map(Self::id));
        Err(Error::new(format!(
            "Foundry has no system for these {}s. Allowed: {suitable}.",
            game.name()
        )))
    }

    /// One character's share of a file in which it is at `position`. Its link starts with `site`.
    pub fn piece(self, character: &Character, position: usize, site: &str) -> String {
        let sheet = || character.sheet(&Homebrew::default());
        let link = || site.to_owned() + &link::address(character);
        let apart = |rule: &str, piece: String| {
            if position == 0 { piece } else { format!("\n{rule}\n\n{piece}") }
        };
        match self {
            Self::Text => apart(RULE, text::text(&sheet(), &link())),
            Self::Markdown => apart("---", markdown::markdown(&sheet(), &link())),
            Self::Json => json(character) + "\n",
            Self::Foundry => character.foundry().unwrap_or_default().to_string() + "\n",
            Self::Csv => csv::line(character, link(), position == 0),
        }
    }

    /// A whole file of characters of one game.
    pub fn file(self, characters: &[Character], site: &str) -> String {
        characters
            .iter()
            .enumerate()
            .map(|(position, character)| self.piece(character, position, site))
            .collect()
    }
}

/// One line of the JSON that other programs rely on.
pub(crate) fn json(character: &Character) -> String {
    let mut fields = character.json_fields();
    fields["game"] = character.game().id().into();
    fields["name"] = (*character.name).into();
    fields["link"] = link::address(character).into();
    serde_json::to_string(&fields).unwrap_or_default()
}
