use icondata_lu::{LuLightbulb, LuPrinter};
use leptos::prelude::*;

use super::{adjustments::Adjustments, notes::Notes};
use crate::{
    app::{
        App,
        components::{controls::Button, shell::Chips},
    },
    session::{Action, Dialog},
    sheet::Tab,
};

/// What stands between the vital numbers and the tabs.
#[component]
pub fn Details() -> impl IntoView {
    let app = App::get();
    let problems = move || {
        let problem = |text| view! { <p class="problem">{text}</p> };
        app.outline.get().problems.into_iter().map(problem).collect_view()
    };
    let advice = move || {
        app.outline.read().tabs.contains(Tab::Advice).then(|| {
            let open = app.sends(Action::Show(Some(Dialog::Advice)));
            view! { <Button icon=LuLightbulb text=Tab::Advice.name() opens_dialog=true on_press=open /> }
        })
    };
    let export = app.sends(Action::Show(Some(Dialog::Export)));
    view! {
        <Show when=move || app.is_editing_scores.get()><Adjustments /></Show>
        <div class="problems">{problems}</div>
        <div class="buttons doors">{advice}<Button icon=LuPrinter text="Print or export" opens_dialog=true on_press=export /></div>
        <Chips />
        <Notes />
    }
}
