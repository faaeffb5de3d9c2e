//! Text that other programs and later releases must be able to read.

pub(crate) mod backup;
pub(crate) mod link;
pub(crate) mod play;
pub(crate) mod record;
pub(crate) mod route;
mod subject;
mod ties;

pub(crate) use {
    subject::{Subject, Version},
    ties::{Source, Tie, Ties},
};
