use icondata_lu::{LuCopy, LuDownload, LuPrinter};
use leptos::prelude::*;

use crate::{
    app::{
        App, SessionSignal,
        components::controls::{Button, Note},
    },
    base::catalogue::Listed,
    export::Format,
    session::{Action, Dialog, ShareAction},
};

#[component]
pub fn ExportButton() -> impl IntoView {
    let open = App::get().sends(Action::Show(Some(Dialog::Export)));
    view! { <Button icon=LuPrinter text="Print or export" opens_dialog=true on_press=open /> }
}

/// What is on screen, for paper and for other programs.
#[component]
pub fn Exports() -> impl IntoView {
    let app = App::get();
    let is_group = SessionSignal::get().with(|session| session.party_on_screen().is_some());
    let share = move |action| app.sends(Action::Share(action));
    let download = move |format: Format| {
        view! { <Button icon=LuDownload text=format.name() on_press=share(ShareAction::Export(format)) /> }
    };
    // Foundry takes one actor a file.
    let formats =
        [Format::Markdown, Format::Json, if is_group { Format::Csv } else { Format::Foundry }];
    let formats = formats.into_iter().filter(|format| format.suits(app.game.get()));
    view! {
        <div class="share">
            <Button icon=LuPrinter text="Print" on_press=|| _ = window().print() />
            <Button icon=LuCopy text="Copy as text" on_press=share(ShareAction::CopyText) />
            <div class="buttons">{formats.map(download).collect_view()}</div>
            <Button icon=LuDownload text="Download as a file" on_press=share(ShareAction::File) />
            <Note text="That file is for Rollcall on another device: Restore, under Saved, opens it." />
        </div>
    }
}
