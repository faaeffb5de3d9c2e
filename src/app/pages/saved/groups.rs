//! The saved groups.

use crate::{
    app::{
        components::controls::{focus_soon, group, link, note, paragraph, section, tool},
        state::{App, Tone},
        view::View,
    },
    base::catalogue::Listed,
    format::link::group_address,
    party::Group,
    sheet::list,
    storage::GROUP,
};

/// How many members a group is known by.
const NAMED: usize = 4;

pub(super) fn groups(app: App) -> View {
    let entries: Vec<_> =
        app.library().all(&GROUP).into_iter().rev().map(|(id, it)| entry(app, id, it)).collect();
    if entries.is_empty() { View::default() } else { section("Groups", entries) }
}

fn entry(app: App, id: String, saved: Group) -> View {
    let (title, address) = (saved.title(), group_address(&saved));
    let more = (saved.members.len() > NAMED).then_some("…");
    let names = list(saved.characters().take(NAMED).map(|it| &*it.name).chain(more));
    let level = saved.setting("level").map(|it| format!(", level {it}")).unwrap_or_default();
    let names = note(&format!("{}{level}: {names}", saved.game.name()));
    let opened = (id.clone(), saved.clone());
    let opener = link(
        "opens",
        &address,
        Box::new(move || app.open_saved_group(opened.0.clone(), opened.1.clone())),
    );
    let delete = tool("trash", &format!("Delete {title}")).on("click", move |event| {
        // The second tap of a double tap would land on the next group.
        let is_repeat =
            wasm_bindgen::JsCast::unchecked_ref::<web_sys::UiEvent>(&event).detail() > 1;
        if !is_repeat && app.store(|library| library.remove(&GROUP, &id)).is_some() {
            let (id, saved) = (id.clone(), saved.clone());
            focus_soon("offer");
            app.offer(Tone::Shown, "The group is deleted.", "Undo", move || {
                _ = app.store(|library| library.put(&GROUP, &id, &saved))
            });
        }
    });
    group(
        "entry",
        vec![opener.children(vec![paragraph("name", &title), names]), group("tools", vec![delete])],
    )
}
