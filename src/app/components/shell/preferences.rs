use leptos::prelude::*;

use crate::{
    app::{SessionSignal, components::controls::Checkbox},
    session::{Action, PlayAction, Preference},
};

#[component]
pub fn FirstGame() -> impl IntoView {
    view! { <PreferenceBox preference=Preference::FirstGame name="First game?" note="Play explains each step, and Roll prefers simple characters." /> }
}

#[component]
pub fn PreferenceBox(
    preference: Preference,
    name: &'static str,
    note: &'static str,
) -> impl IntoView {
    let is_on = SessionSignal::get().memo(move |session| session.prefers(preference));
    move || {
        let action = Action::Play(PlayAction::Prefer(preference, !is_on.get()));
        view! { <Checkbox name note=note.to_owned() is_checked=is_on.get() action /> }
    }
}
