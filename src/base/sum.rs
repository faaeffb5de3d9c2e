//! Totals that remember their parts, so that the explanation is the calculation itself.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sum<'a>(Vec<(&'a str, i32)>);

impl<'a> Sum<'a> {
    pub fn of(label: &'a str, amount: i32) -> Self {
        Self(vec![(label, amount)])
    }

    /// An amount of zero leaves no trace.
    pub fn plus(mut self, label: &'a str, amount: i32) -> Self {
        if amount != 0 {
            self.0.push((label, amount));
        }
        self
    }

    /// Adds to the part with this label, if there is one.
    pub fn add_to(&mut self, label: &'a str, amount: i32) {
        match self.0.iter_mut().find(|(known, _)| *known == label) {
            Some((_, sum)) => *sum += amount,
            None => self.0.extend((amount != 0).then_some((label, amount))),
        }
    }

    pub fn parts(&self) -> &[(&'a str, i32)] {
        &self.0
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|(_, amount)| amount).sum()
    }

    /// The parts written out, or nothing if there is only one.
    pub fn workings(&self) -> String {
        if self.0.len() > 1 { self.to_string() } else { String::new() }
    }
}

/// Such as "16 chain mail + 2 shield".
impl fmt::Display for Sum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &(label, amount)) in self.0.iter().enumerate() {
            // No-break spaces keep each term on one line.
            let sign = match (index, amount < 0) {
                (0, false) => "",
                (0, true) => "−",
                (_, false) => " +\u{a0}",
                (_, true) => " −\u{a0}",
            };
            let gap = if label.is_empty() { "" } else { "\u{a0}" };
            write!(f, "{sign}{}{gap}{label}", amount.abs())?;
        }
        Ok(())
    }
}

/// Such as "+3", "+0" or "−1".
pub(crate) fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "+" }, number.abs())
}
