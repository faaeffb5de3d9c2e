//! A card of a sheet: questions, facts and ideas.

use leptos::prelude::*;

use super::{
    controls::{fold, group, icon, note, paragraph, state},
    question::question,
};
use crate::{
    app::state::App,
    sheet::{Card, Fact, Idea},
};

/// How many ideas show before the rest are asked for.
const FIRST_IDEAS: usize = 4;

pub(in crate::app) fn card(app: App, card: Card) -> AnyView {
    let count = card.ideas.len();
    let mut ideas: Vec<_> = card.ideas.into_iter().map(|it| idea(app, it)).collect();
    if count > FIRST_IDEAS {
        let rest = ideas.split_off(FIRST_IDEAS);
        ideas.push(fold(format!("All {count}, in order"), rest));
    }
    let questions = card.questions.into_iter().map(|asked| question(app, asked)).collect();
    let facts = card.facts.into_iter().map(fact).collect();
    section(
        card.title,
        vec![group("", questions), group("facts", facts), group("ideas", ideas), note(card.note)],
    )
}

pub(in crate::app) fn section(title: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <section class="card" aria-label=title><h2>{title}</h2>{children}</section> }.into_any()
}

fn fact(fact: Fact) -> AnyView {
    group("fact", vec![paragraph("label", fact.label.to_owned()), paragraph("", fact.value)])
}

fn idea(app: App, Idea { field, option, taken }: Idea) -> AnyView {
    let take = move |_| {
        app.edit(field, &option.id);
    };
    view! {
        <button type="button" class="idea" aria-pressed=state(taken) on:click=take>
            <b>{option.name}</b>" "<span>{option.note}</span>{icon("check")}
        </button>
    }
    .into_any()
}
