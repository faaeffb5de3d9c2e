//! Says whether the Handbooks' tables are there, and has the linker keep the relocations by which
//! `hook/` splits the page's wasm.

use std::{env, path::Path};

const BOOKS: &str = "src/games/dnd/content/books/mod.rs";

fn main() {
    // Cargo runs this again on every build while a watched file is missing, and so sees it return.
    println!("cargo::rerun-if-changed={BOOKS}");
    if Path::new(BOOKS).exists() {
        println!("cargo::rustc-cfg=books");
    }
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
