//! One decision: its label, its control, and its lock and reroll.

use std::rc::Rc;

use leptos::prelude::*;

use super::{
    controls::{group, note, paragraph, tool},
    inputs::{Answer, input},
};
use crate::{
    app::{state::App, view::View},
    parts::{Field, Part},
    sheet::{Input, Question},
};

pub(in crate::app) fn answer(app: App, field: Field) -> Answer {
    Rc::new(move |text| app.edit(field, text))
}

// Out of line, so that it stays in the piece of the app that loads later.
#[inline(never)]
pub(in crate::app) fn question(app: App, asked: &Question) -> View {
    let tools = match asked.field {
        Field::Part(part) => Some(tools(app, part, &asked.label)),
        _ => None,
    };
    row(&asked.label, &asked.input, answer(app, asked.field), &asked.note, tools)
}

pub(in crate::app) fn row(
    label: &str,
    control: &Input,
    answer: Answer,
    remark: &str,
    tools: Option<View>,
) -> View {
    let class = match control {
        Input::Order { .. } | Input::Some { .. } => "question wide",
        Input::Number { .. } | Input::Pick { .. } if tools.is_none() => "question compact",
        _ => "question",
    };
    let control = input(label, control, answer);
    group(class, vec![paragraph("label", label), control, tools.unwrap_or_default(), note(remark)])
}

pub(in crate::app) fn lock(app: App, part: Part, label: &str) -> View {
    let (locked, held) = app.bench.with(|bench| (bench.locks().has(part), bench.held().has(part)));
    let why = if held && !locked { " (kept for now by another lock)" } else { "" };
    tool(if held { "locked" } else { "unlocked" }, &format!("{label}{why}"))
        .attr_if(held, "data-held", "")
        .state("aria-pressed", locked)
        .on_press(move || app.toggle_lock(part))
}

/// The lock and the reroll that sit on a part.
pub(in crate::app) fn tools(app: App, part: Part, label: &str) -> View {
    let label = label.to_ascii_lowercase();
    let reroll = tool("reroll", &format!("Reroll {label}")).on_press(move || app.reroll(part));
    group("tools", vec![reroll, lock(app, part, &format!("Lock {label}"))])
}
