use icondata_lu::LuX;
use leptos::{ev::SubmitEvent, html, prelude::*};

use super::buttons::Buttons;
use crate::{
    app::{App, SessionSignal, components::controls::Tool},
    play::{Face, Mood, Outcome, Part, Pool, Roll},
    session::{Action, PlayAction},
    sheet::Value,
};

/// More dice than this in one pool are left to its total.
const FACES_SHOWN: usize = 24;

/// The last result, or the request for real dice, just above the bar.
#[component]
pub fn ResultPanel() -> impl IntoView {
    let (app, session) = (App::get(), SessionSignal::get());
    let shown = session.memo(|session| session.table()?.shown.clone());
    let asked = session.memo(|session| session.table()?.question.clone());
    let close = move || view! { <Tool icon=LuX label="Close the result" on_press=app.sends(Action::Play(PlayAction::Close)) /> };
    let result = move |(count, outcome): (u32, Outcome)| {
        let Outcome { title, roll, lines, mood, offers } = outcome;
        let class = match mood {
            Mood::Plain => "result",
            Mood::Good => "result good",
            Mood::Bad => "result bad",
        };
        let total = roll.as_ref().map(|roll| {
            let class = if count % 2 == 0 { "total tick" } else { "total tock" };
            view! { <p class=class data-testid="total">{Value::Number(roll.total()).to_string()}</p> }
        });
        view! {
            <section class=class aria-label="Result">
                {total}
                <div class="account" tabindex="0">
                    <h2>{title}</h2>
                    {roll.map(|roll| view! { <Parts roll /> })}
                    <p>{lines.join(" ")}</p>
                </div>
                {close()}
                <div class="moves"><Buttons buttons=offers /></div>
            </section>
        }
    };
    let ask = move |dice| view! { <section class="result" aria-label="Real dice"><RealDice dice />{close()}</section> };
    view! {
        {move || shown.get().map(result)}
        {move || asked.get().map(|question| ask(question.dice))}
    }
}

#[component]
fn Parts(roll: Roll) -> impl IntoView {
    let part = |(position, part): (usize, Part)| {
        let sign = if position > 0 || part.amount < 0 { part.sign() } else { "" };
        let Part { label, amount, dice, faces } = part;
        let face = |&Face { value, counts }: &Face| view! { <span class="face" class:dropped=!counts>{value}</span> };
        let shown = if faces.len() > FACES_SHOWN { &[] } else { &faces[..] };
        let number = shown.is_empty().then(|| amount.abs());
        let dice =
            dice.map(
                |pool| if pool.kept() == 1 { format!("d{}", pool.sides) } else { pool.to_string() },
            );
        let words = Vec::from_iter(dice.into_iter().chain([label])).join(" ");
        view! { <span class="part">{sign}" "{shown.iter().map(face).collect_view()}<b>{number}</b>" "{words}" "</span> }
    };
    view! { <p class="parts">{roll.0.into_iter().enumerate().map(part).collect_view()}</p> }
}

#[component]
fn RealDice(dice: Pool) -> impl IntoView {
    let (app, input) = (App::get(), NodeRef::<html::Input>::new());
    input.on_load(|input| request_animation_frame(move || drop(input.focus())));
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(input) = input.get_untracked()
            && app.try_send(Action::Play(PlayAction::Throw(input.value())))
        {
            input.set_value("");
        }
    };
    view! {
        <form class="account" on:submit=enter>
            <h2>{dice.instruction()}</h2>
            <div class="moves">
                <input node_ref=input type="text" inputmode=(dice.kept() == 1 || dice.kept() == dice.count).then_some("numeric") aria-label="What the dice show" autocomplete="off" />
                <button class="move">"Enter"</button>
            </div>
        </form>
    }
}
