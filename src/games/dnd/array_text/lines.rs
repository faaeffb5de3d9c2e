//! Telling a line's scores from the titles, labels and numbering around them.

use super::tokens::{self, Token};
use crate::{
    base::{catalogue::Listed, input::quoted},
    games::dnd::rules::{Ability, Array, Score},
};

/// Words whose number is part of a label and no score.
const LABELS: [&str; 9] = ["array", "set", "row", "line", "option", "roll", "list", "no", "player"];

/// How many rows of a numbered list may be missing between two.
const GAP: i32 = 5;

/// What the other lines say about the next.
pub(super) struct Reader {
    past_headings: bool,
    /// In a list that counts its rows, the number that comes next.
    next_row: Option<i32>,
    /// One hyphen that clings to a line's first number is a minus sign. Several are bullets.
    hyphens_are_bullets: bool,
}

fn has_clinging_hyphen(opening: &str, tokens: &[Token]) -> bool {
    opening.ends_with('-') && tokens.first().is_some_and(Token::is_number)
}

impl Reader {
    pub fn for_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut hyphenated = lines
            .map(tokens::split)
            .filter(|(opening, tokens)| has_clinging_hyphen(opening, tokens));
        Self {
            past_headings: false,
            next_row: None,
            hyphens_are_bullets: hyphenated.nth(1).is_some(),
        }
    }

    pub fn read(&mut self, line: &str) -> Result<Option<Array>, String> {
        let (opening, mut tokens) = tokens::split(line);
        if has_clinging_hyphen(&opening, &tokens) && !self.hyphens_are_bullets {
            tokens[0].text.insert(0, '-');
        }
        tokens.retain(|token| !names_an_ability(token));
        let Some(last) = tokens.last() else { return Ok(None) };
        let is_marked_as_heading =
            opening.starts_with('#') && opening.ends_with(' ') || last.after.contains(':');
        if (!self.past_headings || is_marked_as_heading) && is_heading(&tokens) {
            return Ok(None);
        }
        self.past_headings = true;
        self.part_a_row_number_from_its_score(&mut tokens);
        let label = self.label_length(&opening, &tokens);
        scores(&tokens[label..]).map(Some)
    }

    /// `2.17` on the second row is no fraction.
    fn part_a_row_number_from_its_score(&self, tokens: &mut Vec<Token>) {
        let row = self.next_row.unwrap_or(1).to_string();
        let score = tokens[0].text.strip_prefix(&row).and_then(|rest| rest.strip_prefix('.'));
        if let Some(score) = score.filter(|_| tokens[0].whole().is_none()) {
            tokens[0].text = score.to_owned();
            tokens.insert(0, Token { text: row, after: ".".to_owned() });
        }
    }

    /// How many tokens name or number the line.
    fn label_length(&mut self, opening: &str, tokens: &[Token]) -> usize {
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
    let is_score = |token: &&Token| token.whole().is_some_and(|n| Score::RANGE.contains(&n));
    let is_like_a_score =
        |token: &&Token| token.text.len() <= 2 && token.text.contains(|c: char| c.is_ascii_digit());
    // A date in a title has at most two numbers that could be scores.
    let is_attempt = tokens.iter().filter(is_score).count() >= 3
        || tokens.iter().filter(is_like_a_score).count() >= 5 && !numbers.is_empty()
        || numbers_in_a_row(tokens) >= if tokens[0].is_one_of(&LABELS) { 2 } else { 6 };
    counts_columns || numbers.len() < tokens.len() && !is_attempt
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
