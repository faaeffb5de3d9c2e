//! An investigator for other programs.

mod foundry;
mod json;
#[cfg(test)]
mod tests;

use serde_json::Value;

use super::Choices;
use crate::games::{Exports, Person};

impl Exports for Choices {
    const FOUNDRY: Option<fn(&Self, &Person) -> Value> = Some(foundry::investigator);

    fn json(&self, person: &Person) -> Value {
        json::fields(self, person)
    }
}
