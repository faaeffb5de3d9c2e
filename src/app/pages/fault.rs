//! An address that cannot be opened. It stays in the bar, to be mended or copied.

use crate::app::{state::App, view::View};

pub(in crate::app) const TITLE: &str = "That link does not open";

pub(in crate::app) fn page(app: App, reason: &str) -> View {
    super::frame(app, TITLE, reason, Vec::new())
}
