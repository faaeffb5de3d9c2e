//! Trunk's `post_build` hook, which finishes the site in trunk's staging folder.
//!
//! Trunk runs the hooks of a stage at the same time, so steps that need an order all live here.

mod app;
mod budget;
mod files;
mod worker;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};

fn main() -> Result<()> {
    let site = PathBuf::from(from_trunk("TRUNK_STAGING_DIR")?);
    let is_release = from_trunk("TRUNK_PROFILE")? == "release";

    // index.html names these profiles.
    let pieces = app::split(&site, if is_release { "wasm" } else { "wasm-dev" })?;
    if is_release {
        app::shrink(&site)?;
    }
    let app = app::name_by_content(&site)?;

    let index = site.join("index.html");
    let mut page = fs::read_to_string(&index)?;
    page = replace(&page, "./app/", &format!("./{app}/"))?;
    page = replace(&page, "PIECES", &serde_json::to_string(&pieces)?)?;
    if !is_release {
        // `trunk serve` reloads the page from an inline script. It fills in the script's address
        // for each request, so the policy cannot name the script by its hash.
        page = replace(&page, "script-src ", "script-src 'unsafe-inline' ")?;
    }
    fs::write(index, page)?;

    if !is_release {
        return worker::retire(&site);
    }
    budget::check(&files::read_all(&site)?, &app, &pieces)?;
    // The worker lists every file's hash, so it comes last.
    worker::stamp(&site)
}

fn from_trunk(variable: &str) -> Result<String> {
    env::var(variable).with_context(|| format!("{variable} is not set: run `trunk build`"))
}

fn replace(page: &str, from: &str, to: &str) -> Result<String> {
    ensure!(page.contains(from), "index.html does not contain `{from}`");
    Ok(page.replace(from, to))
}
