use leptos::prelude::*;

use super::suggestion::SuggestionView;
use crate::{
    app::{browser::search::Search, components::controls::SearchBox},
    sheet::Suggestion,
};

/// Every option for one decision, with a search.
#[component]
pub fn MenuList(options: Vec<Suggestion>) -> impl IntoView {
    let words = RwSignal::new(String::new());
    let found = move || {
        let search = Search::new(&words.read());
        let is_found = |Suggestion { choice, tags, lines, keywords }: &&Suggestion| {
            search.finds(&[
                &choice.name,
                &choice.note,
                &tags.join(" "),
                &lines.join(" "),
                &keywords.join(" "),
            ])
        };
        let found = options.iter().filter(is_found).cloned();
        let found: Vec<_> =
            found.map(|suggestion| view! { <SuggestionView suggestion /> }).collect();
        view! {
            <p class="note" aria-live="polite">{format!("{} of {}", found.len(), options.len())}</p>
            <div>{found}</div>
        }
    };
    view! {
        <div class="searchable">
            <SearchBox label="Search" words />
            {found}
        </div>
    }
}
