//! The saved characters: find one, open it, annotate it, copy it or delete it.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;

use crate::{
    app::{
        browser::{self, search::Search},
        components::{
            controls::{button, focus_soon, group, link, note, paragraph, section, status, tool},
            inputs::{self, search_box},
            question::row,
        },
        state::{App, Tone},
        view::{View, live},
    },
    base::{catalogue::Listed, input::Prose},
    format::{link::address, record::Save},
    games::{Character, Game},
    sheet::{Choice, Input},
    storage::SAVE,
};

/// Drawing more at once would be a visible wait.
const AT_A_TIME: usize = 50;

pub(super) fn list(app: App, saves: Memo<Vec<(String, Save)>>) -> View {
    let (words, game) = (RwSignal::new(String::new()), RwSignal::new(None));
    let (shown, editing) = (RwSignal::new(AT_A_TIME), RwSignal::new(None));
    let entries = move || {
        let (saves, search) = (saves.read(), Search::new(&words.read()));
        let is_wanted = |(_, Save { character, note }): &&(String, Save)| {
            game.get().is_none_or(|game| game == character.game())
                && search.finds(&[
                    &character.name,
                    &character.summary(),
                    note.as_deref().unwrap_or_default(),
                ])
        };
        let found: Vec<_> = saves.iter().rev().filter(is_wanted).collect();
        let count = match (found.len(), saves.len()) {
            (_, 0) => "Nothing yet. Tap Save under a character that you like.".to_owned(),
            (found, all) => format!("{found} of {all}, newest first."),
        };
        let entries =
            found.iter().take(shown.get()).map(|(id, save)| entry(app, id, save, editing));
        let more = (found.len() > shown.get()).then(|| {
            button("plain", "", "Show more").on_press(move || *shown.write() += AT_A_TIME)
        });
        group(
            "",
            vec![status("note", &count), group("", entries.collect()), more.unwrap_or_default()],
        )
    };

    let options =
        [Choice::new("", "All games")].into_iter().chain(Game::all().map(Choice::of)).collect();
    let filter = Rc::new(move |id: &str| game.try_set(Game::parse(id).ok()).is_none());
    let filter = inputs::input("Game", &Input::Pick { options, chosen: String::new() }, filter);
    section(
        "Characters",
        vec![group("filters", vec![search_box("Search", words), filter]), live(entries)],
    )
}

/// Opens a save, or with no id one of the last rolls.
pub(super) fn opener(app: App, id: Option<String>, character: Character) -> View {
    let content = vec![paragraph("name", &character.name), note(&character.summary())];
    let address = address(&character);
    link("opens", &address, Box::new(move || app.open_kept(id.clone(), character.clone())))
        .children(content)
}

fn entry(app: App, id: &str, save: &Save, editing: RwSignal<Option<String>>) -> View {
    let is_open = editing.read().as_deref() == Some(id);
    let tool = |icon, verb: &str| tool(icon, &format!("{verb} {}", &*save.character.name));
    let press = |button: View, action: fn(App, &str, &Save)| {
        let (id, save) = (id.to_owned(), save.clone());
        button.on_press(move || action(app, &id, &save))
    };
    let toggled = (!is_open).then(|| id.to_owned());
    let tools = vec![
        tool("edit", "Rename or add notes to")
            .state("aria-pressed", is_open)
            .on_press(move || editing.set(toggled.clone())),
        press(tool("copy", "Duplicate"), duplicate),
        press(tool("trash", "Delete"), delete),
    ];
    let notes = save.note.as_deref().unwrap_or_default().to_owned();
    let below = if is_open { editor(app, id, save, notes) } else { paragraph("jotted", &notes) };
    group(
        "entry",
        vec![
            opener(app, Some(id.to_owned()), save.character.clone()),
            group("tools", tools),
            below,
        ],
    )
}

fn editor(app: App, id: &str, save: &Save, notes: String) -> View {
    let [renamed, noted] = [id.to_owned(), id.to_owned()];
    let rename = Rc::new(move |text: &str| app.rename_save(&renamed, text));
    let annotate = Rc::new(move |text: &str| {
        let change = |save: &mut Save| Prose::optional("A note", text).map(|note| save.note = note);
        app.store(|library| library.change_save(&noted, &change)).is_some()
    });
    group(
        "editor",
        vec![
            row("Name", &Input::Line(save.character.name.to_string()), rename, "", None),
            row("Notes", &Input::Prose(notes), annotate, "", None),
        ],
    )
}

fn duplicate(app: App, _: &str, save: &Save) {
    if app.store(|library| library.put(&SAVE, &browser::new_id(), save)).is_some() {
        app.say(Tone::Shown, "Duplicated. The copy is at the top.");
    }
}

fn delete(app: App, id: &str, save: &Save) {
    thread_local! {
        /// All that the Undo on offer would bring back, since a double tap deletes two.
        static DELETED: RefCell<Vec<(String, Save)>> = const { RefCell::new(Vec::new()) };
        /// The words of that offer.
        static SAID: RefCell<String> = const { RefCell::new(String::new()) };
    }
    let follows_another =
        app.notice.read_untracked().as_ref().is_some_and(|it| *it.text == SAID.take());
    if app.store(|library| library.remove(&SAVE, id)).is_none() {
        return;
    }
    let mut deleted = if follows_another { DELETED.take() } else { Vec::new() };
    deleted.push((id.to_owned(), save.clone()));
    DELETED.set(deleted.clone());
    let what = match deleted.len() {
        1 => save.character.name.to_string(),
        count => format!("{count} characters"),
    };
    // The button now belongs to the next save, which a second press of a key must not delete.
    focus_soon("offer");
    let said = format!("Deleted {what}.");
    SAID.set(said.clone());
    app.offer(Tone::Shown, &said, "Undo", move || {
        app.store(|library| deleted.iter().try_for_each(|(id, save)| library.put(&SAVE, id, save)));
        focus_soon("title");
    });
}
