//! Any game's sheet as plain text.

use crate::{
    format::link,
    games::{Character, Homebrew},
    input::one_line,
    sheet::{Card, Score, Sheet, list},
};

/// How many of a card's ideas are worth their lines.
const IDEAS: usize = 3;

pub(crate) fn text(character: &Character) -> String {
    let Sheet { name, summary, scores, vitals, cards, problems } =
        character.sheet(&Homebrew::default());
    let mut paragraphs = vec![
        vec![name, summary],
        scores.tiles.chunks(3).map(|row| row.iter().map(score).collect()).collect(),
        vitals
            .chunks(3)
            .map(|row| list(row.iter().map(|v| format!("{} {}", v.label, v.value))))
            .collect(),
    ];
    paragraphs.extend(cards.iter().map(card));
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
    let answers = card.questions.iter().map(|it| (it.label.as_str(), it.input.answer()));
    let facts = card.facts.iter().map(|fact| (fact.label, fact.value.clone()));
    let ideas = card
        .ideas
        .iter()
        .take(IDEAS)
        .map(|it| format!("  - {}: {}", it.option.name, it.option.note));
    let mut lines = vec![card.title.to_owned()];
    lines.extend(answers.chain(facts).map(|(label, value)| format!("  {label}: {value}")));
    lines.extend(ideas);
    lines.extend((!card.note.is_empty()).then(|| format!("  {}", card.note)));
    lines
}
