//! The few views that draw every game.
//!
//! They are plain functions that return `AnyView`, with no generics, since view code is what
//! makes the download large. Called again inside one `live` view, they patch the elements
//! that are there, so focus stays put. For that reason they hold no `live` children themselves.

pub(super) mod bar;
pub(super) mod card;
pub(super) mod controls;
pub(super) mod dialog;
pub(super) mod header;
pub(super) mod inputs;
pub(super) mod notice;
pub(super) mod options;
pub(super) mod question;
pub(super) mod scores;
pub(super) mod share;
