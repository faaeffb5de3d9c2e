use leptos::prelude::*;

use super::{
    buttons::{Buttons, FieldView, TextField},
    make,
};
use crate::{
    app::{
        App,
        components::controls::{self, Fold, Labelled, Note, Typing, aria},
    },
    play::{Block, Figure, Row, Stepper, Toggle},
    session::Action,
};

#[component]
pub fn Blocks(blocks: Vec<Block>) -> impl IntoView {
    blocks.into_iter().map(draw).collect::<Vec<_>>()
}

fn draw(block: Block) -> AnyView {
    match block {
        Block::Heading(text) => view! { <h3>{text}</h3> }.into_any(),
        Block::Note(text) => view! { <Note text /> }.into_any(),
        Block::FirstGame(text) => view! { <p class="coach">{text}</p> }.into_any(),
        Block::Row(row) => view! { <RowView row /> }.into_any(),
        Block::Figures(figures) => {
            let figure = |figure| view! { <FigureView figure class="figure" /> };
            view! { <div class="figures">{figures.into_iter().map(figure).collect_view()}</div> }
                .into_any()
        }
        Block::Stepper(Stepper { label, note, value, range, action }) => {
            let app = App::get();
            let on_text = Callback::new(move |(typing, text)| {
                typing == Typing::Ongoing || app.try_send(make(action.clone(), Some(text)))
            });
            let name = label.clone();
            view! {
                <Labelled class="question compact" label note>
                    <controls::Stepper label=name value range on_text />
                </Labelled>
            }
            .into_any()
        }
        Block::Toggles(toggles) => view! { <Toggles toggles /> }.into_any(),
        Block::Fold(summary, blocks) => view! { <Fold summary><Blocks blocks /></Fold> }.into_any(),
    }
}

/// A tap on its name gives the whole of its text, and explains the terms in it.
#[component]
pub fn RowView(row: Row) -> impl IntoView {
    let Row { name, detail, text, field: label, buttons } = row;
    let (app, field) = (App::get(), label.map(|_| TextField::default()));
    let explain = Action::Explain {
        workings: format!("{name}: {}", if text.is_empty() { &detail } else { &text }),
        text: format!("{name}. {detail}. {text}"),
    };
    let default = buttons.first().cloned();
    let input = field
        .zip(label)
        .map(|(field, label)| view! { <FieldView field label example=None default /> });
    view! {
        <div class="row">
            <button type="button" class="words" on:click=move |_| app.send(explain.clone())>
                <span class="name">{name.clone()}</span>
                " "
                <span class="detail">{detail}</span>
            </button>
            <div class="moves">{input}<Buttons buttons field of=name /></div>
            <Note text />
        </div>
    }
}

#[component]
pub fn FigureView(figure: Figure, class: &'static str) -> impl IntoView {
    let (app, Figure { label, value, aside, strong, action }) = (App::get(), figure);
    view! {
        <button type="button" class=format!("{class}{}", if strong { " strong" } else { "" }) on:click=move |_| app.send(make(action.clone(), None))>
            <span class="name">{label}</span>
            " "
            <span class="value">{value}</span>
            " "
            <span class="note">{aside}</span>
        </button>
    }
}

#[component]
pub fn Toggles(toggles: Vec<Toggle>) -> impl IntoView {
    let app = App::get();
    let toggle = move |Toggle { name, is_on, action }| {
        view! {
            <button type="button" class="switch" aria-pressed=aria(is_on) on:click=move |_| app.send(make(action.clone(), None))>
                <span>{name}</span>
            </button>
        }
    };
    view! { <div class="switches">{toggles.into_iter().map(toggle).collect_view()}</div> }
}
