//! The words in `text/`, where each line is `key|text`. No rule depends on them.

use std::{collections::HashMap, sync::LazyLock};

/// One file of `text/`. Declare it with [`in_file!`].
pub(crate) struct File(pub LazyLock<HashMap<&'static str, &'static str>>);

/// The whole text of a file.
macro_rules! source {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/text/", $path, ".txt"))
    };
}

macro_rules! in_file {
    ($path:literal) => {
        $crate::base::prose::File(std::sync::LazyLock::new(|| {
            $crate::base::prose::entries($crate::base::prose::source!($path)).collect()
        }))
    };
}

pub(crate) use {in_file, source};

/// The key and the text of each line.
pub(crate) fn entries(source: &str) -> impl Iterator<Item = (&str, &str)> {
    source.lines().filter_map(|line| line.split_once('|'))
}

impl File {
    pub fn find(&self, key: &str) -> Option<String> {
        self.0.get(key).map(|&text| text.to_owned())
    }

    pub fn text(&self, key: &str) -> String {
        self.find(key).unwrap_or_default()
    }

    /// The two halves of a line that is `key|first|second`.
    pub fn pair(&self, key: &str) -> (String, String) {
        let text = self.text(key);
        let (first, second) = text.split_once('|').unwrap_or_default();
        (first.to_owned(), second.to_owned())
    }
}
