//! The list of ability arrays that a table draws from.

use super::Score;
use crate::base::input::{self, Error, Result};

pub(crate) type Array = [Score; 6];

const BUILT_IN: [[i32; 6]; 8] = [
    [17, 16, 12, 8, 8, 7],
    [17, 15, 14, 10, 7, 7],
    [17, 15, 13, 11, 9, 7],
    [17, 14, 12, 12, 10, 7],
    [16, 15, 14, 10, 8, 8],
    [16, 15, 14, 12, 7, 7],
    [16, 15, 12, 12, 10, 7],
    [15, 15, 14, 14, 9, 9],
];

/// From one to [`Arrays::MAX`] arrays.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arrays(Vec<Array>);

impl Arrays {
    pub const MAX: usize = 1000;

    pub const TOO_MANY: &str = "There are too many arrays: a list can have 1,000.";

    pub fn new(arrays: Vec<Array>) -> Option<Self> {
        (1..=Self::MAX).contains(&arrays.len()).then_some(Self(arrays))
    }

    /// Reads a list in the form of a parameter: `17,16,12,8,8,7/15,15,14,14,9,9`.
    pub fn parse(text: &str) -> Result<Self> {
        let arrays = text.split(['/', ';']).map(input::scores).collect::<Result<_>>()?;
        Self::new(arrays).ok_or_else(|| Error::new(Self::TOO_MANY))
    }

    pub fn to_parameter(&self) -> String {
        let array = |array: &Array| array.map(|score| score.to_string()).join(",");
        self.0.iter().map(array).collect::<Vec<_>>().join("/")
    }

    pub fn all(&self) -> &[Array] {
        &self.0
    }
}

impl Default for Arrays {
    fn default() -> Self {
        Self(BUILT_IN.map(|array| array.map(Score::clamped)).to_vec())
    }
}
