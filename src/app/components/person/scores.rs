use leptos::prelude::*;

use super::{part_tools::PartTools, score_tile::ScoreTile};
use crate::{
    app::{
        App,
        components::controls::{EditToggle, aria},
    },
    session::Action,
    sheet::{self, Edit},
};

/// The scores. A tap explains one, and while they are being edited two taps swap two.
#[component]
pub fn Scores() -> impl IntoView {
    let app = App::get();
    // Each value with a flag that flips when it changes, which plays its animation again.
    let phases = Memo::new(move |earlier: Option<&Vec<(i32, bool)>>| {
        let phase = |(position, score): (usize, &sheet::Score)| {
            let earlier = earlier.and_then(|earlier| earlier.get(position));
            (score.value, earlier.is_some_and(|&(value, phase)| phase != (value != score.value)))
        };
        app.outline.read().scores.tiles.iter().enumerate().map(phase).collect()
    });
    let picked = RwSignal::new(None::<usize>);
    // A score that was picked to be swapped may no longer be there.
    Effect::watch(
        move || (phases.get(), app.is_editing_scores.get()),
        move |_, _, _| picked.set(None),
        false,
    );
    let pick = move |position| {
        let first = picked.get_untracked();
        picked.set(first.is_none().then_some(position));
        if let Some(first) = first.filter(|&first| first != position) {
            app.send(Action::Edit(Edit::Swap(first, position)));
        }
    };

    move || {
        let sheet::Scores { part, title, caption, tiles, swappable } = app.outline.get().scores;
        let (picked, is_editing) = (picked.get(), app.is_editing_scores.get());
        let swappable = if is_editing { swappable } else { 0 };
        let caption = match picked.and_then(|position| tiles.get(position)) {
            Some(score) => format!("Swap {} with which?", score.label),
            None if swappable > 0 => "Tap two to swap them".to_owned(),
            None => caption,
        };
        let tile = |(position, (score, (_, phase))): (usize, (sheet::Score, _))| {
            let explain =
                Action::Explain { workings: score.in_words(), text: score.name.to_owned() };
            let swaps = position < swappable;
            view! {
                <button
                    type="button"
                    class="tile"
                    aria-pressed=swaps.then(|| aria(picked == Some(position)))
                    on:click=move |_| if swaps { pick(position) } else { app.send(explain.clone()) }
                >
                    <ScoreTile score phase />
                </button>
            }
        };
        let tiles = tiles.into_iter().zip(phases.get()).enumerate().map(tile).collect_view();
        view! {
            <section class="scores" aria-label=title>
                <div class="heading">
                    <h2>{title}</h2>
                    <p class="note" aria-live="polite">{caption}</p>
                    <EditToggle title is_editing on_press=move || app.is_editing_scores.set(!is_editing) />
                    <PartTools part label=title />
                </div>
                <div class="tiles">{tiles}</div>
            </section>
        }
    }
}
