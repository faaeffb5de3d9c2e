//! What one part of a sheet says, so that a change can be told in words.

use super::{PartId, list, paper::with_aside};

/// More changes than this are only counted.
const MOST_LISTED: usize = 6;

/// A name, and its value if it has one.
pub(crate) type Item = (String, String);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contents {
    pub part: PartId,
    pub label: String,
    pub items: Vec<Item>,
}

impl Contents {
    pub(super) fn single(part: PartId, label: &str, answer: String) -> Self {
        Self { part, label: label.to_owned(), items: vec![(answer, String::new())] }
    }

    pub fn is_list(&self) -> bool {
        self.items.len() > 1
    }

    /// Its label for the middle of a sentence, with any `detail` in brackets.
    pub fn with_detail(&self, detail: &str) -> String {
        with_aside(&self.label.to_lowercase(), "", detail)
    }

    fn value_of(&self, name: &str) -> Option<&str> {
        self.items.iter().find(|item| item.0 == name).map(|item| item.1.as_str())
    }

    /// Such as "Climb 20 → 45, Light, no longer Mending".
    pub fn changes_since(&self, before: &Self) -> String {
        if let ([(old, _)], [(new, _)]) = (&before.items[..], &self.items[..])
            && old != new
        {
            return format!("{old} → {new}");
        }
        let mut changes = Vec::new();
        for (name, value) in &self.items {
            match before.value_of(name) {
                Some(old) if old == value => {}
                Some(old) => changes.push(format!("{name} {old} → {value}")),
                None => changes.push(format!("{name} {value}").trim_end().to_owned()),
            }
        }
        let gone = before.items.iter().filter(|(name, _)| self.value_of(name).is_none());
        changes.extend(gone.map(|(name, _)| format!("no longer {name}")));
        if changes.len() > MOST_LISTED {
            let more = changes.split_off(MOST_LISTED - 1).len();
            changes.push(format!("and {more} more"));
        }
        list(changes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_names_what_moved_came_and_went() {
        let contents = |items: &[(&str, &str)]| Contents {
            part: PartId::NAME,
            label: String::new(),
            items: items.iter().map(|&(name, value)| (name.into(), value.into())).collect(),
        };
        let before = contents(&[("Climb", "20"), ("Swim", "30"), ("Mending", "")]);
        let after = contents(&[("Climb", "45"), ("Swim", "30"), ("Light", "")]);
        assert_eq!(after.changes_since(&before), "Climb 20 → 45, Light, no longer Mending");
    }
}
