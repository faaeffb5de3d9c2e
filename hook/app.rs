//! The compiled app, which index.html has trunk put in the site's `app` folder.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use wasm_encoder::{Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::files;

const FOLDER: &str = "app";

/// What rustc uses by default, and so what wasm-opt must accept.
const FEATURES: [&str; 6] = [
    "bulk-memory",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
];

/// Strips the wasm, and runs the wasm-opt that `WASM_OPT` names, if any.
///
/// Trunk could run wasm-opt, but then no release would build without it. It is never taken from
/// `PATH` unasked, because older versions than the one we test with may break the app.
pub(crate) fn shrink(site: &Path) -> Result<()> {
    let wasm = site.join(FOLDER).join("rollcall_bg.wasm");
    fs::write(&wasm, without_custom_sections(&fs::read(&wasm)?)?)?;

    if let Some(wasm_opt) = env::var_os("WASM_OPT").filter(|command| !command.is_empty()) {
        let status = Command::new(wasm_opt)
            .args(FEATURES.map(|feature| format!("--enable-{feature}")))
            .arg("-Oz")
            .arg(&wasm)
            .arg("-o")
            .arg(&wasm)
            .status()
            .context("could not run the command in WASM_OPT")?;
        ensure!(status.success(), "wasm-opt failed");
    }
    Ok(())
}

/// Drops the functions' names. Cargo's `strip` would also drop a section that wasm-bindgen needs.
fn without_custom_sections(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if !matches!(payload, Payload::CustomSection(_))
            && let Some((id, range)) = payload.as_section()
        {
            module.section(&RawSection { id, data: &wasm[range] });
        }
    }
    Ok(module.finish())
}

/// Renames the folder after its contents, so that no cache can mix the files of two builds.
/// Returns the new name.
pub(crate) fn name_by_content(site: &Path) -> Result<String> {
    let folder = site.join(FOLDER);
    let name = format!("{FOLDER}-{}", files::fingerprint(&files::manifest(&folder)?));
    fs::rename(folder, site.join(&name))?;
    Ok(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stripping_drops_custom_sections_and_keeps_the_others() {
        let header: &[u8] = b"\0asm\x01\0\0\0";
        let (names, one_memory): (&[u8], &[u8]) = (b"\0\x05\x04name", b"\x05\x03\x01\0\x01");
        let stripped = without_custom_sections(&[header, one_memory, names].concat()).unwrap();
        assert_eq!(stripped, [header, one_memory].concat());
    }
}
