use leptos::prelude::*;

use super::QuestionView;
use crate::{
    app::{App, SessionSignal, components::controls::Note},
    sheet::Tabs,
};

/// The controls that change the scores.
#[component]
pub fn Adjustments() -> impl IntoView {
    let (app, session) = (App::get(), SessionSignal::get());
    move || {
        let body = app.character.read().body(Tabs::empty(), &session.homebrew.read());
        let question = |question| view! { <QuestionView question /> };
        view! {
            <div class="adjustments">
                <Note text=body.adjustments_note />
                <div class="steppers">{body.adjustments.into_iter().map(question).collect_view()}</div>
            </div>
        }
    }
}
