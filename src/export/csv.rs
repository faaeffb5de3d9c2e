//! Characters as the rows of a spreadsheet.

use crate::{base::catalogue::Listed, games::Character};

/// Without it Excel takes the file for its own country's encoding.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A character's cells, each with its column's name.
pub(crate) struct Row(Vec<(&'static str, String)>);

impl Row {
    pub fn of(character: &Character, link: String) -> Self {
        let sheet = character.outline();
        let mut cells = vec![
            ("Name", text(&sheet.name)),
            ("Game", character.game().name().to_owned()),
            ("Summary", text(&sheet.summary.replace('\u{a0}', " "))),
        ];
        cells.extend(sheet.scores.tiles.iter().map(|it| (it.label, it.value.to_string())));
        for vital in &sheet.vitals {
            let number = vital.value.replace('−', "-").trim_end_matches(" ft").parse::<i32>();
            cells.push((
                vital.label,
                number.map_or_else(|_| text(&vital.value), |it| it.to_string()),
            ));
        }
        cells.extend(character.story().map(|(table, line)| (table.label, text(&line))));
        cells.push(("Link", link));
        Self(cells)
    }

    pub fn noted(mut self, note: &str) -> Self {
        self.0.push(("Notes", text(note)));
        self
    }
}

/// A cell that a spreadsheet will not run as a formula.
fn text(words: &str) -> String {
    let is_risky = words.starts_with(['\t', '\r', '\n'])
        || words.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_risky { format!("'{words}") } else { words.to_owned() }
}

fn line<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    // Where the list separator is a semicolon, Excel would split an unquoted cell there.
    let quoted = |cell: &str| match cell.contains([',', ';', '"', '\n', '\r', '\t']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.to_owned(),
    };
    cells.map(quoted).collect::<Vec<_>>().join(",") + "\r\n"
}

pub(crate) struct Columns(Vec<&'static str>);

impl Columns {
    /// Every column that one of `rows` has.
    pub fn of(rows: &[Row]) -> Self {
        let mut columns = Vec::new();
        for &(name, _) in rows.iter().flat_map(|row| &row.0) {
            columns.extend((!columns.contains(&name)).then_some(name));
        }
        Self(columns)
    }

    pub fn header(&self) -> String {
        format!("{BYTE_ORDER_MARK}{}", line(self.0.iter().copied()))
    }

    pub fn line(&self, Row(cells): &Row) -> String {
        line(self.0.iter().map(|column| {
            cells.iter().find(|(name, _)| name == column).map_or("", |(_, cell)| cell)
        }))
    }
}

pub(crate) fn table(rows: &[Row]) -> String {
    let columns = Columns::of(rows);
    [columns.header()].into_iter().chain(rows.iter().map(|row| columns.line(row))).collect()
}
