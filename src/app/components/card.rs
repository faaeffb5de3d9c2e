//! A card of a sheet, and the blocks on it.

use leptos::prelude::document;

use super::{
    controls::{bare_button, button, focus_soon, fold, group, icon, note, paragraph, span, tool},
    ideas::{idea, tags},
    question::{question, tools},
};
use crate::{
    app::{
        state::{App, Dialog, Tone},
        view::{View, el},
    },
    base::catalogue::slug,
    parts::Field,
    sheet::{Block, Card, Chart, Entry, Stat},
};

// Out of line, so that it stays in the piece of the app that loads later.
#[inline(never)]
pub(in crate::app) fn cards(app: App, columns: &[Vec<Card>]) -> View {
    let column = |cards: &Vec<Card>| group("", cards.iter().map(|it| card(app, it)).collect());
    group("", vec![contents(columns), group("cards", columns.iter().map(column).collect())])
}

/// A way to each card of a sheet that is long on a phone.
fn contents(columns: &[Vec<Card>]) -> View {
    const SHORT: usize = 4;
    let jump = |card: &Card| {
        let id = slug(card.title);
        button("chip", "", card.title).label(&format!("Go to {}", card.title)).on_press(move || {
            let _ = document().get_element_by_id(&id).map(|card| card.scroll_into_view());
            focus_soon(&id);
        })
    };
    let jumps: Vec<_> = columns.iter().flatten().map(jump).collect();
    if jumps.len() > SHORT { group("contents", jumps) } else { View::default() }
}

pub(in crate::app) fn card(app: App, Card { title, whole, blocks: content, .. }: &Card) -> View {
    let tools = whole.as_ref().map(|whole| tools(app, whole.part, &whole.label));
    let head = vec![el("h2", "").text(title), tools.unwrap_or_default()];
    el("section", "card")
        .label(title)
        .attr("id", &slug(title))
        .attr("tabindex", "-1")
        .children(head)
        .children(blocks(app, content))
}

pub(in crate::app) fn blocks(app: App, blocks: &[Block]) -> Vec<View> {
    blocks.iter().map(|it| block(app, it)).collect()
}

fn block(app: App, block: &Block) -> View {
    match block {
        Block::Question(asked) => question(app, asked),
        Block::Fact(label, value) => {
            group("fact", vec![paragraph("label", label), paragraph("", value)])
        }
        Block::Heading(text) => el("h3", "").text(text),
        Block::Text(text) => paragraph("text", text),
        Block::Tags(all) => tags(all),
        Block::Link(label, address) => {
            el("a", "more").attr("href", address).text(label).child(icon("next"))
        }
        Block::Note(text) => note(text),
        Block::Hint(text) => note(text),
        Block::Suggestion(it) => idea(app, it),
        Block::Entry(it) => entry(app, it),
        Block::Stats(all) => group("figures", all.iter().map(|it| figure(app, it)).collect()),
        Block::Chart(it) => chart(it),
        &Block::Action(ref label, field) => {
            button("plain", "", label).on_press(move || _ = app.edit(field, ""))
        }
        &Block::Browse(ref label, field) => browser(app, button("plain", "search", label), field),
        Block::Group(inner) => group("blocks", blocks(app, inner)),
        Block::Region(name, inner) => {
            group("blocks", blocks(app, inner)).attr("role", "group").label(name)
        }
        Block::Fold(summary, inner) | Block::More(summary, inner) => {
            fold(summary, blocks(app, inner))
        }
    }
}

fn browser(app: App, button: View, field: Field) -> View {
    button.attr("aria-haspopup", "dialog").on_press(move || app.open_dialog(Dialog::Ideas(field)))
}

/// Says how a number adds up when it is tapped.
fn explaining(app: App, class: &str, workings: &str) -> View {
    if workings.is_empty() {
        return el("div", class);
    }
    let workings = workings.to_owned();
    bare_button(class).on_press(move || app.say(Tone::Lasting, &workings))
}

fn figure(app: App, Stat { label, value, aside, strong, workings }: &Stat) -> View {
    let parts = vec![span("name", label), span("value", value), span("note", aside)];
    explaining(app, if *strong { "figure strong" } else { "figure" }, workings).children(parts)
}

fn entry(app: App, Entry { name, detail, text, workings, choice }: &Entry) -> View {
    let words = vec![span("name", name), span("detail", &detail.to_string()), span("note", text)];
    let change = choice.map(|field| browser(app, tool("edit", &format!("Change {name}")), field));
    group(
        "item",
        vec![explaining(app, "words", workings).children(words), change.unwrap_or_default()],
    )
}

/// Bars one unit wide, which the styles stretch.
fn chart(Chart { description, heights, marked, ends }: &Chart) -> View {
    let bars = |class, range: std::ops::Range<usize>| {
        let bar = |(x, height): (usize, &u8)| format!("M{x} 100v-{height}h.8v{height}z");
        let shown = heights.iter().enumerate().filter(|(x, _)| range.contains(x));
        el("path", class).attr("d", &shown.map(bar).collect::<String>())
    };
    let drawing = el("svg", "")
        .attr("role", "img")
        .label(description)
        .attr("viewBox", &format!("0 0 {} 100", heights.len()))
        .attr("preserveAspectRatio", "none")
        .child(bars("beaten", 0..*marked))
        .child(bars("", *marked..heights.len()))
        .child(el("path", "marked").attr("d", &format!("M{marked} 0h.8v100h-.8z")));
    group("chart", vec![drawing, note(&ends[0]), note(&ends[1])])
}
