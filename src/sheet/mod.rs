//! A character as any game describes it, for the screen and for text to draw.

pub(crate) mod paper;
mod question;
mod shown;
mod value;

use crate::{
    base::dice::FourD6,
    parts::{Field, Part},
};
pub(crate) use {
    question::{Choice, Input, Question, Suggestion},
    shown::{Item, Shown},
    value::{Notation, Phrase, Value},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub name: String,
    /// Who this is, such as "Level 1 Dwarf Cleric, Soldier".
    pub summary: String,
    /// The part that the summary is mostly about, and what it is called.
    pub calling: (Part, &'static str),
    pub scores: Scores,
    pub vitals: Vec<Vital>,
    /// Side by side on a wide screen, and otherwise one after the other.
    pub columns: [Vec<Card>; 2],
    pub tip: Option<Tip>,
    /// What changes in play, each with its number of boxes to tick, or 0 for a space to write in.
    pub tracks: Vec<(String, i32)>,
    /// Each rule that the character breaks.
    pub problems: Vec<String>,
}

/// An edit that would improve the character, with the label of its button.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tip {
    pub text: String,
    pub label: &'static str,
    pub field: Field,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scores {
    pub title: &'static str,
    /// Where the scores came from, or how to read them.
    pub caption: String,
    pub tiles: Vec<Score>,
    /// How many of the tiles, from the first, can trade places.
    pub swappable: usize,
    /// The controls that change the scores, and a line above them.
    pub adjustments: Vec<Question>,
    pub adjustments_note: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Score {
    pub label: &'static str,
    pub name: &'static str,
    pub value: i32,
    /// What is rolled with: a modifier, or the half and fifth values.
    pub aside: String,
    /// How the value adds up, if it has several parts.
    pub workings: String,
    pub dice: Option<FourD6>,
    /// Whether the character depends on it.
    pub key: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Vital {
    pub label: &'static str,
    pub value: String,
    /// What it means to a first-time player, and where it comes from.
    pub help: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub title: &'static str,
    /// For a card that is locked and rerolled as one.
    pub whole: Option<Shown>,
    pub blocks: Vec<Block>,
    /// It helps to make the character, and is of no use at the table.
    pub is_advice: bool,
}

impl Card {
    pub fn new(title: &'static str, blocks: Vec<Block>) -> Self {
        Self { title, whole: None, blocks, is_advice: false }
    }

    pub fn advice(title: &'static str, blocks: Vec<Block>) -> Self {
        Self { is_advice: true, ..Self::new(title, blocks) }
    }

    pub fn asking(title: &'static str, questions: Vec<Question>) -> Self {
        Self::new(title, questions.into_iter().map(Block::Question).collect())
    }

    /// Makes the card one part, which consists of `items`.
    pub fn of_part(self, part: Part, items: Vec<Item>) -> Self {
        Self { whole: Some(Shown { part, label: self.title.to_owned(), items }), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    Question(Question),
    /// A label and its value.
    Fact(&'static str, String),
    Heading(String),
    Text(String),
    Note(String),
    /// A note on how to use the page, which exports leave out.
    Hint(&'static str),
    Tags(Vec<String>),
    /// A label and an address.
    Link(&'static str, String),
    Suggestion(Suggestion),
    Entry(Entry),
    Stats(Vec<Stat>),
    Chart(Chart),
    /// A button for an edit that needs no value.
    Action(String, Field),
    /// A button that lists every option for a field.
    Browse(String, Field),
    /// Blocks whose number varies, so that those after them keep their places and the focus.
    Group(Vec<Block>),
    /// A group with a name, which tells its controls from others of the same name.
    Region(&'static str, Vec<Block>),
    /// A summary, and what it opens: controls and detail that a player can do without.
    Fold(String, Vec<Block>),
    /// The same for what a player does need, and paper therefore has.
    More(String, Vec<Block>),
}

/// A feature, a spell, an attack or the like.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    pub name: String,
    /// Its numbers.
    pub detail: Phrase,
    pub text: String,
    /// How those numbers add up.
    pub workings: String,
    /// The field that takes another in its place.
    pub choice: Option<Field>,
}

/// One number in a list of many, such as a skill.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stat {
    pub label: String,
    pub value: String,
    pub aside: String,
    /// Whether the character is trained in it.
    pub strong: bool,
    pub workings: String,
}

/// Bars from 0 to 100 high, one of them marked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chart {
    pub description: String,
    pub heights: Vec<u8>,
    pub marked: usize,
    /// What the first and the last bar stand for.
    pub ends: [String; 2],
}

impl Sheet {
    /// With no cards yet.
    pub fn new(
        name: String,
        summary: String,
        scores: Scores,
        vitals: Vec<Vital>,
        problems: Vec<String>,
    ) -> Self {
        Self {
            name,
            summary,
            calling: (Part::Class, "class"),
            scores,
            vitals,
            columns: Default::default(),
            tip: None,
            tracks: Vec::new(),
            problems,
        }
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.columns.iter().flatten()
    }

    /// Every part that can be locked or rerolled.
    pub fn parts(&self) -> Vec<Shown> {
        let score = |tile: &Score| (tile.label.to_owned(), tile.value.to_string());
        let items = self.scores.tiles.iter().map(score).collect();
        let mut parts = vec![
            Shown::single(Part::Name, "Name", self.name.clone()),
            Shown { part: Part::Scores, label: self.scores.title.to_owned(), items },
        ];
        for card in self.cards() {
            parts.extend(card.whole.clone());
            for block in &card.blocks {
                if let Block::Question(Question {
                    field: Field::Part(part), label, input, ..
                }) = block
                {
                    parts.push(Shown::single(*part, label, input.answer()));
                }
            }
        }
        parts
    }
}

/// The items with commas between.
pub(crate) fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    fn append(list: &mut String, item: &str) {
        list.push_str(if list.is_empty() { "" } else { ", " });
        list.push_str(item);
    }
    let mut list = String::new();
    items.into_iter().for_each(|item| append(&mut list, item.as_ref()));
    list
}
