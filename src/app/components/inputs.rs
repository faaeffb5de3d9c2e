//! The native control for each kind of answer.

use std::{ops::RangeInclusive, sync::Arc};

use leptos::{
    ev::{Event, KeyboardEvent},
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use super::controls::{Button, focus_soon, group, icon, paragraph};
use crate::sheet::{Choice, Input};

/// Takes a value as text. False if it is refused.
pub(in crate::app) type Answer = Arc<dyn Fn(&str) -> bool + Send + Sync>;

pub(in crate::app) fn input(label: String, input: Input, answer: Answer) -> AnyView {
    match input {
        Input::Prose(text) => {
            let shown =
                paragraph("prose", if text.is_empty() { "…".to_owned() } else { text.clone() });
            editable(label, text, shown, answer)
        }
        Input::Line(text) => line(label, text, answer),
        Input::Number { value, range, step } => stepper(label, value, range, step, answer),
        Input::Pick { options, chosen } => select(label, options, &chosen, answer),
        Input::Order { chosen, others } => order(&chosen, others, &answer),
    }
}

/// Text that becomes a box to type in when it is tapped or tabbed to.
pub(in crate::app) fn editable(
    label: String,
    text: String,
    shown: AnyView,
    answer: Answer,
) -> AnyView {
    let before = text.clone();
    let finish = move |event: KeyboardEvent| {
        let is_done = match event.key().as_str() {
            "Enter" => !event.shift_key() && !event.is_composing(),
            "Escape" => {
                event_target::<HtmlInputElement>(&event).set_value(&before);
                true
            }
            _ => false,
        };
        if is_done {
            event.prevent_default();
            // Leaving the box commits it, and the keyboard keeps its place.
            let frame = event_target::<HtmlElement>(&event).parent_element();
            let _ = frame.map(|frame| frame.unchecked_into::<HtmlElement>().focus());
        }
    };
    let kept = text.clone();
    let commit = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        if !answer(&field.value()) && field.value().trim().is_empty() {
            field.set_value(&kept);
        }
    };
    view! {
        <div class="editable" tabindex="-1">
            {shown}
            <textarea
                rows="1"
                aria-label=label
                spellcheck="false"
                enterkeyhint="done"
                prop:value=text
                on:keydown=finish
                on:change=commit
            />
        </div>
    }
    .into_any()
}

fn line(label: String, text: String, answer: Answer) -> AnyView {
    let commit = move |event: Event| {
        answer(&event_target_value(&event));
    };
    view! { <input type="text" aria-label=label autocomplete="off" prop:value=text on:change=commit /> }.into_any()
}

pub(in crate::app) fn search_box(label: &'static str, words: RwSignal<String>) -> AnyView {
    let search = move |event: Event| words.set(event_target_value(&event));
    view! { <input type="search" aria-label=label placeholder=label on:input=search /> }.into_any()
}

fn stepper(
    label: String,
    value: i32,
    range: RangeInclusive<i32>,
    step: i32,
    answer: Answer,
) -> AnyView {
    let (min, max) = range.into_inner();
    let button = |symbol, verb: &str, target: i32| {
        let (answer, target) = (answer.clone(), target.clamp(min, max));
        Button { idle: target == value, ..Button::icon(symbol, format!("{verb} {label}")) }
            .on_press(move || {
                answer(&target.to_string());
            })
    };
    let (lower, raise) =
        (button("minus", "Lower", value - step), button("plus", "Raise", value + step));
    let commit = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        if !answer(&field.value()) {
            field.set_value(&value.to_string());
        }
    };
    view! {
        <div class="stepper">
            {lower}
            <input type="number" aria-label=label min=min max=max prop:value=value.to_string() on:change=commit />
            {raise}
        </div>
    }
    .into_any()
}

fn select(label: String, options: Vec<Choice>, chosen: &str, answer: Answer) -> AnyView {
    let option = |Choice { id, name, .. }| view! { <option prop:selected=id == chosen value=id.clone()>{name}</option> };
    let commit = move |event: Event| {
        answer(&event_target_value(&event));
    };
    view! {
        <div class="select">
            <select aria-label=label on:change=commit>{options.into_iter().map(option).collect_view()}</select>
            {icon("down")}
        </div>
    }
    .into_any()
}

/// A list that is put in order with buttons, which suit touch and keyboard alike.
fn order(chosen: &[Choice], others: Vec<Choice>, answer: &Answer) -> AnyView {
    let ids: Vec<_> = chosen.iter().map(|choice| choice.id.clone()).collect();
    // After a press the focus follows the entry, to the button named by `then`.
    let button = |button: Button, id: &str, [role, then]: [&str; 2], result: Vec<String>| {
        let (answer, next) = (answer.clone(), format!("{then}-{id}"));
        Button { id: Some(format!("{role}-{id}")), idle: result == ids, ..button }.on_press(
            move || {
                answer(&result.join(","));
                focus_soon(next.clone());
            },
        )
    };
    let entry = |(position, Choice { id, name, .. }): (usize, &Choice)| {
        let changed = |change: &dyn Fn(&mut Vec<String>)| {
            let mut ids = ids.clone();
            change(&mut ids);
            ids
        };
        let earlier = changed(&|ids| ids.swap(position, position.saturating_sub(1)));
        let later = changed(&|ids| ids.swap(position, (position + 1).min(chosen.len() - 1)));
        let without = changed(&|ids| drop(ids.remove(position)));
        view! {
            <li>
                <span>{name.clone()}</span>
                {button(Button::icon("up", format!("Move {name} up")), id, ["up", "up"], earlier)}
                {button(Button::icon("down", format!("Move {name} down")), id, ["down", "down"], later)}
                {button(Button::icon("close", format!("Remove {name}")), id, ["remove", "add"], without)}
            </li>
        }
    };
    let addition = |Choice { id, name, .. }| {
        let add = Button {
            label: Some(format!("Add {name}")),
            ..Button::text("chip", &name).with_icon("plus")
        };
        button(add, &id, ["add", "remove"], [ids.clone(), vec![id.clone()]].concat())
    };
    view! {
        <div class="order">
            <ol>{chosen.iter().enumerate().map(entry).collect_view()}</ol>
            {group("chips", others.into_iter().map(addition).collect())}
        </div>
    }
    .into_any()
}
