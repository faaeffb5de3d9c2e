//! What a character and a group have in common: each is a link, and can be saved.

use serde::{Deserialize, Serialize};

use super::link;
use crate::{
    base::{
        catalogue::Listed,
        record::{Label, Unreadable},
    },
    games::Character,
    party::Group,
    sheet::list,
};

/// How many members a group is known by.
const NAMED: usize = 4;

/// Tells one state of a character or a group from its others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Version(u32);

pub(crate) trait Subject: Clone + PartialEq {
    /// The kinds of record that hold one: saved, lately rolled, and last on screen.
    const SAVE: &'static str;
    const ROLL: &'static str;
    const LAST: &'static str;
    const ROLLS_KEPT: usize;

    fn code(&self) -> String;

    fn from_code(code: &str) -> Result<Self, Unreadable>;

    fn label(&self) -> Label;

    fn version(&self) -> Version {
        Version(link::checksum(self.code().as_bytes()))
    }
}

impl Subject for Character {
    const SAVE: &str = "save";
    const ROLL: &str = "roll";
    const LAST: &str = "last";
    const ROLLS_KEPT: usize = 50;

    fn code(&self) -> String {
        link::encode(self)
    }

    fn from_code(code: &str) -> Result<Self, Unreadable> {
        link::decode(code)
    }

    fn label(&self) -> Label {
        Label { name: self.name.to_string(), detail: self.summary() }
    }
}

impl Subject for Group {
    const SAVE: &str = "group";
    const ROLL: &str = "roll-group";
    const LAST: &str = "last-group";
    /// A crowd takes as much room as a thousand characters.
    const ROLLS_KEPT: usize = 3;

    fn code(&self) -> String {
        link::encode_group(self)
    }

    fn from_code(code: &str) -> Result<Self, Unreadable> {
        link::decode_group(code)
    }

    fn label(&self) -> Label {
        let more = (self.members.len() > NAMED).then_some("…");
        let names = list(self.characters().take(NAMED).map(|member| &*member.name).chain(more));
        let settings = self
            .table_settings()
            .into_iter()
            .map(|setting| format!("{} {}", setting.label.to_lowercase(), setting.input.answer()));
        let about = list([self.game.name().to_owned()].into_iter().chain(settings));
        Label { name: self.title(), detail: format!("{about}: {names}") }
    }
}

impl std::fmt::Display for Version {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}
