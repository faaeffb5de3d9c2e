//! The page: Leptos components that draw a [`Session`](crate::session::Session) and send it actions.
//!
//! The first download has only what shows a character's first screen. [`rest`] leads to all else.

mod browser;
mod components;
mod context;
mod downloads;
mod effects;
mod listeners;
mod pages;
mod preview;
mod rest;
mod root;
mod session_signal;

use std::process::ExitCode;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use {context::App, session_signal::SessionSignal};

/// Starts the page.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let Some(parent) = document().get_element_by_id("app") else { return ExitCode::FAILURE };
    mount_to(parent.unchecked_into(), root::Root).forget();
    ExitCode::SUCCESS
}
