//! One line of pasted text as numbers, words and the names of abilities.

use crate::{
    base::{catalogue::Listed, input::pasted::plain},
    games::dnd::rules::{Ability, Score, ability::modifier},
};

/// Anything longer is taken for a word, so that no text makes the tokens slow to tell apart.
const LONGEST_NUMBER: usize = 24;

pub(super) struct Line {
    /// The punctuation before the first token.
    pub opening: String,
    /// The numbers and words, without modifiers and the names of abilities.
    pub tokens: Vec<Token>,
    pub named: Vec<Ability>,
    /// Whether an ability is named between two numbers, where it can be no part of a title.
    pub names_its_scores: bool,
}

impl Line {
    pub fn new(text: &str) -> Self {
        let (opening, all) = split(text);
        let mut line =
            Self { opening, tokens: Vec::new(), named: Vec::new(), names_its_scores: false };
        let mut all = all.into_iter().peekable();
        while let Some(token) = all.next() {
            let number = line.tokens.last_mut().filter(|last| last.is_number());
            let parts_numbers = number.is_some() && all.peek().is_some_and(Token::is_number);
            if let Some(ability) = ability_named(&token.text) {
                line.named.push(ability);
                line.names_its_scores |= parts_numbers;
            } else if let Some(score) = number.filter(|number| token.is_modifier_of(number)) {
                score.after = token.after;
            } else if !(parts_numbers && token.is_one_of(&["and"])) {
                line.tokens.push(token);
            }
        }
        line
    }

    pub fn numbers(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_number()).count()
    }

    pub fn has_clinging_hyphen(&self) -> bool {
        self.opening.ends_with('-') && self.tokens.first().is_some_and(Token::is_number)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token {
    pub text: String,
    /// The punctuation and spaces between it and the next.
    pub after: String,
}

impl Token {
    /// Anything written as a number, whether or not it is a possible score.
    pub fn is_number(&self) -> bool {
        let digits = self.text.trim_start_matches(['-', '+']);
        (1..=LONGEST_NUMBER).contains(&digits.len())
            && digits.chars().all(|c| c.is_ascii_digit() || c == '.')
    }

    /// Spreadsheets may write 15 as 15.00.
    pub fn whole(&self) -> Option<i32> {
        let (whole, fraction) = self.text.split_once('.').unwrap_or((&self.text, ""));
        whole.parse().ok().filter(|_| fraction.chars().all(|digit| digit == '0'))
    }

    /// A number with a plus sign is a bonus and no score.
    pub fn score(&self) -> Option<Score> {
        self.whole().filter(|_| !self.text.starts_with('+'))?.try_into().ok()
    }

    fn is_modifier_of(&self, number: &Self) -> bool {
        self.text.starts_with(['+', '-', '0'])
            && self.score().is_none()
            && number.score().is_some_and(|score| self.whole() == Some(modifier(score.get())))
    }

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(&self.text))
    }
}

fn ability_named(word: &str) -> Option<Ability> {
    Ability::all().find(|ability| {
        [ability.short(), ability.name()].iter().any(|name| name.eq_ignore_ascii_case(word))
    })
}

/// The punctuation that starts the line, and its tokens.
fn split(line: &str) -> (String, Vec<Token>) {
    let letters: Vec<_> = line.chars().filter_map(plain).collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    let (mut opening, mut tokens) = (String::new(), Vec::<Token>::new());
    for (at, &letter) in letters.iter().enumerate() {
        let last = tokens.last();
        let belongs = match letter {
            '.' => {
                last.is_some_and(|last| last.after.is_empty() && last.is_number())
                    && is_digit(at + 1)
            }
            // A hyphen parts two scores, unless it clings to the second alone.
            '-' => {
                last.is_some_and(|last| {
                    last.is_number() && !last.after.is_empty() && !last.after.ends_with('-')
                }) && is_digit(at + 1)
            }
            // A plus sign parts two scores, unless it clings to what could be a modifier.
            '+' => {
                last.is_some_and(|last| last.is_number() && last.after.ends_with([' ', '(']))
                    && matches!(letters.get(at + 1), Some('0'..='5'))
                    && !is_digit(at + 2)
            }
            _ => letter.is_alphanumeric(),
        };
        // The name of an ability may touch its score, as in `Str15Dex14`.
        let starts_anew = |last: &Token| match (is_digit(at - 1), is_digit(at)) {
            (false, true) => ability_named(&last.text).is_some(),
            (true, false) => {
                let word = letters[at..].iter().take_while(|letter| letter.is_alphabetic());
                ability_named(&word.collect::<String>()).is_some()
            }
            _ => false,
        };
        match tokens.last_mut() {
            Some(last) if belongs && last.after.is_empty() && !starts_anew(last) => {
                last.text.push(letter)
            }
            _ if belongs => tokens.push(Token { text: letter.into(), after: String::new() }),
            Some(last) => last.after.push(letter),
            None => opening.push(letter),
        }
    }
    (opening, tokens)
}
