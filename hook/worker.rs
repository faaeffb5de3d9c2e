//! The service worker.

use std::{fs, path::Path};

use anyhow::Result;

use crate::files;

const FILE: &str = "sw.js";

/// Lists the site's other files at the top of the worker, in the form of release.d.ts.
pub(crate) fn stamp(site: &Path) -> Result<()> {
    let worker = site.join(FILE);
    let code = fs::read_to_string(&worker)?;
    let mut files = files::read_all(site)?;
    // The worker cannot hold its own hash, and only an install prompt shows the screenshots.
    files.retain(|path, _| path != FILE && !path.starts_with("screenshots/"));
    let files = files::manifest(&files)?;
    let id = files::fingerprint(&format!("{files}{code}"));
    Ok(fs::write(worker, format!("const RELEASE = {{id:\"{id}\",files:{files}}};\n{code}"))?)
}

/// Replaces the worker with one that caches nothing, so that a debug build is never stale.
pub(crate) fn retire(site: &Path) -> Result<()> {
    Ok(fs::write(site.join(FILE), include_str!("retire.js"))?)
}
