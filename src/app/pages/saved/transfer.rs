//! Getting characters in and out: a pasted link, a backup, and records that will not open.

use std::rc::Rc;

use leptos::task::spawn_local;
use web_sys::File;

use crate::{
    app::{
        browser::{self, files, history},
        components::{
            controls::{button, file_button, group, note, paragraph, section},
            question::row,
        },
        state::{App, SAVING_IS_OFF, Tone},
        view::View,
    },
    export::csv,
    format::{backup, link, record::Save},
    sheet::Input,
    storage::SAVE,
};

pub(super) fn link_box(app: App) -> View {
    let open = Rc::new(move |link: &str| app.open_pasted(link));
    section(
        "Open a link",
        vec![row("Paste a link", &Input::Line(String::new()), open, "Then press Enter.", None)],
    )
}

pub(super) fn backup(app: App) -> View {
    let buttons = vec![
        button("plain", "download", "Back up").on_press(|| app.back_up()),
        file_button("Restore", move |file| spawn_local(restore(app, file))),
        button("plain", "download", "The list as CSV").on_press(move || list_as_csv(app)),
    ];
    let remark = "One file holds your saves, lists and options. Restoring adds what is missing and overwrites nothing. It also takes exported JSON.";
    section("Backup", vec![note(remark), group("buttons", buttons)])
}

fn list_as_csv(app: App) {
    let row = |(_, Save { character, note }): &(String, Save)| {
        csv::Row::of(character, history::absolute(&link::address(character)))
            .noted(note.as_deref().unwrap_or_default())
    };
    let rows: Vec<_> = app.library().all(&SAVE).iter().rev().map(row).collect();
    if rows.is_empty() {
        return app.say(Tone::Shown, "There are no saved characters to list.");
    }
    app.hand_over(&format!("rollcall-saved-{}.csv", browser::today()), &csv::table(&rows));
}

async fn restore(app: App, file: File) {
    if !app.can_save {
        return app.say(Tone::Fault, SAVING_IS_OFF);
    }
    let text = files::read(&file, backup::MAX_BYTES).await;
    if let Some(report) =
        app.store(|library| Ok(library.restore(&backup::read(&text?, &browser::new_id())?)))
    {
        app.say(
            if report.without_room > 0 { Tone::Fault } else { Tone::Lasting },
            &report.to_string(),
        );
    }
}

pub(super) fn unreadable(app: App, sound: &[(String, Save)]) -> View {
    let (damaged, newer) = app.library().unreadable(sound);
    let mut children = Vec::new();
    if newer > 0 {
        let text = format!(
            "Records from a newer Rollcall: {newer}. They are kept as they are, and open after an update."
        );
        children.push(paragraph("problem", &text));
    }
    if !damaged.is_empty() {
        let text = format!(
            "Damaged records: {}. They are set aside, and all the others open.",
            damaged.len()
        );
        let discarded = damaged.clone();
        let discard = move || {
            app.store(|library| {
                library.discard(&discarded);
                Ok(())
            });
            let discarded = discarded.clone();
            app.offer(Tone::Shown, "Discarded.", "Undo", move || {
                app.store(|library| Ok(library.restore(&discarded)));
            });
        };
        let buttons = vec![
            button("plain", "download", "Download them")
                .on_press(move || app.download("damaged", &damaged)),
            button("plain", "trash", "Discard them").on_press(discard),
        ];
        children.extend([paragraph("problem", &text), group("buttons", buttons)]);
    }
    group("problems", children)
}
