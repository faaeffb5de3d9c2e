//! Telling rows from the titles and totals around them.
//!
//! A row that is taken for a title is lost in silence, so a line that could be either is refused.

use super::{
    header::{self, Header},
    tokens::{self, Token},
    words::{self, Meaning},
};
use crate::base::input::{Error, Result, quoted};

/// The lines that hold rows or headers.
pub(super) fn without_titles(lines: &[String]) -> Result<Vec<&str>> {
    let is_blank = |line: &String| tokens::words(line).is_empty();
    let last = lines.iter().rposition(|line| !is_blank(line));
    let header = lines.iter().position(|line| Header::is(line));
    let mut kept = Vec::new();
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !is_blank(line)) {
        let place = match header {
            _ if !kept.is_empty() => Place::AmongRows,
            Some(header) if at < header => Place::AboveTheHeader,
            _ if lines.get(at + 1).is_some_and(is_blank) => Place::AboveAGap,
            _ => Place::AboveRows,
        };
        let may_be_a_title = Some(at) != last && !Header::is(line);
        let is_left_out = place == Place::AmongRows && is_total(line)
            || may_be_a_title && is_title(line.trim(), place)?;
        if !is_left_out {
            kept.push(line.as_str());
        }
    }
    Ok(kept)
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    AboveTheHeader,
    AboveAGap,
    AboveRows,
    AmongRows,
}

fn is_total(line: &str) -> bool {
    let is_kind = |word: &String| matches!(words::meaning(word), Ok(Meaning::Kind(_)));
    matches!(&tokens::words(line)[..], [first, rest @ ..]
        if (first == "total" || first == "sum") && !rest.iter().any(is_kind))
}

fn is_title(line: &str, place: Place) -> Result<bool> {
    let meanings: Vec<_> = tokens::words(line).iter().map(|word| words::meaning(word)).collect();
    let has_count = meanings.iter().any(|meaning| matches!(meaning, Ok(Meaning::Count(_))));
    let has_kind = meanings.iter().any(|meaning| matches!(meaning, Ok(Meaning::Kind(_))));
    let opens_with_a_count = matches!(meanings.first(), Some(Ok(Meaning::Count(_))));
    let opens_like_a_row = matches!(meanings.first(), Some(Ok(Meaning::Article)))
        || line.starts_with(|letter: char| letter.is_ascii_digit() || "-•".contains(letter));
    // Markdown has headings and fences, and a spreadsheet may name its separator on a line.
    let is_marked = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
        || line.starts_with("```")
        || line.starts_with("sep=")
        || place == Place::AboveTheHeader && !opens_with_a_count;

    let shown = quoted(line);
    match meanings.iter().find_map(|meaning| meaning.as_ref().err()) {
        None if has_count => Ok(false),
        _ if is_marked => Ok(true),
        None if line.ends_with(':') && has_kind => Err(Error::new(format!(
            "{shown} could be a title or a row. Start a title with “# ”, or give a row its count."
        ))),
        _ if opens_with_a_count || opens_like_a_row => Ok(false),
        _ if line.ends_with(':') => Ok(true),
        _ if place == Place::AmongRows => Ok(false),
        None => Ok(line.eq_ignore_ascii_case("npcs")),
        Some(_) if !has_count && !has_kind && reads_like_a_title(line, place) => Ok(true),
        Some(cause) => {
            Err(Error::new(format!("{cause} If {shown} is a title, end it with a colon.")))
        }
    }
}

/// Whether unknown words are unlike the name of someone, such as "Town crier", or a list of those.
fn reads_like_a_title(line: &str, place: Place) -> bool {
    let tokens = tokens::split(line.trim_end_matches([',', ';']));
    tokens.iter().all(|token| matches!(token, Token::Word(_)))
        && (tokens.len() > 2 || place == Place::AboveAGap || header::names_a_column(line))
}
