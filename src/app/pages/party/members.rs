//! The members of a group, as cards or as a table that can be sorted.

use leptos::prelude::*;

use crate::{
    app::{
        components::controls::{bare_button, group, link, note, paragraph, span, tool},
        state::App,
        view::{View, el},
    },
    dice::ranking,
    format::link::address,
    games::group::{Group, Member},
    sheet::{Sheet, list},
};

/// The position of a column, and whether it runs the other way.
pub(super) type Sorting = RwSignal<Option<(usize, bool)>>;

fn opener(app: App, party: &Group, seat: usize) -> View {
    let (mark, character) = (party.mark, party.members[seat].character.clone());
    link(
        "opens",
        &address(&character),
        Box::new(move || app.open_member((mark, seat), character.clone())),
    )
}

fn tools(app: App, seat: usize, Member { character, locked }: &Member) -> View {
    let name: &str = &character.name;
    let toggle = move |party: &Group| {
        let mut next = party.clone();
        next.members.iter_mut().skip(seat).take(1).for_each(|member| member.locked ^= true);
        Ok(next)
    };
    let reroll = tool("reroll", &format!("Reroll {name}"))
        .on_press(move || _ = app.refill(None, &|other, _| other != seat));
    let lock = tool(if *locked { "locked" } else { "unlocked" }, &format!("Lock {name}"))
        .state("aria-pressed", *locked);
    group("tools", vec![reroll, lock.on_press(move || _ = app.change_group(&toggle))])
}

pub(super) fn cards(app: App, party: &Group) -> View {
    let card = |(seat, member): (usize, &Member)| {
        let Sheet { name, summary, scores, vitals, .. } = member.character.outline();
        let scores = scores.tiles.iter().map(|it| {
            el("p", "").child(span("label", it.label)).child(span("", &it.value.to_string()))
        });
        let head = vec![
            opener(app, party, seat).children(vec![paragraph("name", &name), note(&summary)]),
            tools(app, seat, member),
        ];
        let vitals = list(vitals.iter().take(3).map(|it| format!("{} {}", it.label, it.value)));
        group("card", vec![group("entry", head), group("glance", scores.collect()), note(&vitals)])
    };
    group("catalogue", party.members.iter().enumerate().map(card).collect())
}

pub(super) fn table(app: App, party: &Group, sorting: Sorting) -> View {
    let sheets: Vec<_> = party.characters().map(|it| it.outline()).collect();
    let sorted = sorting.get();
    // Names run from A, and scores from the highest.
    let key = |sheet: &Sheet| match sorted {
        None => 0,
        Some((0, _)) => sheets.iter().filter(|other| other.name > sheet.name).count() as i32,
        Some((1, _)) => sheets.iter().filter(|other| other.summary > sheet.summary).count() as i32,
        Some((column, _)) => sheet.scores.tiles.get(column - 2).map_or(0, |it| it.value),
    };
    let mut order = ranking(&sheets.iter().map(key).collect::<Vec<_>>());
    if let Some((_, true)) = sorted {
        order.reverse();
    }

    let heading = |(column, label): (usize, &str)| {
        let is_reversed =
            sorted.filter(|&(it, _)| it == column).map(|(_, is_reversed)| is_reversed);
        let way =
            if (column < 2) == (is_reversed == Some(false)) { "ascending" } else { "descending" };
        let sort = bare_button("")
            .text(label)
            .on_press(move || sorting.set(Some((column, is_reversed == Some(false)))));
        el("th", "").attr_if(is_reversed.is_some(), "aria-sort", way).child(sort)
    };
    let labels = sheets.iter().take(1).flat_map(|sheet| &sheet.scores.tiles).map(|it| it.label);
    let headings = ["Name", "Kind"].into_iter().chain(labels).enumerate().map(heading).collect();
    let row = |seat: usize| {
        let (sheet, cell) = (&sheets[seat], || el("td", ""));
        el("tr", "")
            .child(cell().child(opener(app, party, seat).text(&sheet.name)))
            .child(cell().text(&sheet.summary))
            .children(
                sheet.scores.tiles.iter().map(|it| cell().text(&it.value.to_string())).collect(),
            )
            .child(cell().child(tools(app, seat, &party.members[seat])))
    };
    let head = el("tr", "")
        .children(headings)
        .child(el("th", "").child(span("unseen", "Reroll and lock")));
    let table = el("table", "")
        .child(el("thead", "").child(head))
        .child(el("tbody", "").children(order.into_iter().map(row).collect()));
    group("card crowd", vec![table])
}
