//! Lists of ability arrays, read however people write them.

mod lines;
mod tokens;

use std::fmt;

use super::rules::{Array, Arrays};
use lines::Reader;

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
    let text = text.replace("\r\n", "\n").replace("\r\0\n", "\n");
    let lines = text.split(['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']);
    let mut reader = Reader::for_lines(lines.clone());
    let (mut arrays, mut faults) = (Vec::new(), Vec::new());
    for (index, line) in lines.enumerate() {
        match reader.read(line) {
            Ok(array) => arrays.extend(array),
            Err(reason) => faults.push(Fault { line: Some(index + 1), reason }),
        }
    }
    if !faults.is_empty() {
        Err(faults)
    } else if arrays.len() > Arrays::MAX {
        Err(Fault::of_list(Arrays::TOO_MANY))
    } else {
        Arrays::new(arrays).ok_or_else(|| {
            Fault::of_list("There is no array. Write six scores from 3 to 20 on a line.")
        })
    }
}

#[cfg(test)]
mod tests;
