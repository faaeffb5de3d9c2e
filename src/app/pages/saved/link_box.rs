use leptos::prelude::*;

use crate::{
    app::{
        App,
        components::controls::{Labelled, OnText, Section, TextBox, Typing},
    },
    session::Action,
};

const LABEL: &str = "Paste a link";

/// For the installed app, which has no address bar.
#[component]
pub fn LinkBox() -> impl IntoView {
    let app = App::get();
    let on_text: OnText = Callback::new(move |(typing, link): (_, String)| {
        typing == Typing::Ongoing
            || link.trim().is_empty()
            || app.is_leaving.get_value()
            || app.try_send(Action::GoToPasted(link))
    });
    view! {
        <Section title="Open a link">
            <Labelled label=LABEL note="Then press Enter.">
                <TextBox label=LABEL text=String::new() on_text />
            </Labelled>
        </Section>
    }
}
