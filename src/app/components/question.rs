//! One decision: its label, its control, and its lock and reroll.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    controls::{Button, group, note, paragraph},
    inputs::{Answer, input},
};
use crate::{
    app::state::App,
    parts::{Field, Part},
    sheet::{Input, Question},
};

pub(in crate::app) fn answer(app: App, field: Field) -> Answer {
    Arc::new(move |text| app.edit(field, text))
}

pub(in crate::app) fn question(app: App, asked: Question) -> AnyView {
    let tools = match asked.field {
        Field::Part(part) => Some(tools(app, part, &asked.label)),
        _ => None,
    };
    row(asked.label, asked.input, answer(app, asked.field), asked.note, tools)
}

pub(in crate::app) fn row(
    label: String,
    control: Input,
    answer: Answer,
    remark: String,
    tools: Option<AnyView>,
) -> AnyView {
    let class = match control {
        Input::Order { .. } => "question wide",
        Input::Number { .. } | Input::Pick { .. } if tools.is_none() => "question compact",
        _ => "question",
    };
    let parts = [paragraph("label", label.clone()), input(label, control, answer)];
    group(class, parts.into_iter().chain(tools).chain([note(remark)]).collect())
}

/// The lock and the reroll that sit on a part.
pub(in crate::app) fn tools(app: App, part: Part, label: &str) -> AnyView {
    let label = label.to_ascii_lowercase();
    let (locked, held) = app.bench.with(|bench| (bench.locks().has(part), bench.held().has(part)));
    let lock = match (locked, held) {
        (false, true) => Button {
            class: "tool held",
            ..Button::icon("locked", format!("Lock {label} (kept for now with the locked scores)"))
        },
        _ => Button::icon(if locked { "locked" } else { "unlocked" }, format!("Lock {label}")),
    };
    group(
        "tools",
        vec![
            Button::icon("reroll", format!("Reroll {label}")).on_press(move || app.reroll(part)),
            Button { pressed: Some(locked), ..lock }.on_press(move || app.toggle_lock(part)),
        ],
    )
}
