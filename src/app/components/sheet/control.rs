use leptos::prelude::*;

use super::order::Order;
use crate::{
    app::{
        App,
        components::controls::{
            Checkbox, Editable, OnText, Select, SelectOption, Stepper, TextBox, Typing,
        },
    },
    session::{Action, Field, GroupAction, Tone},
    sheet::{Choice, Edit, Input, Reader},
};

/// What a control's edits are for.
#[derive(Clone, Copy, Default)]
pub enum Target {
    #[default]
    Sheet,
    Options,
    Group,
}

impl Target {
    pub fn action(self, edit: Edit) -> Action {
        match self {
            Self::Sheet => Action::Edit(edit),
            Self::Options => Action::SetOption(edit),
            Self::Group => Action::Group(GroupAction::Edit(edit)),
        }
    }

    fn on_text(self, app: App, reader: Reader) -> OnText {
        match self {
            Self::Sheet => app.types_into(Field::Sheet(reader)),
            Self::Options => app.types_into(Field::Option(reader)),
            Self::Group => Callback::new(move |(typing, text): (Typing, String)| {
                let refusal = |error| Action::Say(Tone::Fault, format!("{error}"));
                typing == Typing::Ongoing
                    || app
                        .try_send(reader.read(&text).map_or_else(refusal, |edit| self.action(edit)))
            }),
        }
    }
}

/// The native control for each kind of answer.
#[component]
pub fn Control(label: String, input: Input, target: Target) -> impl IntoView {
    let app = App::get();
    match input {
        Input::Prose(text, reader) => {
            let shown = if text.is_empty() { "…".to_owned() } else { text.clone() };
            view! {
                <Editable label text on_text=target.on_text(app, reader)>
                    <p class="prose">{shown}</p>
                </Editable>
            }
            .into_any()
        }
        Input::Line(text, reader) => {
            view! { <TextBox label text on_text=target.on_text(app, reader) /> }.into_any()
        }
        Input::Number { value, range, step, reader } => {
            view! { <Stepper label value range step on_text=target.on_text(app, reader) /> }
                .into_any()
        }
        Input::Pick(choices) => {
            let option = |choice: &Choice| SelectOption {
                id: choice.id.clone(),
                name: choice.name.clone(),
                is_selected: choice.is_taken,
            };
            let options = choices.iter().map(option).collect();
            let on_pick = Callback::new(move |id| {
                if let Some(choice) = choices.iter().find(|choice| choice.id == id) {
                    app.send(target.action(choice.edit.clone()));
                }
            });
            view! { <Select label options on_pick /> }.into_any()
        }
        Input::Toggles { options, .. } => {
            let toggle = |Choice { name, note, edit, is_taken, .. }| {
                view! { <Checkbox name note is_checked=is_taken action=target.action(edit) /> }
            };
            view! {
                <div class="toggles" role="group" aria-label=label>
                    {options.into_iter().map(toggle).collect_view()}
                </div>
            }
            .into_any()
        }
        Input::Order { chosen, others } => view! { <Order chosen others target /> }.into_any(),
    }
}
