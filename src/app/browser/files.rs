//! Files that the user picks, and files for the user to keep.

use std::time::Duration;

use js_sys::{Array, Promise};
use leptos::{
    ev::Event,
    prelude::{document, event_target, set_timeout},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

use crate::base::input::{Error, Result};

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

pub(in crate::app) fn download(name: &str, text: &str) -> Result<()> {
    let start = || {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
        let url = Url::create_object_url_with_blob(&blob).ok()?;
        let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
        // The browser reads it later, perhaps after asking where to put it.
        set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
        Some(())
    };
    start().ok_or_else(|| Error::new("The browser would not make the file."))
}
