//! Lists of ability arrays, read however people write them.
//!
//! The tokens are numbers, words and the names of abilities. All punctuation parts them. A score's
//! own modifier, as in `15 (+2)`, and an "and" between two numbers are left out.
//!
//! ```text
//! list  = { title | header | array { mark array } | stack | total }
//! array = [ label ] score × 6 [ note ]
//! stack = lines of one score each, taken six at a time
//! ```
//!
//! - A label is words, or a number that counts the rows. A note is words, or the sum of the six.
//! - A mark is a bracket or other punctuation that stands only between arrays.
//! - A title has too few scores to be meant as an array. It comes before the first array, or has a
//!   `#` before it or a colon after it.
//! - Six names of abilities give the order: beside scores for those, and in a header for all
//!   below. Under a header, the other columns of a table are left out.
//!
//! Any other line is a fault.

mod labels;
mod order;
mod reader;
mod tokens;

use std::fmt;

use super::rules::{Array, Arrays};
use crate::base::input::pasted;
use reader::Reader;

pub(crate) const MAX_BYTES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    /// Counted from 1. `None` for a fault of the whole list.
    pub line: Option<usize>,
    pub reason: String,
}

impl Fault {
    fn of_list(reason: &str) -> Vec<Self> {
        vec![Self { line: None, reason: reason.to_owned() }]
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "Line {line}: ")?;
        }
        f.write_str(&self.reason)
    }
}

/// One array a line.
pub(crate) fn write(arrays: &Arrays) -> String {
    let line = |array: &Array| array.map(|score| score.to_string()).join(" ") + "\n";
    arrays.all().iter().map(line).collect()
}

/// Every array in `text`, or every line that is neither an array nor decoration.
pub(crate) fn read(text: &str) -> Result<Arrays, Vec<Fault>> {
    if text.len() > MAX_BYTES {
        return Err(Fault::of_list("The text is too long: a list can have 1 MB."));
    }
    let (arrays, faults) = Reader::read(pasted::lines(text));
    if arrays.len() > Arrays::MAX {
        Err(Fault::of_list(Arrays::TOO_MANY))
    } else if !faults.is_empty() {
        Err(faults)
    } else {
        Arrays::new(arrays).ok_or_else(|| {
            Fault::of_list("There is no array. Write six scores from 3 to 20 on a line.")
        })
    }
}

#[cfg(test)]
mod tests;
