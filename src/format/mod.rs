//! Text that other programs and later releases must be able to read.

pub(crate) mod link;
pub(crate) mod route;
