//! Any game's sheet as plain text.

use crate::{
    base::input::one_line,
    sheet::{
        Score, Sheet, Stat, Vital, list,
        paper::{Line, Section, with_aside},
    },
};

pub(crate) fn text(sheet: &Sheet, link: &str) -> String {
    let score =
        |it: &Score| format!("{:<17}", with_aside(it.label, &it.value.to_string(), &it.aside));
    let vital = |it: &Vital| with_aside(it.label, &it.value, "");
    let mut paragraphs = vec![
        vec![sheet.name.clone(), sheet.summary.clone()],
        sheet.scores.tiles.chunks(3).map(|row| row.iter().map(score).collect()).collect(),
        sheet.vitals.chunks(3).map(|row| list(row.iter().map(vital))).collect(),
    ];
    paragraphs.extend(sheet.sections().iter().map(section));
    paragraphs.push(vec![link.to_owned()]);

    let line = |line: &String| one_line(line.trim_end()).replace('\u{a0}', " ") + "\n";
    let paragraphs = paragraphs.iter().filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.iter().map(line).collect()).collect::<Vec<String>>().join("\n")
}

fn section(Section { title, lines }: &Section) -> Vec<String> {
    let figure = |it: &Stat| with_aside(&it.label, &it.value, &it.aside);
    let mut written = vec![(*title).to_owned()];
    for line in lines {
        match line {
            Line::Heading(text) => written.push(format!("  {text}:")),
            Line::Text(text) => written.push(format!("  {text}")),
            Line::Pair(label, value) => written.push(format!("  {label}: {value}")),
            Line::Entry(it) => {
                let joint = if it.text.is_empty() { "" } else { ": " };
                written.push(format!(
                    "  - {}{joint}{}",
                    with_aside(&it.name, "", &it.detail.to_string()),
                    it.text
                ));
            }
            Line::Stats(all) => written
                .extend(all.chunks(3).map(|row| format!("  {}", list(row.iter().map(figure))))),
        }
    }
    written
}
