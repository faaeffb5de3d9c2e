use leptos::prelude::*;

use super::{explained::Explained, terms::Terms};

/// A label and its value.
#[component]
pub fn Fact(label: &'static str, value: String) -> impl IntoView {
    view! {
        <Explained class="fact" text=format!("{label}. {value}")>
            <span class="label"><Terms text=label /></span>
            " "
            <span><Terms text=value /></span>
        </Explained>
    }
}
