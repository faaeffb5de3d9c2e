//! The few views that draw every game.

pub(super) mod bar;
pub(super) mod card;
pub(super) mod controls;
pub(super) mod dialog;
pub(super) mod exports;
pub(super) mod header;
pub(super) mod ideas;
pub(super) mod inputs;
pub(super) mod notice;
pub(super) mod options;
pub(super) mod print;
pub(super) mod question;
pub(super) mod scores;
pub(super) mod share;
