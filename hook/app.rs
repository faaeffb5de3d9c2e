//! The compiled app, split into the pieces that the page downloads.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use crate::files;

/// Where index.html has trunk put the app.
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

/// For each piece, the files that loading it fetches, without their `.wasm`.
pub(crate) type Pieces = BTreeMap<String, Vec<String>>;

/// Replaces trunk's copy of the app with one in pieces. Trunk's has lost the relocations that the
/// splitter needs, so this starts again from what cargo built.
pub(crate) fn split(site: &Path, profile: &str) -> Result<Pieces> {
    let (built, folder) =
        (target()?.join("wasm32-unknown-unknown").join(profile), site.join(FOLDER));
    let (whole, main) = (fs::read(built.join("rollcall.wasm"))?, built.join("main.wasm"));
    fs::remove_dir_all(&folder)?;

    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = &folder;
    options.main_out_path = &main;
    // Some hosts hide names that start with an underscore, as the default does.
    options.link_name = "./pieces.js";
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;

    Bindgen::new()
        .input_path(&main)
        .out_name("main")
        .keep_lld_exports(true)
        .demangle(false)
        .typescript(false)
        .web(true)?
        .generate(&folder)?;
    Ok(split.prefetch_map.into_iter().collect())
}

fn target() -> Result<PathBuf> {
    let cargo = env::var_os("CARGO").context("the hook must be started by `cargo run`")?;
    let output =
        Command::new(cargo).args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    metadata["target_directory"].as_str().map(PathBuf::from).context("cargo names no target folder")
}

/// Strips each wasm file, and runs the wasm-opt that `WASM_OPT` names, if any.
///
/// Trunk could run wasm-opt, but only on the whole, and then no release would build without it. It
/// is never taken from `PATH` unasked, because older versions than ours may break the app.
pub(crate) fn shrink(site: &Path) -> Result<()> {
    for entry in fs::read_dir(site.join(FOLDER))? {
        let file = entry?.path();
        if file.extension().is_some_and(|extension| extension == "wasm") {
            fs::write(&file, stripped(&fs::read(&file)?)?)?;
            optimize(&file)?;
        }
    }
    Ok(())
}

/// Without the functions' names, and without the padding that the linker leaves for relocations.
fn stripped(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    Ok(config.parse(wasm)?.emit_wasm())
}

fn optimize(wasm: &Path) -> Result<()> {
    let Some(wasm_opt) = env::var_os("WASM_OPT").filter(|command| !command.is_empty()) else {
        return Ok(());
    };
    let status = Command::new(wasm_opt)
        .args(FEATURES.map(|feature| format!("--enable-{feature}")))
        .arg("-Oz")
        .arg(wasm)
        .arg("-o")
        .arg(wasm)
        .status()
        .context("could not run the command in WASM_OPT")?;
    ensure!(status.success(), "wasm-opt failed on {}", wasm.display());
    Ok(())
}

/// Renames the folder after its contents, so that no cache can mix the files of two builds.
/// Returns the new name.
pub(crate) fn name_by_content(site: &Path) -> Result<String> {
    let folder = site.join(FOLDER);
    let name =
        format!("{FOLDER}-{}", files::fingerprint(&files::manifest(&files::read_all(&folder)?)?));
    fs::rename(folder, site.join(&name))?;
    Ok(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stripping_drops_the_names_and_keeps_the_rest() {
        let header: &[u8] = b"\0asm\x01\0\0\0";
        let (names, one_memory): (&[u8], &[u8]) =
            (b"\0\x09\x04name\0\x02\x01a", b"\x05\x03\x01\0\x01");
        let stripped = stripped(&[header, one_memory, names].concat()).unwrap();
        assert_eq!(stripped, [header, one_memory].concat());
    }
}
