//! The list of ability arrays: edit it, paste into it, copy it out, reset it.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::{
        browser::files,
        components::controls::{Button, file_button, group, live, note, paragraph},
        state::{App, Tone},
    },
    catalogue::Listed,
    format::{arrays, route::Page},
    games::dnd::Arrays,
    library::{ARRAYS, ONLY},
};

/// More would bury the box.
const FAULTS_SHOWN: usize = 20;

const LEAD: &str =
    "The “Array list” method picks one of these at random. It is a house rule, so ask your table.";

pub(in crate::app) fn page(app: App) -> AnyView {
    let in_use = move || app.homebrew.read().arrays.clone();
    // What the user has typed, and the list in use then. If another tab changes that, the box follows.
    let typed = RwSignal::new(None::<(String, Arrays)>);
    let text = move || match typed.get() {
        Some((written, list)) if list == in_use() || arrays::read(&written).is_err() => written,
        _ => arrays::write(&in_use()),
    };
    let take = move |written: String| {
        if let Ok(list) = arrays::read(&written) {
            app.store(|library| library.put(&ARRAYS, ONLY, &list));
        }
        typed.set(Some((written, in_use())));
    };
    // Replacing the whole box can be taken back.
    let replace = move |written: String, said: &str| {
        let before = text();
        app.offer(Tone::Shown, said, "Undo", move || take(before.clone()));
        take(written);
    };

    let verdict = move || {
        let count = app.homebrew.read().arrays.all().len();
        let plural = if count == 1 { "array is" } else { "arrays are" };
        let Err(faults) = arrays::read(&text()) else {
            return vec![note(format!("{count} {plural} in use."))];
        };
        let shown =
            faults.iter().take(FAULTS_SHOWN).map(|fault| paragraph("problem", fault.to_string()));
        let more = match faults.len().saturating_sub(FAULTS_SHOWN) {
            0 => String::new(),
            more => format!("And {more} more. "),
        };
        shown
            .chain([note(format!(
                "{more}Until this is mended, the earlier {count} {plural} in use."
            ))])
            .collect()
    };
    let editor = move || {
        view! {
            <label class="label" for="arrays">"Six scores from 3 to 20 on each line"</label>
            <textarea
                id="arrays"
                class="list"
                rows="10"
                spellcheck="false"
                aria-describedby="verdict"
                prop:value=text()
                on:input=move |event| take(event_target_value(&event))
            />
            <div id="verdict" class="problems" aria-live="polite">{verdict()}</div>
        }
        .into_any()
    };
    let buttons = vec![
        Button::text("plain", "Copy").with_icon("copy").on_press(move || {
            spawn_local(async move { app.copy("Arrays", &text()).await });
        }),
        file_button("Open a file", move |file| {
            spawn_local(async move {
                if let Some(written) = app.or_complain(files::read(&file, arrays::MAX_BYTES).await)
                {
                    replace(written, "File opened.");
                }
            });
        }),
        Button::text("plain", "Reset").with_icon("undo").on_press(move || {
            replace(arrays::write(&Arrays::default()), "The list is back to the built-in arrays.");
        }),
    ];
    super::frame(
        app,
        Page::Arrays.name(),
        LEAD.to_owned(),
        vec![live(editor), group("buttons", buttons)],
    )
}
