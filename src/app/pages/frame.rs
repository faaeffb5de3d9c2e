use icondata_lu::LuChevronLeft;
use leptos::prelude::*;

use crate::{
    app::{
        App,
        components::{controls::Button, shell::TITLE_ID},
    },
    format::route::Route,
    session::Action,
};

/// The top of every screen but a character's or a group's.
#[component]
pub fn Frame(title: &'static str, #[prop(into)] lead: String, children: Children) -> impl IntoView {
    let back = App::get().sends(Action::Go(Route::Home));
    view! {
        <main class="page">
            <Button class="plain back" icon=LuChevronLeft text="Back to the character" on_press=back />
            <h1 id=TITLE_ID tabindex="-1">{title}</h1>
            <p class="lead">{lead}</p>
            {children()}
        </main>
    }
}
