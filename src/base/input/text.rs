//! Users' own words, kept exactly as typed up to a limit.

use std::ops::Deref;

use minicbor::{Decode, Decoder, Encode, decode};
use serde::{Deserialize, Serialize};

use super::{Error, Result};

/// Text that is not blank and has at most `MAX` characters.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Serialize, Deserialize)]
#[cbor(transparent)]
#[serde(try_from = "String")]
pub(crate) struct Text<const MAX: usize>(String);

pub(crate) type Name = Text<200>;
pub(crate) type Prose = Text<10_000>;

impl<const MAX: usize> Text<MAX> {
    /// `what` starts the message if `text` is refused.
    pub fn parse(what: &str, text: &str) -> Result<Self> {
        let length = text.chars().count();
        if text.trim().is_empty() {
            Err(Error(format!("{what} cannot be blank.")))
        } else if length > MAX {
            Err(Error(format!("{what} can have {MAX} characters, and this has {length}.")))
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    /// `None` for blank text.
    pub fn optional(what: &str, text: &str) -> Result<Option<Self>> {
        (!text.trim().is_empty()).then(|| Self::parse(what, text)).transpose()
    }

    /// For text that the program made, which is never blank.
    pub fn shortened(text: &str) -> Self {
        Self(text.chars().take(MAX).collect())
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> TryFrom<String> for Text<MAX> {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::parse("The text", &text)
    }
}

impl<C, const MAX: usize> Decode<'_, C> for Text<MAX> {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> std::result::Result<Self, decode::Error> {
        Self::parse("The text", decoder.str()?).map_err(decode::Error::message)
    }
}
