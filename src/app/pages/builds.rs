//! The catalogue of multiclass builds.

use leptos::prelude::*;

use crate::{
    app::{
        browser::search::Search,
        components::{
            card::card,
            controls::{group, status},
            inputs::search_box,
        },
        state::App,
        view::{View, live},
    },
    base::catalogue::Listed,
    format::route::{self, Page},
    games::{
        Game,
        dnd::{character::Build, rules::Rules},
    },
    sheet::Block,
};

const LEAD: &str =
    "Each is a plan for all 20 levels. Multiclassing is an optional rule, so ask your table.";

/// What a build decides for itself.
const DECIDED: [&str; 4] = ["class", "subclass", "species", "background"];

fn words_of(block: &Block) -> String {
    match block {
        Block::Text(text) | Block::Fact(_, text) => text.clone(),
        Block::Tags(tags) => tags.join(" "),
        _ => String::new(),
    }
}

pub(in crate::app) fn page(app: App) -> View {
    let words = RwSignal::new(String::new());
    let found = move || {
        app.is_loaded.track();
        let (search, options) = (Search::new(&words.read()), app.recipe(Game::Dnd));
        let rules = options.given("rules").and_then(|it| Rules::parse(it).ok()).unwrap_or_default();
        // Those that work under the user's rules come first.
        let (first, rest): (Vec<_>, Vec<_>) = Build::all().partition(|it| it.works_in(rules));
        let mut cards = Vec::new();
        for build in [first, rest].concat() {
            let mut entry = build.card(rules);
            let text: Vec<_> = entry.blocks.iter().map(words_of).collect();
            if search.finds(&[entry.title, &text.join(" ")]) {
                let id = build.id();
                let asked = [("build", id.as_str()), ("rules", build.edition(rules).name())];
                let address = options.without(&DECIDED, &asked).map(|it| route::address(&it));
                entry.blocks.extend(address.map(|address| Block::Link("Roll this build", address)));
                cards.push(card(app, &entry));
            }
        }
        let count = status("note", &format!("{} of {}", cards.len(), Build::ALL.len()));
        group("stack", vec![count, group("catalogue", cards)])
    };
    let search = search_box("Search by class, role or edition", words);
    super::frame(app, Page::Builds.name(), LEAD, vec![search, live(found)])
}
