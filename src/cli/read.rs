//! Text from a file or from standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::base::input::{Error, Result, one_line};

/// What stands for standard input in place of a file or a link.
pub(super) const STANDARD_INPUT: &str = "-";

/// Links and lists of arrays can have 1 MB, which is twice that in UTF-16.
const MAX_MEGABYTES: u64 = 3;

/// All of a file in UTF-8, or in UTF-16 with a byte-order mark.
pub(super) fn text(path: &Path) -> Result<String> {
    let (name, file) = if path == STANDARD_INPUT {
        ("standard input".into(), read(io::stdin()))
    } else {
        (path.to_string_lossy(), File::open(path).and_then(read))
    };
    file.map_err(|cause| Error::new(one_line(&format!("Cannot read {name}: {cause}."))))
}

fn read(source: impl Read) -> io::Result<String> {
    let (mut source, mut bytes) = (source.take(MAX_MEGABYTES * 1_000_000 + 1), Vec::new());
    source.read_to_end(&mut bytes)?;
    if source.limit() == 0 {
        return Err(io::Error::other(format!("it is too long, at over {MAX_MEGABYTES} MB")));
    }
    // A byte-order mark overrules UTF-8.
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(io::Error::other(format!(
            "it is not valid {}. Save it as UTF-8, or as UTF-16 with a byte-order mark",
            encoding.name()
        )));
    }
    Ok(text.into_owned())
}
