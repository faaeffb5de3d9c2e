use leptos::prelude::*;

use crate::{
    app::{
        browser::wake_lock,
        components::{
            controls::Section,
            sheet::Notes,
            shell::{FirstGame, PreferenceBox},
        },
    },
    session::Preference,
};

#[component]
pub fn NoteCards() -> impl IntoView {
    let awake = || view! { <PreferenceBox preference=Preference::StayAwake name="Keep the screen awake" note="For as long as a character is in play." /> };
    view! {
        <Section title="Your notes"><Notes /></Section>
        <Section title="At the table">{wake_lock::is_offered().then(awake)}<FirstGame /></Section>
    }
}
