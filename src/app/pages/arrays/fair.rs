use leptos::prelude::*;

use crate::{
    app::{
        browser,
        components::controls::{Button, D20, Labelled, Section, Select, SelectOption},
    },
    base::catalogue::Listed,
    games::dnd::{advice::fairness::Power, rules::Arrays},
};

const LABEL: &str = "Power level";

/// Makes a list whose arrays are all of one worth.
#[component]
pub fn FairArrays(on_make: Callback<Arrays>) -> impl IntoView {
    let power = RwSignal::new(Power::Rolled);
    let on_pick = Callback::new(move |id: String| {
        Power::parse(&id).into_iter().for_each(|picked| power.set(picked))
    });
    let levels = move || {
        let options =
            Power::all().map(|level| SelectOption::of(level, level == power.get())).collect();
        view! { <Select label=LABEL options on_pick /> }
    };
    let make = move || on_make.run(Arrays::fair(power.get_untracked(), browser::entropy().into()));
    view! {
        <Section title="Fair arrays">
            <Labelled class="question compact" label=LABEL>{levels}</Labelled>
            <div class="buttons"><Button icon=D20 text="Make a new list" on_press=make /></div>
        </Section>
    }
}
