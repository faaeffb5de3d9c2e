use leptos::{either::Either, prelude::*};

use crate::{
    app::App,
    session::{Action, Tone},
};

/// Says how a number adds up when it is tapped, if it has `workings`.
#[component]
pub fn Explained(class: &'static str, workings: String, children: Children) -> impl IntoView {
    if workings.is_empty() {
        return Either::Left(view! { <div class=class>{children()}</div> });
    }
    let app = App::get();
    let explain = move |_| app.send(Action::Say(Tone::Lasting, workings.clone()));
    Either::Right(
        view! { <button type="button" class=class on:click=explain>{children()}</button> },
    )
}
