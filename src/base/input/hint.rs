//! What to offer in place of an id that is not known.

/// A sentence that names what `given` could be instead.
pub(crate) fn alternatives(_given: &str, allowed: &[&str]) -> String {
    format!("Allowed: {}.", allowed.join(", "))
}
