//! Whole numbers that cannot leave their range.

use std::{fmt, ops::RangeInclusive};

use minicbor::{Decode, Decoder, Encode, decode};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Error, Result, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Serialize, Deserialize)]
#[cbor(transparent)]
#[serde(try_from = "i32")]
pub(crate) struct Bounded<const MIN: i16, const MAX: i16>(i16);

impl<const MIN: i16, const MAX: i16> Bounded<MIN, MAX> {
    pub const RANGE: RangeInclusive<i32> = MIN as i32..=MAX as i32;

    pub fn clamped(value: i32) -> Self {
        Self(value.clamp(MIN.into(), MAX.into()) as i16)
    }

    /// `what` starts the message if `text` is refused.
    pub fn parse(what: &str, text: &str) -> Result<Self> {
        whole_number(what, text, Self::RANGE).map(Self::clamped)
    }

    /// Each value is equally likely, as on a die.
    pub fn roll(rng: &mut impl Rng) -> Self {
        Self::clamped(rng.random_range(Self::RANGE))
    }

    pub fn get(self) -> i32 {
        self.0.into()
    }
}

pub(crate) fn whole_number(what: &str, text: &str, range: RangeInclusive<i32>) -> Result<i32> {
    let number = text.trim().replace('−', "-").parse().ok();
    number.filter(|number| range.contains(number)).ok_or_else(|| out_of_range(what, text, range))
}

/// As [`whole_number`], for a number that is already read.
pub(crate) fn number_within(what: &str, number: i32, range: RangeInclusive<i32>) -> Result<i32> {
    if range.contains(&number) {
        Ok(number)
    } else {
        Err(out_of_range(what, &number.to_string(), range))
    }
}

fn out_of_range(what: &str, given: &str, range: RangeInclusive<i32>) -> Error {
    let (min, max) = range.into_inner();
    let given =
        if given.trim().is_empty() { String::new() } else { format!(", not {}", quoted(given)) };
    Error(format!("{what} must be a whole number from {min} to {max}{given}."))
}

/// The allowed value nearest to zero.
impl<const MIN: i16, const MAX: i16> Default for Bounded<MIN, MAX> {
    fn default() -> Self {
        Self::clamped(0)
    }
}

impl<const MIN: i16, const MAX: i16> TryFrom<i32> for Bounded<MIN, MAX> {
    type Error = &'static str;

    fn try_from(value: i32) -> std::result::Result<Self, Self::Error> {
        Self::RANGE.contains(&value).then(|| Self::clamped(value)).ok_or("number out of range")
    }
}

impl<const MIN: i16, const MAX: i16> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl<C, const MIN: i16, const MAX: i16> Decode<'_, C> for Bounded<MIN, MAX> {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> std::result::Result<Self, decode::Error> {
        decoder.i32()?.try_into().map_err(decode::Error::message)
    }
}
