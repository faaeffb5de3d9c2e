use leptos::prelude::*;

#[component]
pub fn Tags(tags: Vec<String>) -> impl IntoView {
    view! { <span class="tags">{tags.into_iter().map(|tag| view! { <span>{tag + " "}</span> }).collect_view()}</span> }
}
