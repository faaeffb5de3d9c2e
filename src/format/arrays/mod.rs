//! Lists of ability arrays, read however people write them.

mod tokens;

use std::fmt;

use crate::{
    catalogue::Listed,
    games::dnd::{Ability, Array, Arrays, Score},
    input::quoted,
};
use tokens::Token;

const MAX_ARRAYS: usize = 1000;
pub(crate) const MAX_BYTES: usize = 1_000_000;

/// Words whose number is part of a label and no score.
const LABELS: [&str; 8] = ["array", "set", "row", "line", "option", "roll", "list", "no"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    /// Counted from 1. `None` for a fault of the whole list.
    pub line: Option<usize>,
    pub reason: String,
}

impl Fault {
    fn of_list(reason: &str) -> Vec<Self> {
        vec![Self { line: None, reason: reason.to_owned() }]
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "Line {line}: ")?;
        }
        f.write_str(&self.reason)
    }
}

/// One array a line.
pub(crate) fn write(arrays: &Arrays) -> String {
    let line = |array: &Array| array.map(|score| score.to_string()).join(" ") + "\n";
    arrays.all().iter().map(line).collect()
}

/// Every array in `text`, or every line that is neither an array nor decoration.
pub(crate) fn read(text: &str) -> Result<Arrays, Vec<Fault>> {
    if text.len() > MAX_BYTES {
        return Err(Fault::of_list("The text is too long: a list can have 1 MB."));
    }
    let text = text.replace("\r\n", "\n").replace("\r\0\n", "\n");
    let mut reader = Reader::default();
    let (mut arrays, mut faults) = (Vec::new(), Vec::new());
    for (index, line) in
        text.split(['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']).enumerate()
    {
        match reader.read(line) {
            Ok(array) => arrays.extend(array),
            Err(reason) => faults.push(Fault { line: Some(index + 1), reason }),
        }
    }
    if !faults.is_empty() {
        Err(faults)
    } else if arrays.len() > MAX_ARRAYS {
        Err(Fault::of_list("There are too many arrays: a list can have 1,000."))
    } else {
        Arrays::new(arrays).ok_or_else(|| {
            Fault::of_list("There is no array. Write six scores from 3 to 20 on a line.")
        })
    }
}

/// What the lines so far say about the next.
#[derive(Default)]
struct Reader {
    past_headings: bool,
    /// In a table whose first column counts the rows, the number that comes next.
    next_row: Option<i32>,
}

impl Reader {
    fn read(&mut self, line: &str) -> Result<Option<Array>, String> {
        let (opening, mut tokens) = tokens::split(line);
        tokens.retain(|token| !names_an_ability(token));
        let is_markdown_heading = opening.starts_with('#') && opening.ends_with(' ');
        if tokens.is_empty() || (!self.past_headings || is_markdown_heading) && is_heading(&tokens)
        {
            return Ok(None);
        }
        self.past_headings = true;
        let label = self.label_length(&opening, &tokens);
        scores(&tokens[label..]).map(Some)
    }

    /// How many tokens name or number the line.
    fn label_length(&mut self, opening: &str, tokens: &[Token]) -> usize {
        let first = &tokens[0];
        if let Some(colon) = tokens.iter().position(|token| token.after.contains([':', '='])) {
            // Scores that come before a colon are no label.
            if numbers_in_a_row(&tokens[..=colon]) < 2 {
                return colon + 1;
            }
        }
        if !first.is_number() {
            let words = tokens.iter().take_while(|token| !token.is_number()).count();
            let last_word = &tokens[words - 1];
            let is_joined = matches!(last_word.after.trim(), "" | "#" | "." | "-")
                && !last_word.after.contains('\t');
            let has_number =
                words < tokens.len() && (last_word.is_one_of(&LABELS) || tokens.len() == words + 7);
            return words + usize::from(is_joined && has_number);
        }
        let is_marked = opening.ends_with('#')
            || first.after.starts_with(['.', ')', ']']) && !is_like_the_next(tokens);
        let counts_rows = match (self.next_row, first.whole()) {
            (Some(expected), row) => row == Some(expected),
            (None, row) => tokens.len() == 7 && matches!(row, Some(0 | 1)),
        };
        if counts_rows {
            self.next_row = first.whole().map(|row| row + 1);
        }
        usize::from(is_marked || counts_rows)
    }
}

/// Whether the first token ends as the second does, as in "(17) (16)".
fn is_like_the_next(tokens: &[Token]) -> bool {
    matches!(tokens, [first, second, ..] if first.after == second.after)
}

fn names_an_ability(token: &Token) -> bool {
    Ability::all().any(|ability| token.is_one_of(&[ability.short(), ability.name()]))
}

/// The longest run of numbers with no word between them.
fn numbers_in_a_row(tokens: &[Token]) -> usize {
    tokens.split(|token| !token.is_number()).map(<[Token]>::len).max().unwrap_or(0)
}

/// A title or a header row, and no attempt at an array.
fn is_heading(tokens: &[Token]) -> bool {
    let numbers: Vec<_> =
        tokens.iter().filter(|token| token.is_number()).map(Token::whole).collect();
    let counts_columns =
        [0, 1].iter().any(|&from| numbers.iter().copied().eq((from..from + 6).map(Some)));
    let is_score = |token: &Token| token.whole().is_some_and(|n| Score::RANGE.contains(&n));
    let scores = tokens.iter().filter(|token| is_score(token)).count();
    let is_labelled = tokens[0].is_one_of(&LABELS) && numbers_in_a_row(tokens) > 1;
    // A date in a title has at most two numbers that could be scores.
    let is_title =
        numbers.len() < tokens.len() && scores < 3 && numbers_in_a_row(tokens) < 6 && !is_labelled;
    counts_columns || is_title
}

fn scores(tokens: &[Token]) -> Result<Array, String> {
    let score = |token: &Token| match token.whole().map(Score::try_from) {
        Some(Ok(score)) => Ok(score),
        _ if token.is_number() => {
            Err(format!("{} is not a whole number from 3 to 20.", quoted(&token.text)))
        }
        _ => Err(format!("{} is not a number.", quoted(&token.text))),
    };
    let scores: Vec<_> = tokens.iter().map(score).collect::<Result<_, _>>()?;
    let count = scores.len();
    scores.try_into().map_err(|_| format!("An array needs six scores, and this has {count}."))
}

#[cfg(test)]
mod tests;
