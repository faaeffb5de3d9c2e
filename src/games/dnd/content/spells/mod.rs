//! What each spell does in each edition.

use crate::{
    base::{
        catalogue::Listed,
        prose::{File, in_file},
    },
    games::dnd::rules::{Rules, spells::Spell},
};

/// Those of 2014 are only the ones that differ.
static SUMMARIES: [File; 2] = [in_file!("dnd/2014/spells"), in_file!("dnd/2024/spells")];

impl Spell {
    /// Its casting time, range and duration, and its summary.
    pub fn words(self, rules: Rules) -> (String, String) {
        let mut pairs =
            rules.of([[0, 1], [1, 0]]).into_iter().map(|file| SUMMARIES[file].pair(&self.id()));
        pairs.find(|(_, text)| !text.is_empty()).unwrap_or_default()
    }
}
