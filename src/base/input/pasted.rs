//! Text that has been through a word processor, a spreadsheet or another keyboard.

/// The lines of `text`, whatever ends them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    const ENDS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    // UTF-16 that was taken for UTF-8 has a zero byte between the two halves of a line end.
    let parts = text.split("\r\n").flat_map(|part| part.split("\r\0\n"));
    parts.flat_map(|part| part.split(ENDS))
}

/// Full-width forms and the many dashes and spaces become their plain selves, and what is
/// invisible goes.
pub(crate) fn plain(letter: char) -> Option<char> {
    match letter {
        '\0' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0),
        '‐'..='―' | '−' => Some('-'),
        _ if letter.is_whitespace() && letter != '\t' => Some(' '),
        _ => Some(letter),
    }
}

/// The cells of a table's row. A separator between double quotes is part of its cell.
pub(crate) fn cells(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    row.split(move |letter| {
        is_quoted ^= letter == '"';
        letter == separator && !is_quoted
    })
}

/// What parts the cells of a table, with the least likely to be inside a cell first.
pub(crate) const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
