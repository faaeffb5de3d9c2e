//! The page: Leptos components that draw a [`Session`](crate::session::Session) and send it actions.

mod browser;
mod components;
mod context;
mod effects;
mod listeners;
mod pages;
mod root;

use std::process::ExitCode;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::base::prose;
use context::App;

/// Starts the page.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let element = |id| document().get_element_by_id(id);
    let Some((frame, parent)) = element("frame").zip(element("app")) else {
        return ExitCode::FAILURE;
    };
    prose::LOOKUP.get_or_init(|| browser::prose);
    mount_to(parent.unchecked_into(), root::Root).forget();
    frame.remove();
    ExitCode::SUCCESS
}
