//! Any game's sheet as Markdown, with GitHub's tables.

use crate::{
    base::input::one_line,
    sheet::{
        Sheet, list,
        paper::{Line, Section, with_aside},
    },
};

/// `text` on one line, with nothing left that Markdown would read as a mark.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in one_line(text).trim().replace('\u{a0}', " ").chars() {
        if r"\`*_[]<>|~&#!$".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

pub(crate) fn markdown(sheet: &Sheet, link: &str) -> String {
    let row = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let tiles = sheet.scores.tiles.iter();
    let mut page = format!("# {}\n\n*{}*\n\n", escaped(&sheet.name), escaped(&sheet.summary));
    page += &row(tiles.clone().map(|it| it.label.to_owned()).collect());
    page += &row(tiles.clone().map(|_| ":-:".to_owned()).collect());
    page += &row(tiles.map(|it| with_aside(&it.value.to_string(), "", &it.aside)).collect());
    if !sheet.vitals.is_empty() {
        page += &format!(
            "\n{}\n",
            list(sheet.vitals.iter().map(|it| format!("**{}** {}", it.label, it.value)))
        );
    }
    for Section { title, lines } in sheet.sections() {
        page += &format!("\n## {title}\n\n");
        for line in lines {
            page += &match line {
                Line::Heading(text) => format!(
                    "{}### {}\n\n",
                    if page.ends_with("\n\n") { "" } else { "\n" },
                    escaped(text)
                ),
                Line::Text(text) => format!("- {}\n", escaped(text)),
                Line::Pair(label, value) => {
                    format!("- **{}:** {}\n", escaped(label), escaped(&value))
                }
                Line::Entry(it) => {
                    let head = with_aside(
                        &format!("**{}**", escaped(&it.name)),
                        "",
                        &escaped(&it.detail.to_string()),
                    );
                    format!(
                        "- {head}{}{}\n",
                        if it.text.is_empty() { "" } else { ": " },
                        escaped(&it.text)
                    )
                }
                Line::Stats(all) => {
                    format!(
                        "- {}\n",
                        escaped(&list(
                            all.iter().map(|it| with_aside(&it.label, &it.value, &it.aside))
                        ))
                    )
                }
            };
        }
    }
    page + &format!("\n[Open in Rollcall](<{link}>)\n")
}
