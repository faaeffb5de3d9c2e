use leptos::prelude::*;

use super::Kind;
use crate::{
    app::{
        App,
        components::controls::{Fold, Labelled, OnText, Stepper, TextBox, Typing},
        pages::DeleteButton,
    },
    base::{
        catalogue::Listed,
        input::{Name, Result},
    },
    games::npc::{Ability, Bonus, Origin},
    session::{Action, Tone},
    storage,
};

#[component]
pub(super) fn OriginEditor(
    kind: Kind,
    id: String,
    origin: Signal<Option<Origin>>,
) -> impl IntoView {
    let app = App::get();
    let id = StoredValue::new(id);
    // The name as it is being typed, which may have spaces that the stored one lacks.
    let typed = StoredValue::new(None::<String>);
    let define = move |typing, changed: Result<Origin>| match changed {
        Ok(origin) => app.try_send(Action::Define(kind.item(&id.read_value(), origin))),
        Err(_) if typing == Typing::Ongoing => false,
        Err(error) => app.try_send(Action::Say(Tone::Fault, error.to_string())),
    };
    let editor = move |origin: Origin| {
        let (name, summary) = (origin.name.to_string(), origin.summary());
        let stepper = |ability: Ability| {
            let (value, origin) = (origin.bonuses[ability].get(), origin.clone());
            let on_text: OnText = Callback::new(move |(typing, text): (_, String)| {
                let mut next = origin.clone();
                let read =
                    Bonus::parse("A bonus", &text).map(|bonus| next.bonuses[ability] = bonus);
                define(typing, read.map(|()| next))
            });
            view! {
                <Labelled class="question compact" label=ability.name()>
                    <Stepper label=ability.name() value range=Bonus::RANGE on_text />
                </Labelled>
            }
        };
        let steppers = Ability::all().map(stepper).collect_view();
        let rename: OnText = Callback::new(move |(typing, text): (_, String)| {
            let mut next = origin.clone();
            let read = Name::parse("The name", &text).map(|name| next.name = name);
            typed.set_value((typing == Typing::Ongoing).then_some(text));
            define(typing, read.map(|()| next))
        });
        let record_key = storage::key(kind.noun(), &id.read_value());
        let (label, text) = (format!("Name of the {}", kind.noun()), typed.get_value());
        let delete = view! { <DeleteButton name=name.clone() record_key /> };
        view! {
            <div class="origin">
                <Labelled label=label.clone()>
                    <TextBox label text=text.unwrap_or(name) on_text=rename />
                    <div class="tools">{delete}</div>
                </Labelled>
                <Fold summary=format!("Bonuses: {}", summary.trim_end_matches('.'))>
                    <div class="steppers">{steppers}</div>
                </Fold>
            </div>
        }
    };
    move || origin.get().map(editor)
}
