use leptos::prelude::*;

use crate::app::{
    components::controls::Button,
    downloads::{Downloads, Status},
};

/// Says why part of the page is missing, and offers to fetch it again.
#[component]
pub fn DownloadNotice(downloads: Downloads) -> impl IntoView {
    let notice = move || {
        let (text, can_retry) = match downloads.status.get() {
            Status::Fine => return None,
            Status::Awaited => {
                ("That will be done in a moment: the rest of Rollcall is on its way.", false)
            }
            Status::Stalled => (
                "Part of Rollcall is taking long to download. Saving and editing wait for it.",
                true,
            ),
            Status::Failed => (
                "Part of Rollcall did not download, and saving and editing wait for it. Check your connection.",
                true,
            ),
        };
        let retry = can_retry.then(|| {
            view! { <Button class="offer" text="Try again" on_press=move || downloads.try_again() /> }
        });
        Some(view! { <div class="toast"><p>{text}</p>{retry}</div> })
    };
    view! { <section class="notices" aria-label="Downloads" aria-live="polite">{notice}</section> }
}
