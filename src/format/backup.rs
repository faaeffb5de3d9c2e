//! The backup file: each record's key and its text, exactly as stored.

use serde::{Deserialize, Serialize};

use super::{record::Save, route::Route};
use crate::base::{
    input::{Error, Result},
    record::{Record, version},
};

const VERSION: u32 = 1;
pub(crate) const MAX_BYTES: usize = 10_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Item {
    /// `KIND:ID`.
    pub key: String,
    pub text: String,
}

#[derive(Deserialize)]
struct Backup {
    records: Vec<Item>,
}

/// The one field of a character's JSON that holds it all.
#[derive(Deserialize)]
struct Exported {
    link: String,
}

/// Characters in the export's JSON, one after another or in an array, as saves.
fn exported(text: &str, first_id: &str) -> Option<Result<Vec<Item>>> {
    let one_by_one = || serde_json::Deserializer::from_str(text).into_iter().collect();
    let all: Vec<Exported> =
        if text.trim_start().starts_with('[') { serde_json::from_str(text) } else { one_by_one() }
            .ok()?;
    let save = |(position, Exported { link }): (usize, &Exported)| match Route::parse(link)? {
        Route::Character(subject) => {
            let text = Save::new(subject).write();
            Ok(Item { key: format!("save:{first_id}{position:05}"), text })
        }
        _ => Err(Error::new("That file has a link that is not to a character.")),
    };
    (!all.is_empty()).then(|| all.iter().enumerate().map(save).collect())
}

pub(crate) fn write(records: &[Item]) -> String {
    // One record a line, for people and for diff tools.
    let lines: Vec<_> =
        records.iter().filter_map(|item| serde_json::to_string(item).ok()).collect();
    format!("{{\"app\":\"rollcall\",\"v\":{VERSION},\"records\":[\n{}\n]}}\n", lines.join(",\n"))
}

/// Reads a backup, or exported characters, whose ids then start with `new_id`.
pub(crate) fn read(text: &str, new_id: &str) -> Result<Vec<Item>> {
    if text.len() > MAX_BYTES {
        return Err(Error::new("That file is too large: it can have 10 MB."));
    }
    let text = text.trim_start_matches('\u{feff}');
    match (version(text), serde_json::from_str::<Backup>(text)) {
        (Some(VERSION), Ok(backup)) => Ok(backup.records),
        (Some(version), _) if version > VERSION => {
            Err(Error::new("That backup is from a newer Rollcall. Update, then restore it again."))
        }
        (None, _) if let Some(saves) = exported(text, new_id) => saves,
        (_, Err(error)) if error.is_eof() && !text.trim().is_empty() => {
            Err(Error::new("That backup is cut short. Nothing was changed."))
        }
        _ => Err(Error::new(
            "That file is not a Rollcall backup or character, or is damaged. Nothing was changed.",
        )),
    }
}
