//! The user's own backgrounds and cultures for NPCs.

mod editor;
mod list;

use leptos::prelude::*;

use super::Frame;
use crate::{
    base::{catalogue::Listed, record::Record},
    format::{backup::Item, route::Page},
    games::npc::{Background, Culture, Origin},
    storage::{self, Store},
};
use list::OriginList;

const LEAD: &str =
    "Give each a name and its bonuses. NPCs then draw from them, and every source adds up.";

#[derive(Clone, Copy)]
enum Kind {
    Background,
    Culture,
}

impl Kind {
    /// Its kind of record, which is also the word for it.
    fn noun(self) -> &'static str {
        match self {
            Self::Background => Background::KIND,
            Self::Culture => Culture::KIND,
        }
    }

    fn all(self, store: &Store) -> Vec<(String, Origin)> {
        match self {
            Self::Background => {
                store.all().into_iter().map(|(id, Background(origin))| (id, origin)).collect()
            }
            Self::Culture => {
                store.all().into_iter().map(|(id, Culture(origin))| (id, origin)).collect()
            }
        }
    }

    fn item(self, id: &str, origin: Origin) -> Item {
        match self {
            Self::Background => storage::item(id, &Background(origin)),
            Self::Culture => storage::item(id, &Culture(origin)),
        }
    }
}

#[component]
pub fn OriginsPage() -> impl IntoView {
    view! {
        <Frame title=Page::Origins.name() lead=LEAD>
            <OriginList title="Backgrounds" kind=Kind::Background />
            <OriginList title="Cultures" kind=Kind::Culture />
        </Frame>
    }
}
