//! The members of a group, as cards or as a table that can be sorted.

use leptos::prelude::*;

use crate::{
    app::{
        browser,
        components::controls::{bare_button, group, link, note, paragraph, span},
        state::App,
        view::{View, el},
    },
    format::link::address,
    party::{Group, Member},
    sheet::{Sheet, list},
};

/// The browser lays out only the blocks that are on screen.
const ROWS_A_BLOCK: usize = 20;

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

/// The styles draw the icons, since a thousand rows of `<use>` are slow.
fn tools(app: App, seat: usize, Member { character, locked }: &Member) -> Vec<View> {
    let name: &str = &character.name;
    let toggle = move |party: &Group| {
        let mut next = party.clone();
        next.members.iter_mut().skip(seat).take(1).for_each(|member| member.locked ^= true);
        Ok(next)
    };
    let reroll = bare_button("tool masked")
        .label(&format!("Reroll {name}"))
        .on_press(move || _ = app.refill(None, &|other, _| other != seat));
    let lock =
        bare_button("tool masked").label(&format!("Lock {name}")).state("aria-pressed", *locked);
    vec![reroll, lock.on_press(move || _ = app.change_group(&toggle))]
}

pub(super) fn cards(app: App, party: &Group) -> View {
    let card = |(seat, member): (usize, &Member)| {
        let Sheet { name, summary, scores, vitals, .. } = member.character.outline();
        let scores = scores.tiles.iter().map(|it| {
            el("p", "").child(span("label", it.label)).child(span("", &it.value.to_string()))
        });
        let head = vec![
            opener(app, party, seat).children(vec![paragraph("name", &name), note(&summary)]),
            group("tools", tools(app, seat, member)),
        ];
        let vitals = list(vitals.iter().take(3).map(|it| format!("{} {}", it.label, it.value)));
        group("card", vec![group("entry", head), group("glance", scores.collect()), note(&vitals)])
    };
    group("catalogue", party.members.iter().enumerate().map(card).collect())
}

/// The seats from the highest score, or from A.
fn in_order(sheets: &[Sheet], column: usize) -> Vec<usize> {
    let mut seats: Vec<_> = (0..sheets.len()).collect();
    let score = |sheet: &Sheet| sheet.scores.tiles.get(column - 2).map(|it| it.value);
    seats.sort_by(|&one, &other| match (column, &sheets[one], &sheets[other]) {
        (0, one, other) => one.name.cmp(&other.name),
        (1, one, other) => one.summary.cmp(&other.summary),
        (_, one, other) => score(other).cmp(&score(one)),
    });
    seats
}

/// How many rows are `drawn` already. A crowd that grows shows its first rows a frame early.
fn rows_to_draw(all: usize, drawn: RwSignal<usize>) -> usize {
    let now = all.min(drawn.get().max(2 * ROWS_A_BLOCK));
    *drawn.write_untracked() = now;
    if now < all {
        browser::after_paint(Box::new(move || _ = drawn.try_set(all)));
    }
    now
}

pub(super) fn table(app: App, party: &Group, sorting: Sorting, drawn: RwSignal<usize>) -> View {
    let sheets: Vec<_> = party.characters().map(|it| it.outline()).collect();
    let sorted = sorting.get();
    let mut order =
        sorted.map_or_else(|| (0..sheets.len()).collect(), |(it, _)| in_order(&sheets, it));
    if let Some((_, true)) = sorted {
        order.reverse();
    }
    order.truncate(rows_to_draw(order.len(), drawn));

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
            .child(el("td", "tools").children(tools(app, seat, &party.members[seat])))
    };
    let block =
        |seats: &[usize]| el("tbody", "").children(seats.iter().copied().map(row).collect());
    let head = el("tr", "")
        .children(headings)
        .child(el("th", "").child(span("unseen", "Reroll and lock")));
    let table = el("table", "")
        .child(el("thead", "").child(head))
        .children(order.chunks(ROWS_A_BLOCK).map(block).collect());
    group("card crowd", vec![table])
}
