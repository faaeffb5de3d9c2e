//! A character for other programs and for people.

mod json;
#[cfg(target_arch = "wasm32")]
mod qr;
mod text;

pub(crate) use json::json;
#[cfg(target_arch = "wasm32")]
pub(crate) use qr::QrCode;
pub(crate) use text::text;
