//! The terms of a game that a first-time player may not know.
//!
//! Each line of a glossary is `Term|other,spellings|meaning`. A spelling matches whole words in any
//! case. One that is all capitals, or has `=` before it, matches only as it is written, so that CON
//! is not found in "con man", nor the skill Nature in "you serve nature".

use std::{collections::HashMap, ops::Range};

use crate::base::prose;

const MOST_WORDS: usize = 3;

pub(crate) struct Glossary(HashMap<String, Term>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Term {
    name: &'static str,
    meaning: &'static str,
}

/// Where each run of letters and digits is.
fn words(text: &str) -> Vec<Range<usize>> {
    let mut start = 0;
    let word = |piece: &str| {
        let word = start..start + piece.trim_end_matches(is_separator).len();
        start += piece.len();
        word
    };
    text.split_inclusive(is_separator).map(word).filter(|word| !word.is_empty()).collect()
}

fn is_separator(letter: char) -> bool {
    !letter.is_alphanumeric()
}

/// Only a space or a hyphen joins the words of one term.
fn in_any_case(spelling: &str) -> String {
    spelling.to_lowercase().replace('-', " ")
}

fn key(spelling: &str) -> String {
    match spelling.strip_prefix('=') {
        Some(exact) => exact.to_owned(),
        None if spelling.chars().all(|letter| letter.is_ascii_uppercase()) => spelling.to_owned(),
        None => in_any_case(spelling),
    }
}

impl Glossary {
    pub fn new(source: &'static str) -> Self {
        let spellings = prose::entries(source).flat_map(|(name, rest)| {
            let (others, meaning) = rest.split_once('|').unwrap_or_default();
            let spellings = [name].into_iter().chain(others.split_terminator(','));
            spellings.map(move |spelling| {
                (key(spelling), Term { name: name.trim_start_matches('='), meaning })
            })
        });
        Self(spellings.collect())
    }

    /// Each term in `text` where it first occurs. The longest term wins.
    fn find(&self, text: &str) -> Vec<(Range<usize>, Term)> {
        let (words, mut found) = (words(text), Vec::<(Range<usize>, Term)>::new());
        let mut taken_to = 0;
        for (position, first) in words.iter().enumerate() {
            let lasts = words[position..].iter().take(MOST_WORDS).rev();
            let mut terms = lasts.filter(|_| first.start >= taken_to).filter_map(|last| {
                let span = first.start..last.end;
                let words = &text[span.clone()];
                self.0
                    .get(words)
                    .or_else(|| self.0.get(&in_any_case(words)))
                    .map(|&term| (span, term))
            });
            if let Some((span, term)) = terms.next() {
                taken_to = span.end;
                if found.iter().all(|(_, earlier)| earlier.name != term.name) {
                    found.push((span, term));
                }
            }
        }
        found
    }

    /// `text` in pieces, each with whether it is a term.
    pub fn split<'a>(&self, text: &'a str) -> Vec<(&'a str, bool)> {
        let (mut pieces, mut start) = (Vec::new(), 0);
        for (span, _) in self.find(text) {
            pieces.extend([(&text[start..span.start], false), (&text[span.clone()], true)]);
            start = span.end;
        }
        pieces.push((&text[start..], false));
        pieces.retain(|(piece, _)| !piece.is_empty());
        pieces
    }

    pub fn knows_any_of(&self, text: &str) -> bool {
        !self.find(text).is_empty()
    }

    /// A line for each term in `text`.
    pub fn explain(&self, text: &str) -> Vec<String> {
        let line = |(_, Term { name, meaning })| format!("{name}: {meaning}");
        self.find(text).into_iter().map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glossary() -> Glossary {
        Glossary::new(
            "Action||One thing.\nBonus action||A quick thing.\n\
             Constitution|CON|Health.\nTwo-handed||Both hands.\n=Nature||A skill.",
        )
    }

    #[test]
    fn the_longest_term_is_explained_once_in_any_case() {
        assert_eq!(
            glossary().explain("A BONUS action, a bonus Action, two handed. Bonus. Action!"),
            ["Bonus action: A quick thing.", "Two-handed: Both hands.", "Action: One thing."]
        );
    }

    #[test]
    fn part_of_a_word_is_no_term_and_nor_is_an_abbreviation_in_small_letters() {
        assert!(!glossary().knows_any_of("A con man’s reaction to nature, CONE"));
        assert_eq!(glossary().explain("Nature +3"), ["Nature: A skill."]);
    }

    #[test]
    fn splitting_keeps_every_letter() {
        assert_eq!(
            glossary().split("Café — CON −1"),
            [("Café — ", false), ("CON", true), (" −1", false)]
        );
    }
}
