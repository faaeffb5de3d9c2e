//! The components that draw every game.
//!
//! Most take plain values, not signals. When the closure above one runs again, Leptos patches the
//! elements that are there, so the focus stays where it was.

pub mod controls;
pub mod paper;
pub mod person;
pub mod sheet;
pub mod shell;
