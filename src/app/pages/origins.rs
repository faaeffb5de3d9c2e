//! The user's own backgrounds and cultures for NPCs.

use std::rc::Rc;

use crate::{
    app::{
        browser,
        components::{
            controls::{button, fold, group, section, tool},
            inputs::Answer,
            question::row,
        },
        state::{App, Tone},
        view::{View, live},
    },
    base::{
        catalogue::Listed,
        input::{Name, Result},
    },
    format::route::Page,
    games::npc::{Ability, Bonus, Origin},
    sheet::Input,
    storage::{BACKGROUND, CULTURE, Kind},
};

/// Writes a typed value into a definition.
type Change = Box<dyn Fn(&mut Origin, &str) -> Result<()>>;

const LEAD: &str =
    "Give each a name and its bonuses. NPCs then draw from them, and every source adds up.";

pub(in crate::app) fn page(app: App) -> View {
    let lists = move || {
        let backgrounds = list(app, &BACKGROUND, "Backgrounds", "background");
        group("stack", vec![backgrounds, list(app, &CULTURE, "Cultures", "culture")])
    };
    super::frame(app, Page::Origins.name(), LEAD, vec![live(lists)])
}

fn list(app: App, kind: &'static Kind<Origin>, title: &'static str, noun: &'static str) -> View {
    let defined = app.library().all(kind);
    let name = Name::shortened(&format!("New {noun}"));
    let add = button("plain", "plus", &format!("Add a {noun}")).on_press(move || {
        let origin = Origin { name: name.clone(), bonuses: Default::default() };
        if app.store(|library| library.put(kind, &browser::new_id(), &origin)).is_some() {
            app.say(Tone::Spoken, "Added.");
        }
    });
    let editors =
        defined.into_iter().map(|(id, origin)| editor(app, kind, noun, id, origin)).collect();
    section(title, vec![group("", editors), group("buttons", vec![add])])
}

fn editor(app: App, kind: &'static Kind<Origin>, noun: &str, id: String, origin: Origin) -> View {
    let answer = |change: Change| -> Answer {
        let (id, old) = (id.clone(), origin.clone());
        Rc::new(move |text| {
            let mut new = old.clone();
            let stored = app.store(|library| {
                change(&mut new, text).and_then(|()| library.put(kind, &id, &new))
            });
            stored.map(|()| app.redefine(&old, &new)).is_some()
        })
    };
    let stepper = |ability: Ability| {
        let input =
            Input::Number { value: origin.bonuses[ability].get(), range: Bonus::RANGE, step: 1 };
        let change = move |origin: &mut Origin, text: &str| {
            Bonus::parse("A bonus", text).map(|bonus| origin.bonuses[ability] = bonus)
        };
        row(ability.name(), &input, answer(Box::new(change)), "", None)
    };
    let rename = |origin: &mut Origin, text: &str| {
        Name::parse("The name", text).map(|name| origin.name = name)
    };
    let (name, rename) = (Input::Line(origin.name.to_string()), answer(Box::new(rename)));
    let bonuses = fold(
        &format!("Bonuses: {}", origin.summary().trim_end_matches('.')),
        vec![group("steppers", Ability::all().map(stepper).collect())],
    );

    let delete = tool("trash", &format!("Delete {}", &*origin.name)).on_press(move || {
        let (id, origin) = (id.clone(), origin.clone());
        if app.store(|library| library.remove(kind, &id)).is_some() {
            app.offer(Tone::Shown, "Deleted.", "Undo", move || {
                app.store(|library| library.put(kind, &id, &origin));
            });
        }
    });
    let label = format!("Name of the {noun}");
    group(
        "origin",
        vec![row(&label, &name, rename, "", Some(group("tools", vec![delete]))), bonuses],
    )
}
