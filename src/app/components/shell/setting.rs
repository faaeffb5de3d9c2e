use leptos::prelude::*;

use crate::{
    app::components::{
        controls::Checkbox,
        sheet::{QuestionView, Target},
    },
    games::Setting,
    session::Action,
    sheet::Choice,
};

#[component]
pub fn SettingView(setting: Setting) -> impl IntoView {
    let Setting { title, alternatives, questions } = setting;
    let alternative = |Choice { name, note, edit, is_taken, .. }| {
        view! { <Checkbox group=title name note is_checked=is_taken action=Action::SetOption(edit) /> }
    };
    let question = |question| view! { <QuestionView question target=Target::Options /> };
    view! {
        <fieldset>
            <legend>{title}</legend>
            {alternatives.into_iter().map(alternative).collect_view()}
            {questions.into_iter().map(question).collect_view()}
        </fieldset>
    }
}
