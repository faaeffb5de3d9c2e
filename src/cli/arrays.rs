//! The `arrays` command, which reads a list of D&D ability arrays as the page does.

use std::path::Path;

use super::read;
use crate::{
    base::input::{Error, Result},
    games::dnd::array_text::{self, Fault},
};

/// How many faulty lines of a file fit in a one-line message.
const FAULTS_SHOWN: usize = 5;

/// The arrays in `file`, one a line.
pub(super) fn tidied(file: &Path) -> Result<String> {
    let arrays = array_text::read(&read::text(file)?).map_err(|faults| summary(&faults))?;
    Ok(array_text::write(&arrays))
}

fn summary(faults: &[Fault]) -> Error {
    let mut shown: Vec<_> = faults.iter().take(FAULTS_SHOWN).map(Fault::to_string).collect();
    if faults.len() > FAULTS_SHOWN {
        shown.push(format!("And {} more.", faults.len() - FAULTS_SHOWN));
    }
    Error::new(shown.join(" "))
}
