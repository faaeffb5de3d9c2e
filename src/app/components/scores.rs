//! The scores and the vital numbers.

use leptos::prelude::*;

use super::{
    controls::{bare_button, fold, group, note, span, status},
    question::{question, tools},
};
use crate::{
    app::{
        state::App,
        view::{View, el, live},
    },
    base::dice::FourD6,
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

pub(in crate::app) fn scores(app: App) -> View {
    let picked = RwSignal::new(None::<usize>);
    let mut settling = [Settling::default(); 9];
    live(move || {
        let scores = &app.sheet.read().scores;
        for (score, last) in scores.tiles.iter().zip(&mut settling) {
            if last.value != score.value {
                *last = Settling { value: score.value, phase: !last.phase };
                // A score that was picked to be swapped may no longer be there.
                *picked.write_untracked() = None;
            }
        }
        let caption = match picked.get().and_then(|position| scores.tiles.get(position)) {
            Some(score) => format!("Swap {} with which?", score.label),
            None if scores.swappable > 0 => format!("{} · tap two to swap", scores.caption),
            None => scores.caption.clone(),
        };
        let tile = |(position, (score, last)): (usize, (&Score, Settling))| {
            let is_swappable = position < scores.swappable;
            let tile =
                if is_swappable { swappable(app, picked, position) } else { el("div", "tile") };
            tile.children(tile_content(score, if last.phase { "value tick" } else { "value tock" }))
        };
        let heading = vec![
            el("h2", "").text(scores.title),
            status("note", &caption),
            tools(app, Part::Scores, scores.title),
        ];
        let tiles = scores.tiles.iter().zip(settling).enumerate().map(tile).collect();
        let parts = vec![group("heading", heading), group("tiles", tiles)];
        el("section", "scores").label(scores.title).children(parts)
    })
}

fn swappable(app: App, picked: RwSignal<Option<usize>>, position: usize) -> View {
    let tap = move || match picked.get_untracked() {
        None => picked.set(Some(position)),
        Some(first) => {
            picked.set(None);
            if first != position {
                app.edit(Field::Swap(first, position), "");
            }
        }
    };
    bare_button("tile").state("aria-pressed", picked.get() == Some(position)).on_press(tap)
}

fn tile_content(score: &Score, value_class: &str) -> Vec<View> {
    let label = el("abbr", if score.key { "label key" } else { "label" }).attr("title", score.name);
    vec![
        label.text(&format!("{} ", score.label)),
        span(value_class, &score.value.to_string().replace('-', "−")),
        span("aside", &score.aside),
        el("span", "dice").children(score.dice.map(dice).unwrap_or_default()),
        span("workings", &score.workings),
    ]
}

fn dice(roll: FourD6) -> Vec<View> {
    let die = |(position, face): (usize, i32)| match position == roll.dropped() {
        true => el("s", "").text(&face.to_string()).child(span("unseen", " dropped")),
        false => span("", &face.to_string()),
    };
    roll.faces().into_iter().enumerate().map(die).collect()
}

/// Each explains itself when it is tapped.
pub(in crate::app) fn vitals(app: App) -> View {
    let explained = RwSignal::new(None::<usize>);
    let vital = move |(position, Vital { label, value, .. }): (usize, &Vital)| {
        let is_open = explained.get() == Some(position);
        bare_button("vital")
            .state("aria-expanded", is_open)
            .children(vec![span("value", value), span("label", label)])
            .on_press(move || explained.set((!is_open).then_some(position)))
    };
    live(move || {
        let vitals = &app.sheet.read().vitals;
        let help = explained.get().and_then(|position| vitals.get(position));
        let row = group("vitals", vitals.iter().enumerate().map(vital).collect());
        group("", vec![row, status("help", help.map_or("", |vital| &vital.help))])
    })
}

pub(in crate::app) fn adjustments(app: App) -> View {
    let scores = &app.sheet.read().scores;
    let questions = scores.adjustments.iter().filter(|_| app.is_loaded.get());
    let questions = questions.map(|asked| question(app, asked)).collect();
    let summary = format!("Adjust {}", scores.title.to_ascii_lowercase());
    let content = vec![note(&scores.adjustments_note), group("steppers", questions)];
    group("adjustments", vec![fold(&summary, content)])
}
