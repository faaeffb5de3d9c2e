//! A character for other programs and for people.

mod json;
mod text;

pub(crate) use json::json;
pub(crate) use text::text;
