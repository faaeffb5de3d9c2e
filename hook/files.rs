//! Reading folders and hashing their files, with the same result on every system.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::Result;
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// Each file's bytes, by its relative path with `/` between the parts.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

pub(crate) fn read_all(folder: &Path) -> Result<Files> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let relative = entry.path().strip_prefix(folder)?;
            let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
            files.insert(parts.join("/"), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// A JSON object with the SHA-256 of each file.
pub(crate) fn manifest(files: &Files) -> Result<String> {
    let hashes: BTreeMap<_, _> = files.iter().map(|(path, bytes)| (path, sha256(bytes))).collect();
    Ok(serde_json::to_string(&hashes)?)
}

/// A hash that is short enough for a file's name.
pub(crate) fn fingerprint(text: &str) -> String {
    format!("{:.16}", sha256(text.as_bytes()))
}

fn sha256(bytes: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes))
}
