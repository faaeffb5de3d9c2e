use leptos::prelude::*;

use super::QuestionView;
use crate::{
    app::components::controls::{Fold, Note},
    sheet::Question,
};

/// The controls that change the scores, folded away.
#[component]
pub fn Adjustments(title: &'static str, note: String, questions: Vec<Question>) -> impl IntoView {
    let question = |question| view! { <QuestionView question /> };
    view! {
        <div class="adjustments">
            <Fold summary=format!("Adjust {}", title.to_ascii_lowercase())>
                <Note text=note />
                <div class="steppers">{questions.into_iter().map(question).collect_view()}</div>
            </Fold>
        </div>
    }
}
