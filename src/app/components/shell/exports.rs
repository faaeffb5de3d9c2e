use icondata_lu::{LuCopy, LuDownload};
use leptos::prelude::*;

use super::PrintButton;
use crate::{
    app::{
        App,
        components::controls::{Button, Note},
    },
    base::catalogue::Listed,
    export::Format,
    session::{Action, ShareAction},
};

/// What is on screen, for paper and for other programs.
#[component]
pub fn Exports(is_group: bool) -> impl IntoView {
    let app = App::get();
    let share = move |action| app.sends(Action::Share(action));
    let download = move |format: Format| {
        view! { <Button icon=LuDownload text=format.name() on_press=share(ShareAction::Export(format)) /> }
    };
    // Foundry takes one actor a file.
    let formats =
        [Format::Markdown, Format::Json, if is_group { Format::Csv } else { Format::Foundry }];
    move || {
        if !app.has_prose.get() {
            return view! { <Note text="Printing and exports come once the sheet has loaded." /> }
                .into_any();
        }
        let formats = formats.into_iter().filter(|format| format.suits(app.game.get()));
        view! {
            <div class="buttons">
                <PrintButton />
                <Button icon=LuCopy text="Copy as text" on_press=share(ShareAction::CopyText) />
                {formats.map(download).collect_view()}
            </div>
        }
        .into_any()
    }
}
