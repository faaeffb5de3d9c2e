//! Telling scores from the titles, labels, numbering and totals around them.

use super::tokens::{Line, Token};
use crate::games::dnd::rules::Score;

/// Words whose number is part of a label and no score.
pub(super) const LABELS: [&str; 9] =
    ["array", "set", "row", "line", "option", "roll", "list", "no", "player"];

/// How many rows of a numbered list may be missing between two.
const GAP: i32 = 5;

/// Takes the labels off the lines of one list.
#[derive(Default)]
pub(super) struct Labels {
    /// In a list that counts its rows, the number that comes next.
    next_row: Option<i32>,
}

impl Labels {
    /// What is left of a line between its label and its note.
    pub fn strip<'a>(&mut self, line: &'a mut Line) -> &'a [Token] {
        self.part_a_row_number_from_its_score(&mut line.tokens);
        let tokens = &line.tokens[..start_of_note(&line.tokens).unwrap_or(line.tokens.len())];
        &tokens[self.length(&line.opening, tokens)..]
    }

    /// `2.17` on the second row is no fraction.
    fn part_a_row_number_from_its_score(&self, tokens: &mut Vec<Token>) {
        let row = self.next_row.unwrap_or(1).to_string();
        if let Some(first) = tokens.first_mut().filter(|first| first.whole().is_none())
            && let Some(score) = first.text.strip_prefix(&format!("{row}."))
        {
            first.text = score.to_owned();
            tokens.insert(0, Token { text: row, after: ".".to_owned() });
        }
    }

    /// How many tokens name or number the line.
    fn length(&mut self, opening: &str, tokens: &[Token]) -> usize {
        let words = tokens.iter().take_while(|token| !token.is_number()).count();
        if let Some(colon) = tokens.iter().position(|token| token.after.contains([':', '='])) {
            // Scores that come before a colon are no label.
            let is_label =
                numbers_in_a_row(&tokens[..=colon]) < 2 || words > 0 && tokens.len() == colon + 7;
            if is_label && (words > 0 || stands_apart(tokens)) {
                return colon + 1;
            }
        }
        let numbers = &tokens[words..];
        let Some(first) = numbers.first() else { return words };
        let is_marked = match words.checked_sub(1).map(|last| &tokens[last]) {
            Some(word) => {
                let is_joined =
                    matches!(word.after.trim(), "" | "#" | "." | "-") && !word.after.contains('\t');
                is_joined
                    && (word.is_one_of(&LABELS) || numbers.len() == 7 && stands_apart(numbers))
            }
            None => {
                let is_ruled_off =
                    numbers.len() == 7 && (first.after.contains('\t') || first.after == " - ");
                opening.ends_with('#')
                    || (first.after.starts_with(['.', ')', ']']) || is_ruled_off)
                        && stands_apart(numbers)
            }
        };
        let counts_rows = first.whole().is_some_and(|row| {
            let could_be_a_row =
                row < *Score::RANGE.start() || self.next_row.is_some_and(|next| row <= next + GAP);
            Some(row) == self.next_row || numbers.len() == 7 && row >= 0 && could_be_a_row
        });
        if counts_rows || is_marked && first.whole() == Some(1) {
            self.next_row = first.whole().map(|row| row + 1);
        }
        words + usize::from(is_marked || counts_rows)
    }
}

/// Whether the first token ends otherwise than the second, unlike those of "(17) (16)".
fn stands_apart(tokens: &[Token]) -> bool {
    !matches!(tokens, [first, second, ..] if first.after == second.after)
}

/// Where a total or a remark follows six numbers: `= 72`, `(27 points)`, `for Ann`.
fn start_of_note(tokens: &[Token]) -> Option<usize> {
    let start = (6..tokens.len()).find(|&at| {
        let (six, first) = (&tokens[at - 6..at], &tokens[at]);
        let sum =
            six.iter().map(|token| token.score().map(|score| score.get())).sum::<Option<i32>>();
        let is_in_brackets = six[5].after.contains(['(', '[', '#']);
        let has_a_unit = tokens.get(at + 1).is_some_and(|next| !next.is_number());
        let is_set_off = is_in_brackets
            || !first.text.contains(|letter: char| letter.is_ascii_digit())
            || has_a_unit;
        six.iter().all(Token::is_number)
            && (first.score().is_none() || is_in_brackets && has_a_unit)
            && (is_set_off || sum.is_some() && sum == first.whole())
    });
    // A second array is no remark.
    start.filter(|&at| scores_in(&tokens[at..]) < 3)
}

pub(super) fn scores_in(tokens: &[Token]) -> usize {
    tokens.iter().filter_map(Token::score).count()
}

fn starts_with(tokens: &[Token], words: &[&str]) -> bool {
    tokens.first().is_some_and(|first| first.is_one_of(words))
}

/// The line under a table or a column that adds it up.
pub(super) fn is_total(tokens: &[Token]) -> bool {
    starts_with(tokens, &["total", "totals", "sum"]) && scores_in(tokens) < 4
}

/// The longest run of numbers with no word between them.
fn numbers_in_a_row(tokens: &[Token]) -> usize {
    tokens.split(|token| !token.is_number()).map(<[Token]>::len).max().unwrap_or(0)
}

/// A title or a header row, and no attempt at an array.
pub(super) fn is_heading(tokens: &[Token]) -> bool {
    let numbers: Vec<_> =
        tokens.iter().filter(|token| token.is_number()).map(Token::whole).collect();
    let counts_columns =
        [0, 1].iter().any(|&from| numbers.iter().copied().eq((from..from + 6).map(Some)));
    let is_like_a_score =
        |token: &&Token| token.text.len() <= 2 && token.text.contains(|c: char| c.is_ascii_digit());
    // Unlike "s1" to "s6", which head columns, "S15" is a score with a name that is not known.
    let ends_in_a_score = |token: &&Token| {
        matches!(token.text.trim_start_matches(char::is_alphabetic).parse(), Ok(7..=20))
    };
    // A date in a title has at most two numbers that could be scores.
    let is_attempt = scores_in(tokens) >= 3
        || tokens.iter().filter(ends_in_a_score).count() >= 4
        || tokens.iter().filter(is_like_a_score).count() >= 5 && !numbers.is_empty()
        || numbers_in_a_row(tokens) >= if starts_with(tokens, &LABELS) { 2 } else { 6 };
    counts_columns || numbers.len() < tokens.len() && !is_attempt
}
