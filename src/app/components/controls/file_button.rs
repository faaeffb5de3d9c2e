use icondata_lu::LuFileUp;
use leptos::{prelude::*, task::spawn_local};

use super::Icon;
use crate::{
    app::{App, browser::files},
    session::{Action, Tone},
};

/// Lets the user pick a text file, and passes on what it says.
#[component]
pub fn FileButton(
    text: &'static str,
    max_bytes: usize,
    on_read: Callback<String>,
) -> impl IntoView {
    let app = App::get();
    let read = move |event| {
        let Some(file) = files::picked(&event) else { return };
        spawn_local(async move {
            match files::read(&file, max_bytes).await {
                Ok(text) => _ = on_read.try_run(text),
                Err(error) => app.send(Action::Say(Tone::Fault, error.to_string())),
            }
        });
    };
    view! {
        <label class="plain">
            <Icon icon=LuFileUp />
            {text}
            <input type="file" class="unseen" on:change=read />
        </label>
    }
}
