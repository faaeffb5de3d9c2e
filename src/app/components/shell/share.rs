use icondata_lu::{LuCopy, LuDownload, LuSlidersHorizontal};
use leptos::prelude::*;

use super::{QrCodeView, exports::Exports};
use crate::{
    app::{
        App,
        components::controls::{Button, Note},
    },
    export::qr::QrCode,
    session::{Action, ShareAction},
};

/// Chat apps cut a longer message short.
const CHAT_LIMIT: usize = 2000;
const TOO_LONG: &str = "This link is over 2,000 characters, too long for a chat message. \
    Send a file instead, which Restore opens.";

/// Passing a character or a group on: by link, QR code, paper or file.
#[component]
pub fn Share() -> impl IntoView {
    let app = App::get();
    let (link, is_group) =
        app.with(|session| (session.link(), session.party_on_screen().is_some()));
    let share = move |action| app.sends(Action::Share(action));
    let file = move || view! { <Button icon=LuDownload text="Download as a file" on_press=share(ShareAction::File) /> };
    let code = (link.len() <= CHAT_LIMIT).then(|| QrCode::of(&link)).flatten();
    // The exports of a group hold only its members.
    let whole_group = (is_group && code.is_some()).then(file);
    view! {
        <div class="share">
            {match code {
                Some(code) => view! { <QrCodeView code /> }.into_any(),
                None => view! { <p class="problem">{TOO_LONG}</p>{file()} }.into_any(),
            }}
            <input type="text" aria-label="Link" readonly prop:value=link />
            <Button icon=LuCopy text="Copy the link" on_press=share(ShareAction::CopyLink) />
            <Exports is_group />
            {whole_group}
            <Button icon=LuSlidersHorizontal text="Share only the options" on_press=share(ShareAction::Options) />
            <Note text="Whoever opens an options link rolls their own character under your options." />
        </div>
    }
}
