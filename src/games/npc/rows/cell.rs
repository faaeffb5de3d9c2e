//! What stands between two commas: a row, or a part of one.

use super::words::{self, Meaning};
use crate::{
    base::input::{Error, Result, quoted},
    games::{Parameter, Row},
};

#[derive(Clone, Default)]
pub(super) struct Cell {
    pub count: Option<usize>,
    kinds: Vec<Parameter>,
    /// Whether it has a word besides its count.
    names_someone: bool,
    has_article: bool,
    /// Its words, for a message.
    pub text: String,
}

impl Cell {
    pub fn read(words: &[String]) -> Result<Self> {
        let mut cell = Self { text: words.join(" "), ..Self::default() };
        let mut words = words.iter().peekable();
        while let Some(word) = words.next() {
            match words::meaning(word)? {
                Meaning::Count(mut count) => {
                    while words::spelled(word).is_some()
                        && let Some(next) = words.peek().and_then(|next| words::spelled(next))
                        && let Some(both) = words::compound(count, next)
                    {
                        count = words::count(&both.to_string())?;
                        words.next();
                    }
                    cell.add(Some(count), &[])?;
                }
                Meaning::Kind(kind) => cell.add(None, &[kind])?,
                Meaning::Article => cell.has_article = true,
                Meaning::Filler => cell.names_someone |= !matches!(word.as_str(), "x" | "×"),
            }
        }
        Ok(cell)
    }

    /// The one row that `cells` make together.
    pub fn joined(cells: &[Self]) -> Result<Self> {
        let texts: Vec<_> = cells.iter().map(|cell| cell.text.as_str()).collect();
        let mut row = Self { text: texts.join(", "), ..Self::default() };
        for cell in cells {
            row.add(cell.count, &cell.kinds)?;
            row.names_someone |= cell.names_someone;
        }
        Ok(row)
    }

    fn add(&mut self, count: Option<usize>, kinds: &[Parameter]) -> Result<()> {
        let is_known = |(key, _): &Parameter| self.kinds.iter().any(|(known, _)| known == key);
        if self.count.and(count).is_some() || kinds.iter().any(is_known) {
            return Err(Error::new(format!(
                "The row {} can have one count, one race and one class.",
                quoted(&self.text)
            )));
        }
        self.count = self.count.or(count);
        self.kinds.extend_from_slice(kinds);
        self.names_someone |= !kinds.is_empty();
        Ok(())
    }

    pub fn is_only_a_count(&self) -> bool {
        self.count.is_some() && !self.names_someone
    }

    /// Whether it says both who and how many, as "3 orcs" and "a shaman" do.
    pub fn is_whole(&self) -> bool {
        self.names_someone && (self.count.is_some() || self.has_article)
    }

    pub fn into_row(self) -> Row {
        Row { count: self.count.unwrap_or(1), parameters: self.kinds }
    }
}
