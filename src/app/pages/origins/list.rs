use icondata_lu::LuPlus;
use leptos::prelude::*;

use super::{Kind, editor::OriginEditor};
use crate::{
    app::{
        App, SessionSignal,
        components::controls::{Button, Section},
    },
    base::input::Name,
    games::npc::Origin,
    session::Action,
};

#[component]
pub(super) fn OriginList(title: &'static str, kind: Kind) -> impl IntoView {
    let (app, noun) = (App::get(), kind.noun());
    let defined = SessionSignal::get().memo(move |session| kind.all(session.store()));
    let blank = Origin::new(Name::shortened(&format!("New {noun}")), Default::default());
    let add = app.sends(Action::Add { kind: noun, text: kind.item("", blank).text });
    // Each keeps its own elements, so that a name which is stored at every key keeps its caret.
    let ids = move || defined.get().into_iter().map(|(id, _)| id);
    let editor = move |id: String| {
        let own_id = id.clone();
        let origin = Signal::derive(move || {
            defined.read().iter().find(|(id, _)| *id == own_id).map(|(_, origin)| origin.clone())
        });
        view! { <OriginEditor kind id origin /> }
    };
    view! {
        <Section title>
            <For each=ids key=String::clone children=editor />
            <div class="buttons"><Button icon=LuPlus text=format!("Add a {noun}") on_press=add /></div>
        </Section>
    }
}
