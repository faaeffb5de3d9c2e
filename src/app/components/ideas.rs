//! Options that are taken with a tap, and the searchable list of all that a field has.

use leptos::prelude::*;

use super::{
    controls::{bare_button, group, icon, span, status},
    inputs::search_box,
};
use crate::{
    app::{
        browser::search::Search,
        state::App,
        view::{View, el, live},
    },
    sheet::Suggestion,
};

pub(in crate::app) fn tags(tags: &[String]) -> View {
    el("span", "tags").children(tags.iter().map(|tag| span("", tag)).collect())
}

pub(super) fn idea(
    app: App,
    Suggestion { field, option, taken, tags: marks, lines }: &Suggestion,
) -> View {
    let (field, id) = (*field, option.id.clone());
    let take = move || {
        app.dialog.set(None);
        app.edit(field, &id);
    };
    bare_button("idea")
        .state("aria-pressed", *taken)
        .children(vec![span("name", &option.name), icon("check"), span("line", &option.note)])
        .children(lines.iter().map(|line| span("note", line)).collect())
        .child(tags(marks))
        .on_press(take)
}

pub(super) fn searchable(app: App, ideas: Vec<Suggestion>) -> View {
    let words = RwSignal::new(String::new());
    let found = move || {
        let search = Search::new(&words.read());
        let is_found = |Suggestion { option, tags, lines, .. }: &&Suggestion| {
            search.finds(&[&option.name, &option.note, &tags.join(" "), &lines.join(" ")])
        };
        let found: Vec<_> = ideas.iter().filter(is_found).map(|it| idea(app, it)).collect();
        let count = status("note", &format!("{} of {}", found.len(), ideas.len()));
        group("", vec![count, group("", found)])
    };
    group("searchable", vec![search_box("Search", words), live(found)])
}
