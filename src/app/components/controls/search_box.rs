use leptos::prelude::*;

#[component]
pub fn SearchBox(label: &'static str, words: RwSignal<String>) -> impl IntoView {
    let search = move |event| words.set(event_target_value(&event));
    view! { <input type="search" aria-label=label placeholder=label on:input=search /> }
}
