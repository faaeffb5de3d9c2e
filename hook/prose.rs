//! Packs `text/` into the one file that public/boot.js reads.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};

use crate::files;

/// Writes the prose into the site, and returns the file's name.
pub(crate) fn write(site: &Path) -> Result<String> {
    // Trunk runs its hooks in the folder of Trunk.toml.
    let prose = pack(&files::read_all(Path::new("text"))?)?;
    let name = format!("prose-{}.txt", files::fingerprint(&prose));
    fs::write(site.join(&name), prose)?;
    Ok(name)
}

/// Each file gives a line with its path, and then its own lines.
fn pack(files: &BTreeMap<String, Vec<u8>>) -> Result<String> {
    let mut lines = Vec::new();
    for (path, bytes) in files {
        if let Some(stem) = path.strip_suffix(".txt") {
            let text = str::from_utf8(bytes).with_context(|| format!("cannot read text/{path}"))?;
            lines.push(stem);
            // The page would take a line without a bar for the next file's path.
            lines.extend(text.lines().filter(|line| line.contains('|')));
        }
    }
    Ok(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_follow_their_path_whatever_the_line_endings() {
        let files =
            [("npc/look.txt", "1|Tall\r\n\r\n2|Short"), ("help.txt", "a|b\n"), ("x", "c|d")];
        let files = files.map(|(path, text)| (path.to_owned(), text.into())).into();
        assert_eq!(pack(&files).unwrap(), "help\na|b\nnpc/look\n1|Tall\n2|Short");
    }
}
