//! Characters as the rows of a spreadsheet.

use csv::{Terminator, WriterBuilder};

use crate::{base::catalogue::Listed, format::link, games::Character, sheet::Value};

/// Without it Excel takes the file for its own country's encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A character's cells, each with its column's name.
type Row = Vec<(&'static str, String)>;

fn row(character: &Character, link: String) -> Row {
    let outline = character.outline();
    let mut cells = vec![
        ("Name", text(&outline.name)),
        ("Game", character.game().name().to_owned()),
        ("Summary", text(&outline.summary.replace('\u{a0}', " "))),
    ];
    cells.extend(outline.scores.tiles.iter().map(|score| (score.label, score.value.to_string())));
    cells.extend(outline.vitals.iter().map(|vital| (vital.label, cell(&vital.value))));
    cells.extend(character.story().map(|(table, line)| (table.label, text(&line))));
    cells.push(("Link", link));
    cells
}

/// A plain number wherever the value is one, so that it sorts and adds up.
fn cell(value: &Value) -> String {
    value.as_number().map_or_else(|| text(&value.to_string()), |number| number.to_string())
}

/// A cell that a spreadsheet will not run as a formula.
fn text(words: &str) -> String {
    let is_risky = words.starts_with(['\t', '\r', '\n'])
        || words.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_risky { format!("'{words}") } else { words.to_owned() }
}

/// One character's line. The characters of one game all have the same columns.
pub(super) fn line(character: &Character, link: String, with_header: bool) -> String {
    write(&[row(character, link)], with_header)
}

/// Characters of any games, each with the user's note. Their links start with `site`.
pub(crate) fn annotated_table(characters: &[(&Character, &str)], site: &str) -> String {
    let annotated = |&(character, note): &(&Character, &str)| {
        let mut row = row(character, site.to_owned() + &link::address(character));
        row.push(("Notes", text(note)));
        row
    };
    write(&characters.iter().map(annotated).collect::<Vec<_>>(), true)
}

/// `rows` under every column that one of them has.
fn write(rows: &[Row], with_header: bool) -> String {
    let mut columns = Vec::new();
    for &(name, _) in rows.iter().flatten() {
        columns.extend((!columns.contains(&name)).then_some(name));
    }
    let lines = rows.iter().map(|row| {
        let cell = |column: &&str| {
            row.iter().find(|(name, _)| name == column).map_or("", |(_, cell)| cell)
        };
        columns.iter().map(cell).collect()
    });
    let start = if with_header { BYTE_ORDER_MARK } else { "" };
    // Where the list separator is a semicolon, Excel would split an unquoted cell there. The
    // writer quotes any cell that has its comment character.
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .comment(Some(b';'))
        .from_writer(Vec::from(start));
    for line in with_header.then(|| columns.clone()).into_iter().chain(lines) {
        // Writing to a `Vec` cannot fail, and every line has the same length.
        let _ = writer.write_record(line);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
