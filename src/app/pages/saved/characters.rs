use leptos::prelude::*;

use super::saved_character::SavedCharacter;
use crate::{
    app::{
        browser::search::Search,
        components::controls::{Button, SearchBox, Section, Select, SelectOption},
    },
    base::catalogue::Listed,
    format::record::Save,
    games::{Character, Game},
};

/// Drawing more at once would be a visible wait.
const AT_A_TIME: usize = 50;

/// The saved characters, with a search and a filter.
#[component]
pub fn SavedCharacters(saves: Memo<Vec<(String, Save<Character>)>>) -> impl IntoView {
    let (words, game) = (RwSignal::new(String::new()), RwSignal::new(None));
    let (shown, editing) = (RwSignal::new(AT_A_TIME), RwSignal::new(None));
    let entries = move || {
        let (saves, search) = (saves.read(), Search::new(&words.read()));
        let is_wanted = |(_, Save { subject, note }): &&(String, Save<Character>)| {
            game.get().is_none_or(|game| game == subject.game())
                && search.finds(&[
                    &subject.name,
                    &subject.summary(),
                    note.as_deref().unwrap_or_default(),
                ])
        };
        let found: Vec<_> = saves.iter().rev().filter(is_wanted).collect();
        let count = match (found.len(), saves.len()) {
            (_, 0) => "Nothing yet. Tap Save under a character that you like.".to_owned(),
            (found, all) => format!("{found} of {all}, newest first."),
        };
        editing.track();
        let entries = found.iter().take(shown.get()).map(|&saved| saved.clone());
        let entries =
            entries.map(|(id, save)| view! { <SavedCharacter id save editing /> }).collect_view();
        let more = (found.len() > shown.get()).then(
            || view! { <Button text="Show more" on_press=move || *shown.write() += AT_A_TIME /> },
        );
        view! {
            <p class="note" aria-live="polite">{count}</p>
            <div>{entries}</div>
            {more}
        }
    };
    let filter = move || {
        let chosen = game.get();
        let all = SelectOption {
            id: String::new(),
            name: "All games".to_owned(),
            is_selected: chosen.is_none(),
        };
        let games = Game::all().map(|game| SelectOption::of(game, Some(game) == chosen));
        let on_pick = Callback::new(move |id: String| game.set(Game::parse(&id).ok()));
        view! { <Select label="Game" options=[all].into_iter().chain(games).collect() on_pick /> }
    };
    view! {
        <Section title="Characters">
            <div class="filters"><SearchBox label="Search" words />{filter}</div>
            {entries}
        </Section>
    }
}
