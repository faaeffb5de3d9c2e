//! Any game's sheet as plain text.

use crate::{
    format::link,
    games::{Character, Homebrew},
    input::one_line,
    sheet::{Block, Card, Figure, Score, Sheet, list},
};

pub(crate) fn text(character: &Character) -> String {
    let Sheet { name, summary, scores, vitals, columns, problems, .. } =
        character.sheet(&Homebrew::default());
    let mut paragraphs = vec![
        vec![name, summary],
        scores.tiles.chunks(3).map(|row| row.iter().map(score).collect()).collect(),
        vitals
            .chunks(3)
            .map(|row| list(row.iter().map(|v| format!("{} {}", v.label, v.value))))
            .collect(),
    ];
    paragraphs.extend(columns.iter().flatten().map(card));
    paragraphs.push(problems.iter().map(|problem| format!("Problem: {problem}")).collect());
    paragraphs.push(vec![link::address(character)]);

    let line = |line: &String| one_line(line.trim_end()).replace('\u{a0}', " ") + "\n";
    let paragraphs = paragraphs.iter().filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.iter().map(line).collect()).collect::<Vec<String>>().join("\n")
}

fn score(score: &Score) -> String {
    let aside = if score.aside.is_empty() { String::new() } else { format!(" ({})", score.aside) };
    format!("{:<17}", format!("{} {}{aside}", score.label, score.value))
}

fn card(card: &Card) -> Vec<String> {
    let lines = card.blocks.iter().flat_map(block).map(|line| format!("  {line}"));
    let lines: Vec<_> = [card.title.to_owned()].into_iter().chain(lines).collect();
    if lines.len() > 1 { lines } else { Vec::new() }
}

fn block(shown: &Block) -> Vec<String> {
    let words = |parts: &[&str]| {
        parts.iter().copied().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let bracketed = |text: &str| if text.is_empty() { String::new() } else { format!("({text})") };
    let line = match shown {
        Block::Question(it) => format!("{}: {}", it.label, it.input.answer()),
        Block::Fact(label, value) => format!("{label}: {value}"),
        Block::Heading(text) => format!("{text}:"),
        Block::Text(text) | Block::Note(text) => text.clone(),
        Block::Tags(tags) => list(tags),
        Block::Idea(it) => {
            words(&[&format!("- {}.", it.option.name), &it.option.note, &it.lines.join(" ")])
        }
        Block::Entry(it) => {
            let head = words(&["-", &it.name, &bracketed(&it.detail)]);
            if it.text.is_empty() { head } else { format!("{head}: {}", it.text) }
        }
        Block::Figures(all) => {
            let figure = |it: &Figure| words(&[&it.label, &it.value, &bracketed(&it.aside)]);
            return all.chunks(3).map(|row| list(row.iter().map(figure))).collect();
        }
        Block::Group(inner) | Block::Region(_, inner) => {
            return inner.iter().flat_map(block).collect();
        }
        Block::Chart(_)
        | Block::Hint(_)
        | Block::Link(..)
        | Block::Action(..)
        | Block::Browse(..)
        | Block::Fold(..) => String::new(),
    };
    Vec::from_iter(Some(line).filter(|line| !line.is_empty()))
}
