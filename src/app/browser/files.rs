//! Files that the user picks.

use js_sys::Promise;
use leptos::{ev::Event, prelude::event_target};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileReader, HtmlInputElement};

use crate::input::{Error, Result};

/// The file picked in an input, which is cleared so that the same file can be picked again.
pub(in crate::app) fn picked(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event_target(event);
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// A file's text. Unlike `Blob.text`, a `FileReader` heeds a UTF-16 byte-order mark.
pub(in crate::app) async fn read(file: &File, max_bytes: usize) -> Result<String> {
    if file.size() > max_bytes as f64 {
        return Err(Error::new(format!(
            "That file is too large: it can have {} MB.",
            max_bytes / 1_000_000
        )));
    }
    let text = async {
        let reader = FileReader::new().ok()?;
        let finished = Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)));
        reader.read_as_text(file).ok()?;
        JsFuture::from(finished).await.ok()?;
        reader.result().ok()?.as_string()
    };
    text.await.ok_or_else(|| Error::new("The browser could not read that file."))
}
