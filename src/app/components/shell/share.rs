use icondata_lu::{LuCopy, LuDownload, LuSlidersHorizontal};
use leptos::prelude::*;

use super::QrCodeView;
use crate::{
    app::{
        App, SessionSignal,
        components::controls::{Button, Note},
    },
    export::qr::QrCode,
    session::{Action, Session, ShareAction},
};

const TOO_LONG: &str = "This link is over 2,000 characters, too long for a chat message. \
    Send a file instead, which Restore opens.";

/// Passing a character or a group on: by link or QR code.
#[component]
pub fn Share() -> impl IntoView {
    let app = App::get();
    let link = SessionSignal::get().peek(Session::link);
    let share = move |action| app.sends(Action::Share(action));
    let file = move || view! { <Button icon=LuDownload text="Download as a file" on_press=share(ShareAction::File) /> };
    let code = Session::fits_a_chat(&link).then(|| QrCode::of(&link)).flatten();
    view! {
        <div class="share">
            {match code {
                Some(code) => view! { <QrCodeView code /> }.into_any(),
                None => view! { <p class="problem">{TOO_LONG}</p>{file()} }.into_any(),
            }}
            <input type="text" aria-label="Link" readonly prop:value=link />
            <Button icon=LuCopy text="Copy the link" on_press=share(ShareAction::CopyLink) />
            <Button icon=LuSlidersHorizontal text="Share only the options" on_press=share(ShareAction::Options) />
            <Note text="Whoever opens an options link rolls their own character under your options." />
        </div>
    }
}
