use leptos::prelude::*;

use crate::{app::components::controls::Note, games::dnd::array_text};

/// More would bury the box.
const FAULTS_SHOWN: usize = 20;

/// What is wrong with `text`, and how many arrays are `in_use` meanwhile.
#[component]
pub fn Verdict(text: String, in_use: usize) -> impl IntoView {
    let faults = array_text::read(&text).err().unwrap_or_default();
    let arrays =
        format!("{in_use} {} in use.", if in_use == 1 { "array is" } else { "arrays are" });
    let remark = match faults.len() {
        0 => arrays,
        1..=FAULTS_SHOWN => format!("Until this is mended, the earlier {arrays}"),
        all => {
            format!("And {} more. Until this is mended, the earlier {arrays}", all - FAULTS_SHOWN)
        }
    };
    let shown = faults.iter().take(FAULTS_SHOWN);
    view! {
        {shown.map(|fault| view! { <p class="problem">{fault.to_string()}</p> }).collect_view()}
        <Note text=remark />
    }
}
