//! The words in `text/`, where each line is `key|text`.
//!
//! No rule depends on them, so the page fetches them after its first character. The command
//! has them built in.

/// One file of `text/`. Declare it with [`in_file!`].
pub(crate) struct File {
    pub path: &'static str,
    #[cfg(not(target_arch = "wasm32"))]
    pub lines: std::sync::LazyLock<std::collections::HashMap<&'static str, &'static str>>,
}

/// The whole of a file, for use while compiling.
macro_rules! source {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/text/", $path, ".txt"))
    };
}

macro_rules! in_file {
    ($path:literal) => {
        $crate::base::prose::File {
            path: $path,
            #[cfg(not(target_arch = "wasm32"))]
            lines: std::sync::LazyLock::new(|| {
                $crate::base::prose::source!($path)
                    .lines()
                    .filter_map(|line| line.split_once('|'))
                    .collect()
            }),
        }
    };
}

pub(crate) use {in_file, source};

/// How the page finds the text under `PATH:KEY`.
#[cfg(target_arch = "wasm32")]
pub(crate) static LOOKUP: std::sync::OnceLock<fn(&str) -> Option<String>> =
    std::sync::OnceLock::new();

impl File {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn find(&self, key: &str) -> Option<String> {
        self.lines.get(key).map(|&text| text.to_owned())
    }

    #[cfg(target_arch = "wasm32")]
    pub fn find(&self, key: &str) -> Option<String> {
        LOOKUP.get()?(&[self.path, key].join(":"))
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
