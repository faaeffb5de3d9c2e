//! The backup file: each record's key and its text, exactly as stored.

use serde::{Deserialize, Serialize};

use crate::input::{Error, Result};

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

pub(crate) fn write(records: &[Item]) -> String {
    // One record a line, for people and for diff tools.
    let lines: Vec<_> =
        records.iter().filter_map(|item| serde_json::to_string(item).ok()).collect();
    format!("{{\"app\":\"rollcall\",\"v\":{VERSION},\"records\":[\n{}\n]}}\n", lines.join(",\n"))
}

pub(crate) fn read(text: &str) -> Result<Vec<Item>> {
    if text.len() > MAX_BYTES {
        return Err(Error::new("That file is too large: it can have 10 MB."));
    }
    let text = text.trim_start_matches('\u{feff}');
    match (super::record::version(text), serde_json::from_str::<Backup>(text)) {
        (Some(VERSION), Ok(backup)) => Ok(backup.records),
        (Some(version), _) if version > VERSION => {
            Err(Error::new("That backup is from a newer Rollcall. Update, then restore it again."))
        }
        (_, Err(error)) if error.is_eof() && !text.trim().is_empty() => {
            Err(Error::new("That backup is cut short. Nothing was changed."))
        }
        _ => Err(Error::new(
            "That file is not a Rollcall backup, or is damaged. Nothing was changed.",
        )),
    }
}
