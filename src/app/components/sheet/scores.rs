use leptos::prelude::*;

use super::{part_tools::PartTools, score_tile::ScoreTile};
use crate::{
    app::{App, components::controls::aria},
    session::Action,
    sheet::{self, Edit},
};

/// The scores, of which the user can tap two to swap them.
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
    Effect::watch(move || phases.track(), move |_, _, _| picked.set(None), false);
    let tap = move |position| {
        let first = picked.get_untracked();
        picked.set(first.is_none().then_some(position));
        if let Some(first) = first.filter(|&first| first != position) {
            app.send(Action::Edit(Edit::Swap(first, position)));
        }
    };

    move || {
        let sheet::Scores { part, title, caption, tiles, swappable } = app.outline.get().scores;
        let picked = picked.get();
        let caption = match picked.and_then(|position| tiles.get(position)) {
            Some(score) => format!("Swap {} with which?", score.label),
            None if swappable > 0 => format!("{caption} · tap two to swap"),
            None => caption,
        };
        let tile = |(position, (score, (_, phase)))| {
            let content = view! { <ScoreTile score phase /> };
            if position >= swappable {
                return view! { <div class="tile">{content}</div> }.into_any();
            }
            view! {
                <button
                    type="button"
                    class="tile"
                    aria-pressed=aria(picked == Some(position))
                    on:click=move |_| tap(position)
                >
                    {content}
                </button>
            }
            .into_any()
        };
        let tiles = tiles.into_iter().zip(phases.get()).enumerate().map(tile).collect_view();
        view! {
            <section class="scores" aria-label=title>
                <div class="heading">
                    <h2>{title}</h2>
                    <p class="note" aria-live="polite">{caption}</p>
                    <PartTools part label=title />
                </div>
                <div class="tiles">{tiles}</div>
            </section>
        }
    }
}
