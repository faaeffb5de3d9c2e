//! The scores and the vital numbers.

use leptos::prelude::*;

use super::{
    controls::{fold, group, live, note, state},
    question::{question, tools},
};
use crate::{
    app::state::App,
    dice::FourD6,
    parts::{Field, Part},
    sheet::{Score, Vital},
};

/// Remembers a number, to tell when it changes.
#[derive(Clone, Copy, Default)]
struct Settling {
    value: i32,
    /// Flips with each change. The styles play the same animation under two names.
    phase: bool,
}

pub(in crate::app) fn scores(app: App) -> AnyView {
    let picked = RwSignal::new(None);
    let mut drawn = None;
    let mut settling = Vec::<Settling>::new();
    let content = move || {
        let scores = app.sheet.read().scores.clone();
        if drawn.replace(scores.tiles.clone()).is_some_and(|drawn| drawn != scores.tiles) {
            // A score that was picked to be swapped is no longer there.
            *picked.write_untracked() = None;
        }
        settling.resize(scores.tiles.len(), Settling::default());
        let caption = match picked.get().and_then(|position: usize| scores.tiles.get(position)) {
            Some(score) => format!("Swap {} with which?", score.label),
            None if scores.swappable => format!("{} · tap two to swap", scores.caption),
            None => scores.caption,
        };
        let tiles = scores.tiles.into_iter().zip(&mut settling).enumerate().map(
            |(position, (score, last))| {
                *last = Settling {
                    value: score.value,
                    phase: last.phase ^ (last.value != score.value),
                };
                let class = if last.phase { "value tick" } else { "value tock" };
                let content = tile_content(&score, class);
                if scores.swappable {
                    swappable(app, picked, position, content)
                } else {
                    group("tile", content)
                }
            },
        );
        view! {
            <section class="scores" aria-label=scores.title>
                <div class="heading">
                    <h2>{scores.title}</h2>
                    <p class="note" aria-live="polite">{caption}</p>
                    {tools(app, Part::Scores, scores.title)}
                </div>
                {group("tiles", tiles.collect())}
            </section>
        }
        .into_any()
    };
    live(content)
}

fn swappable(
    app: App,
    picked: RwSignal<Option<usize>>,
    position: usize,
    content: Vec<AnyView>,
) -> AnyView {
    let tap = move |_| match picked.get_untracked() {
        None => picked.set(Some(position)),
        Some(first) => {
            picked.set(None);
            if first != position {
                app.edit(Field::Swap(first, position), "");
            }
        }
    };
    let pressed = state(picked.get() == Some(position));
    view! { <button type="button" class="tile" aria-pressed=pressed on:click=tap>{content}</button> }.into_any()
}

fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}" "</span> }.into_any()
}

fn tile_content(score: &Score, value_class: &'static str) -> Vec<AnyView> {
    let label_class = if score.key { "label key" } else { "label" };
    vec![
        view! { <abbr class=label_class title=score.name>{score.label}" "</abbr> }.into_any(),
        span(value_class, score.value.to_string().replace('-', "−")),
        span("aside", score.aside.clone()),
        view! { <span class="dice">{score.dice.map(dice)}</span> }.into_any(),
        span("workings", score.workings.clone()),
    ]
}

fn dice(roll: FourD6) -> Vec<AnyView> {
    let die = |(position, face): (usize, i32)| match position == roll.dropped() {
        true => view! { <s>{face}<span class="unseen">" dropped "</span></s> }.into_any(),
        false => span("", face.to_string()),
    };
    roll.faces().into_iter().enumerate().map(die).collect()
}

/// Each explains itself when it is tapped.
pub(in crate::app) fn vitals(app: App) -> AnyView {
    let explained = RwSignal::new(None);
    let vital = move |Vital { label, value, .. }: Vital| {
        let is_open = explained.get() == Some(label);
        let toggle = move |_| explained.set((!is_open).then_some(label));
        view! {
            <button type="button" class="vital" aria-expanded=state(is_open) on:click=toggle>
                {span("value", value)}{span("label", label.to_owned())}
            </button>
        }
        .into_any()
    };
    let content = move || {
        let vitals = app.sheet.read().vitals.clone();
        let help =
            vitals.iter().find(|it| Some(it.label) == explained.get()).map(|it| it.help.clone());
        view! {
            {group("vitals", vitals.into_iter().map(vital).collect())}
            <p class="help" aria-live="polite">{help}</p>
        }
        .into_any()
    };
    live(content)
}

pub(in crate::app) fn adjustments(app: App) -> AnyView {
    let content = move || {
        let scores = app.sheet.read().scores.clone();
        let questions = scores.adjustments.into_iter().map(|asked| question(app, asked)).collect();
        let summary = format!("Adjust {}", scores.title.to_ascii_lowercase());
        fold(summary, vec![note(scores.adjustments_note), group("steppers", questions)])
    };
    group("adjustments", vec![live(content)])
}
