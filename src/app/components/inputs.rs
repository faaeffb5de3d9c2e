//! The native control for each kind of answer.

use std::{ops::RangeInclusive, rc::Rc};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::controls::{button, focus_soon, group, icon, paragraph, span, tool};
use crate::{
    app::view::{View, el},
    sheet::{Choice, Input},
};

/// Takes a value as text. False if it is refused.
pub(in crate::app) type Answer = Rc<dyn Fn(&str) -> bool>;

pub(in crate::app) fn input(label: &str, input: &Input, answer: Answer) -> View {
    match input {
        Input::Prose(text) => editable(
            label,
            text,
            paragraph("prose", if text.is_empty() { "…" } else { text }),
            answer,
        ),
        Input::Line(text) => {
            let line = field("text", label).attr("autocomplete", "off").value(text);
            line.on("change", move |event| _ = answer(&event_target_value(&event)))
        }
        Input::Number { value, range, step } => stepper(label, *value, range, *step, answer),
        Input::Pick { options, chosen } => select(label, options, chosen, answer),
        Input::Order { chosen, others } => order(chosen, others, &answer),
        Input::Some { options, chosen } => toggles(label, options, chosen, &answer),
    }
}

pub(in crate::app) fn field(kind: &str, label: &str) -> View {
    el("input", "").attr("type", kind).label(label)
}

/// Text that becomes a box to type in when it is tapped or tabbed to.
pub(in crate::app) fn editable(label: &str, text: &str, shown: View, answer: Answer) -> View {
    let before = text.to_owned();
    let finish = move |event: Event| {
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        let field: HtmlInputElement = event_target(&event);
        let is_done = match event.key().as_str() {
            "Enter" => !event.shift_key() && !event.is_composing(),
            "Escape" => {
                field.set_value(&before);
                true
            }
            _ => false,
        };
        if is_done {
            event.prevent_default();
            // Leaving the box commits it, and the keyboard keeps its place.
            let _ = field.parent_element().map(|it| it.unchecked_into::<HtmlElement>().focus());
        }
    };
    let kept = text.to_owned();
    let commit = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        if !answer(&field.value()) && field.value().trim().is_empty() {
            field.set_value(&kept);
        }
    };
    let area = el("textarea", "")
        .label(label)
        .attr("rows", "1")
        .state("spellcheck", false)
        .attr("enterkeyhint", "done")
        .value(text);
    let area = area.on("keydown", finish).on("change", commit);
    group("editable", vec![shown, area]).attr("tabindex", "-1")
}

pub(in crate::app) fn search_box(label: &str, words: RwSignal<String>) -> View {
    let search = move |event| words.set(event_target_value(&event));
    field("search", label).attr("placeholder", label).on("input", search)
}

fn stepper(
    label: &str,
    value: i32,
    range: &RangeInclusive<i32>,
    step: i32,
    answer: Answer,
) -> View {
    let (min, max) = (*range.start(), *range.end());
    let stepping = |symbol, verb: &str, target: i32| {
        let (answer, target) = (answer.clone(), target.min(max).max(min));
        tool(symbol, &format!("{verb} {label}"))
            .on_press_if(target != value, move || _ = answer(&target.to_string()))
    };
    let lower = stepping("minus", "Lower", value - step);
    let raise = stepping("plus", "Raise", value + step);
    let commit = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        if !answer(&field.value()) {
            field.set_value(&value.to_string());
        }
    };
    let number = field("number", label).attr("min", &min.to_string()).attr("max", &max.to_string());
    group("stepper", vec![lower, number.value(&value.to_string()).on("change", commit), raise])
}

fn select(label: &str, options: &[Choice], chosen: &str, answer: Answer) -> View {
    let option = |Choice { id, name, .. }: &Choice| el("option", "").attr("value", id).text(name);
    let list = el("select", "").label(label).children(options.iter().map(option).collect());
    let kept = chosen.to_owned();
    let commit = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        if !answer(&field.value()) {
            field.set_value(&kept);
        }
    };
    group("select", vec![list.value(chosen).on("change", commit), icon("down")])
}

/// `control` is a radio button or a checkbox.
pub(in crate::app) fn choice(control: View, name: &str, note: &str) -> View {
    el("label", "choice").child(control).child(span("name", name)).child(span("note", note))
}

fn toggles(label: &str, options: &[Choice], chosen: &[String], answer: &Answer) -> View {
    let toggle = |Choice { id, name, note }: &Choice| {
        let mut result: Vec<&str> =
            chosen.iter().map(String::as_str).filter(|it| it != id).collect();
        let is_on = result.len() < chosen.len();
        result.extend((!is_on).then_some(id.as_str()));
        let (answer, result) = (answer.clone(), result.join(","));
        let control = el("input", "").attr("type", "checkbox").checked(is_on);
        choice(control.on("change", move |_| _ = answer(&result)), name, note)
    };
    group("toggles", options.iter().map(toggle).collect()).attr("role", "group").label(label)
}

/// A list that is put in order with buttons, which suit touch and keyboard alike.
fn order(chosen: &[Choice], others: &[Choice], answer: &Answer) -> View {
    let ids: Vec<_> = chosen.iter().map(|choice| choice.id.as_str()).collect();
    // After a press the focus follows the entry, to the button named by `then`.
    let act = |button: View, id: &str, [role, then]: [&str; 2], result: Vec<&str>| {
        let (answer, next, text) = (answer.clone(), format!("{then}-{id}"), result.join(","));
        button.attr("id", &format!("{role}-{id}")).on_press_if(result != ids, move || {
            answer(&text);
            focus_soon(&next);
        })
    };
    let entry = |(position, Choice { id, name, .. }): (usize, &Choice)| {
        let [mut earlier, mut later, mut without] = [ids.clone(), ids.clone(), ids.clone()];
        earlier.swap(position, position.saturating_sub(1));
        later.swap(position, (position + 1).min(ids.len() - 1));
        without.remove(position);
        el("li", "").children(vec![
            el("span", "").text(name),
            act(tool("up", &format!("Move {name} up")), id, ["up", "up"], earlier),
            act(tool("down", &format!("Move {name} down")), id, ["down", "down"], later),
            act(tool("close", &format!("Remove {name}")), id, ["remove", "add"], without),
        ])
    };
    let addition = |Choice { id, name, .. }: &Choice| {
        let add = button("chip", "plus", name).label(&format!("Add {name}"));
        act(add, id, ["add", "remove"], [&ids[..], &[id]].concat())
    };
    let entries = el("ol", "").children(chosen.iter().enumerate().map(entry).collect());
    group("order", vec![entries, group("chips", others.iter().map(addition).collect())])
}
