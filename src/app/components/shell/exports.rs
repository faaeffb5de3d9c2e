use icondata_lu::{LuCopy, LuDownload};
use leptos::prelude::*;

use super::PrintButton;
use crate::{
    app::{
        App, SessionSignal,
        components::controls::{Button, Note},
    },
    base::catalogue::Listed,
    export::Format,
    session::{Action, ShareAction},
};

/// What is on screen, for paper and for other programs.
#[component]
pub fn Exports() -> impl IntoView {
    let app = App::get();
    let is_group = SessionSignal::get().peek(|session| session.party_on_screen().is_some());
    let share = move |action| app.sends(Action::Share(action));
    let download = move |format: Format| {
        view! { <Button icon=LuDownload text=format.name() on_press=share(ShareAction::Export(format)) /> }
    };
    // Foundry takes one actor a file.
    let formats =
        [Format::Markdown, Format::Json, if is_group { Format::Csv } else { Format::Foundry }];
    let formats = formats.into_iter().filter(|format| format.suits(app.game.get_untracked()));
    view! {
        <div class="share">
            // A group's page has its own.
            {(!is_group).then(PrintButton)}
            <Button icon=LuCopy text="Copy as text" on_press=share(ShareAction::CopyText) />
            <div class="buttons">{formats.map(download).collect_view()}</div>
            <Button icon=LuDownload text="Download as a file" on_press=share(ShareAction::File) />
            <Note text="That file is for Rollcall on another device: Restore, under Saved, opens it." />
        </div>
    }
}
