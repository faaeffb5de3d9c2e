//! A sheet's cards with no controls, for print, text and Markdown to set.

use super::{Block, Entry, Sheet, Stat};

pub(crate) struct Section<'a> {
    pub title: &'a str,
    pub lines: Vec<Line<'a>>,
}

pub(crate) enum Line<'a> {
    Heading(&'a str),
    Text(&'a str),
    /// A label and its value.
    Pair(&'a str, String),
    Entry(&'a Entry),
    Stats(&'a [Stat]),
}

fn add_lines<'a>(blocks: &'a [Block], lines: &mut Vec<Line<'a>>) {
    for block in blocks {
        match block {
            Block::Question(it) => {
                let answer =
                    Some(it.input.answer()).filter(|it| !matches!(&**it, "" | "0" | "None"));
                lines.extend(answer.map(|answer| Line::Pair(&it.label, answer)));
            }
            Block::Fact(label, value) => lines.push(Line::Pair(label, value.clone())),
            Block::Heading(text) => lines.push(Line::Heading(text)),
            Block::Text(text) | Block::Note(text) if !text.is_empty() => {
                lines.push(Line::Text(text))
            }
            Block::Entry(it) => lines.push(Line::Entry(it)),
            Block::Stats(all) => lines.push(Line::Stats(all)),
            Block::Group(inner) | Block::Region(_, inner) => add_lines(inner, lines),
            Block::More(summary, inner) => {
                lines.push(Line::Heading(summary));
                add_lines(inner, lines);
            }
            _ => {}
        }
    }
}

impl Sheet {
    /// All that is of use at the table, and any rule that is broken.
    pub fn sections(&self) -> Vec<Section<'_>> {
        let mut sections = Vec::new();
        for card in self.cards().filter(|card| !card.is_advice) {
            let mut lines = Vec::new();
            add_lines(&card.blocks, &mut lines);
            sections.push(Section { title: card.title, lines });
        }
        sections.push(Section {
            title: "Problems",
            lines: self.problems.iter().map(|it| Line::Text(it)).collect(),
        });
        sections.retain(|section| !section.lines.is_empty());
        sections
    }
}

/// Such as "Stealth +5 (trained)".
pub(crate) fn with_aside(label: &str, value: &str, aside: &str) -> String {
    let head = [label, value].join(if value.is_empty() { "" } else { " " });
    if aside.is_empty() { head } else { format!("{head} ({aside})") }
}
