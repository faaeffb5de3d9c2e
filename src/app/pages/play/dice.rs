use leptos::{ev::SubmitEvent, html, prelude::*};

use super::make;
use crate::{
    app::{
        App, SessionSignal,
        browser::leave_the_box,
        components::{
            controls::{Note, Section},
            shell::PreferenceBox,
        },
    },
    format::play::LogEntry,
    play::Move,
    session::Preference,
};

const DICE: [&str; 7] = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

/// The tray, and the log.
#[component]
pub fn DiceCards() -> impl IntoView {
    let (app, input) = (App::get(), NodeRef::<html::Input>::new());
    // The text stays, for the next time.
    let throw = move |event: SubmitEvent| {
        event.prevent_default();
        if app.try_send(make(Move::Dice, input.get_untracked().map(|input| input.value()))) {
            leave_the_box();
        }
    };
    let die = move |die: &'static str| {
        view! { <button type="button" class="move" on:click=move |_| app.send(make(Move::Dice, Some(die.to_owned())))>{die}</button> }
    };
    let log = SessionSignal::get()
        .memo(|session| session.table().map(|table| table.record.log.clone()).unwrap_or_default());
    view! {
        <Section title="Dice tray">
            <div class="moves tray">{DICE.map(die)}</div>
            <form class="moves" on:submit=throw>
                <input node_ref=input type="text" aria-label="Dice to throw" placeholder="2d6+3, or 4d6kh3" autocomplete="off" autocapitalize="none" />
                <button class="move">"Throw"</button>
            </form>
            <PreferenceBox preference=Preference::RealDice name="I roll real dice" note="Each roll asks what they show, and adds the rest." />
        </Section>
        <Section title="Log">
            <Show when=move || log.read().is_empty()><Note text="Every roll and change is listed here, newest first." /></Show>
            <ol class="log">
                <For
                    each=move || log.get().into_iter().rev()
                    key=|entry| entry.id.clone()
                    children=|LogEntry { headline, details, .. }| view! { <li><b>{headline}</b>" "<span class="note">{details}</span></li> }
                />
            </ol>
        </Section>
    }
}
