use leptos::prelude::*;

use crate::app::browser;

const NOTE: &str = "Safari erases a site’s saves after seven days unused, unless it is installed. \
    To install Rollcall, tap Safari’s Share button and then Add to Home Screen. \
    The installed app starts empty: take your saves along with Back up and Restore.";

/// An iPhone has no install prompt, and does not keep saves without one.
#[component]
pub fn IphoneNote() -> impl IntoView {
    browser::is_safari_tab()
        .then(|| view! { <aside class="warning" aria-label="Installing">{NOTE}</aside> })
}
