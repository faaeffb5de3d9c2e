use leptos::{ev::KeyboardEvent, html, prelude::*};

use super::make;
use crate::{
    app::{
        App,
        browser::{is_enter, leave_the_box},
    },
    play::Button,
};

/// The box whose text goes with whichever of its buttons is pressed.
#[derive(Clone, Copy, Default)]
pub struct TextField(NodeRef<html::Input>);

impl TextField {
    /// Sends `button`'s move. Text that is refused stays, to be mended.
    fn submit(self, app: App, button: &Button) {
        let input = self.0.try_get_untracked().flatten();
        let text = input.as_ref().map(|input| input.value());
        if app.try_send(make(button.action.clone(), text)) {
            input.inspect(|input| input.set_value(""));
            // The keyboard would cover the result.
            leave_the_box();
        }
    }
}

#[component]
pub fn FieldView(
    field: TextField,
    label: &'static str,
    /// What it shows while empty, where it takes more than a number.
    example: Option<&'static str>,
    /// What Enter presses.
    default: Option<Button>,
) -> impl IntoView {
    let app = App::get();
    let enter = move |event: KeyboardEvent| {
        if let Some(button) = default.as_ref().filter(|_| is_enter(&event)) {
            field.submit(app, button);
        }
    };
    view! {
        <input
            node_ref=field.0
            type=if example.is_some() { "text" } else { "number" }
            inputmode=example.is_none().then_some("numeric")
            min=example.is_none().then_some("0")
            aria-label=label
            placeholder=example.unwrap_or(label)
            autocomplete="off"
            autocapitalize="none"
            on:keydown=enter
        />
    }
}

#[component]
pub fn Buttons(
    buttons: Vec<Button>,
    #[prop(optional_no_strip)] field: Option<TextField>,
    /// What they belong to, which tells them from others with the same words.
    #[prop(optional, into)]
    of: String,
) -> impl IntoView {
    let app = App::get();
    let draw = move |button: Button| {
        let Button { label, caption, is_enabled, .. } = button.clone();
        let name = (!of.is_empty()).then(|| format!("{of}: {}", button.name()));
        let press = move |_| match field {
            _ if !is_enabled => {}
            Some(field) => field.submit(app, &button),
            None => app.send(make(button.action.clone(), None)),
        };
        view! {
            <button type="button" class="move" aria-label=name aria-disabled=(!is_enabled).then_some("true") on:click=press>
                {label}" "<small>{caption}</small>
            </button>
        }
    };
    buttons.into_iter().map(draw).collect_view()
}
