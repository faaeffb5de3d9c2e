//! The catalogue of multiclass builds.

use leptos::prelude::*;

use super::Frame;
use crate::{
    app::{
        SessionSignal,
        browser::search::Search,
        components::{
            controls::{Icon, Link, SearchBox},
            sheet::CardView,
        },
    },
    base::catalogue::Listed,
    format::route::{self, Page},
    games::{
        Game, Recipe,
        dnd::{character::Build, rules::Rules},
    },
    session::Action,
    sheet::{Block, Card},
};

const LEAD: &str =
    "Each is a plan for all 20 levels. Multiclassing is an optional rule, so ask your table.";

/// What a build decides for itself.
const DECIDED: [&str; 4] = ["class", "subclass", "species", "background"];

#[component]
pub fn BuildsPage() -> impl IntoView {
    let words = RwSignal::new(String::new());
    let options = SessionSignal::get().memo(|session| session.options(Game::Dnd));
    let found = move || {
        let (search, options) = (Search::new(&words.read()), options.get());
        let rules = options.parameters().get("rules").and_then(|year| Rules::parse(year).ok());
        let rules = rules.unwrap_or_default();
        let mut builds: Vec<_> = Build::all().map(|build| (build, build.card(rules))).collect();
        builds
            .retain(|(build, card)| search.finds(&[&words_on(card), &build.keywords().join(" ")]));
        builds.sort_by_key(|(build, _)| !build.works_in(rules));
        let count = format!("{} of {}", builds.len(), Build::ALL.len());
        let entry = |(build, card): (Build, Card)| {
            let asked = [("build", build.id()), ("rules", build.edition(rules).name().to_owned())];
            let link = options.changed(&DECIDED, &asked).ok().map(roll_link);
            view! { <CardView card>{link}</CardView> }
        };
        view! {
            <p class="note" aria-live="polite">{count}</p>
            <div class="catalogue">{builds.into_iter().map(entry).collect_view()}</div>
        }
    };
    view! {
        <Frame title=Page::Builds.name() lead=LEAD>
            <SearchBox label="Search by class, role or edition" words />
            {found}
        </Frame>
    }
}

fn roll_link(recipe: Recipe) -> impl IntoView {
    view! {
        <Link class="more" href=route::address(&recipe) action=Action::RollBy(recipe)>
            "Roll this build"
            <Icon icon=icondata_lu::LuChevronRight />
        </Link>
    }
}

fn words_on(card: &Card) -> String {
    let words = card.blocks.iter().filter_map(|block| match block {
        Block::Text(text) | Block::Fact(_, text) => Some(text.clone()),
        Block::Tags(tags) => Some(tags.join(" ")),
        _ => None,
    });
    words.fold(card.title.to_owned(), |all, more| all + " " + &more)
}
