//! Sheets for paper, which are drawn only when the browser is about to print.

use leptos::prelude::*;

use super::{
    controls::{group, paragraph, span},
    share::qr_code,
};
use crate::{
    app::{
        browser::history,
        state::{App, Screen},
        view::{self, View, el},
    },
    base::catalogue::Listed,
    export::Format,
    format::link,
    games::{Character, Homebrew},
    sheet::{
        Score, Stat, Vital,
        paper::{Line, Section},
    },
};

/// In bytes of text: what fits on one page in large type, and what does not even in small.
const SHORT: usize = 3900;
const LONG: usize = 6200;

/// Draws at once, since the browser does not wait for effects. Other pages print as they are.
#[inline(never)]
pub(in crate::app) fn draw_for_paper(app: App) {
    let Some(paper) = document().get_element_by_id("paper") else { return };
    let has_sheets =
        app.screen.get_untracked() == Screen::Character || untrack(|| app.is_at_the_party());
    let is_ready = has_sheets && app.is_loaded.get_untracked();
    let sheets = if is_ready { app.on_screen().iter().map(sheet).collect() } else { Vec::new() };
    paper.set_text_content(None);
    view::mount(&paper, sheets);
}

fn sheet(character: &Character) -> View {
    let (sheet, game) = (character.sheet(&Homebrew::default()), character.game().id());
    let score = |it: &Score| {
        group(
            "box",
            vec![
                span("label", it.label),
                span("value", &it.value.to_string()),
                span("", &it.aside),
            ],
        )
    };
    let vital = |it: &Vital| group("box", vec![span("label", it.label), span("value", &it.value)]);
    let track = |(label, boxes): &(String, i32)| {
        let marks = if *boxes == 0 {
            vec![el("i", "space")]
        } else {
            (0..*boxes).map(|_| el("i", "")).collect()
        };
        el("p", "").child(span("label", label)).children(marks)
    };
    let head = vec![
        el("h1", "").attr("dir", "auto").text(&sheet.name),
        paragraph("who-line", &sheet.summary),
        group("boxes", sheet.scores.tiles.iter().map(score).collect()),
        group("boxes", sheet.vitals.iter().map(vital).collect()),
    ];
    // The page's own notice for the game, which its rights holder asks for on paper too.
    let notice =
        document().query_selector(&format!("p.for-{game}, .for-{game} summary")).ok().flatten();
    let notice = notice.and_then(|it| it.text_content()).unwrap_or_default();
    let size = match Format::Text.piece(character, 0, "").len() {
        ..SHORT => "short",
        SHORT..LONG => "tight",
        _ => "long",
    };
    el("article", &format!("{game} {size}")).children(vec![
        el("header", "")
            .child(group("", head))
            .child(qr_code(&history::absolute(&link::address(character))).unwrap_or_default()),
        group("tracks", sheet.tracks.iter().map(track).collect()),
        group("sections", sheet.sections().iter().map(section).collect()),
        // It tells whose a second page is.
        el("p", "small-print").child(el("b", "").text(&sheet.name)).text(&notice),
    ])
}

fn section(Section { title, lines }: &Section) -> View {
    let figure = |it: &Stat| {
        el("p", if it.strong { "strong" } else { "" }).children(vec![
            span("", &it.label),
            span("value", &it.value),
            span("minor", &it.aside),
        ])
    };
    let bold = |text: &str| el("p", "").child(el("b", "").text(text));
    let line = |line: &Line| match line {
        Line::Heading(text) => el("h3", "").text(text),
        Line::Text(text) => paragraph("", text),
        Line::Pair(label, value) => bold(&format!("{label}: ")).text(value),
        Line::Entry(it) => {
            let joint = if it.detail.is_empty() || it.text.is_empty() { "" } else { "· " };
            bold(&format!("{} ", it.name))
                .child(span("minor", &it.detail.to_string()))
                .text(joint)
                .text(&it.text)
        }
        Line::Stats(all) => group("list", all.iter().map(figure).collect()),
    };
    el("section", "").child(el("h2", "").text(title)).children(lines.iter().map(line).collect())
}
