use icondata_lu::LuRotateCw;
use leptos::prelude::*;

use super::lock::Lock;
use crate::{
    app::{App, components::controls::Tool},
    session::Action,
    sheet::PartId,
};

/// The reroll and the lock that sit on a part.
#[component]
pub fn PartTools(part: PartId, #[prop(into)] label: String) -> impl IntoView {
    let (app, label) = (App::get(), label.to_ascii_lowercase());
    view! {
        <div class="tools">
            <Tool icon=LuRotateCw label=format!("Reroll {label}") on_press=app.sends(Action::Reroll(part)) />
            <Lock part label=format!("Lock {label}") />
        </div>
    }
}
