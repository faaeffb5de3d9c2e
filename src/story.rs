//! Lines of story, drawn from text tables or typed by the user.
//!
//! A table has one entry a line, `id|tags|text`. Links store the id, so entries are only ever
//! added. An entry suits a character who has all of its tags.

use minicbor::{Decode, Encode};

use crate::{
    dice::{Seed, pick},
    input::{Prose, Result},
    parts::Part,
    sheet::{Input, Question},
};

pub(crate) struct Table {
    /// Its key in JSON.
    pub id: &'static str,
    pub label: &'static str,
    pub entries: &'static str,
}

struct Entry {
    id: u16,
    tags: &'static str,
    text: &'static str,
}

impl Entry {
    fn parse(line: &'static str) -> Option<Self> {
        let (id, rest) = line.split_once('|')?;
        let (tags, text) = rest.split_once('|')?;
        Some(Self { id: id.parse().ok()?, tags, text })
    }

    fn suits(&self, tags: &[&str]) -> bool {
        self.tags.split_ascii_whitespace().all(|tag| tags.contains(&tag))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Line {
    #[n(0)]
    Drawn(#[n(0)] u16),
    #[n(1)]
    Typed(#[n(0)] Prose),
    #[n(2)]
    Blank,
}

impl Line {
    pub fn typed(text: &str) -> Result<Self> {
        Ok(Prose::optional("An entry", text)?.map_or(Self::Blank, Self::Typed))
    }
}

impl Table {
    fn entries(&self) -> impl Iterator<Item = Entry> {
        self.entries.lines().filter_map(Entry::parse)
    }

    fn entry(&self, id: u16) -> Option<Entry> {
        self.entries().find(|entry| entry.id == id)
    }

    pub fn draw(&self, part: Part, tags: &[&str], seed: Seed) -> Line {
        let suitable = self.entries().filter(|entry| entry.suits(tags));
        let ids: Vec<_> = suitable.map(|entry| entry.id).collect();
        pick(&ids, &mut part.stream(seed)).map_or(Line::Blank, Line::Drawn)
    }

    /// The user's own words always suit.
    pub fn suits(&self, line: &Line, tags: &[&str]) -> bool {
        let Line::Drawn(id) = line else { return true };
        self.entry(*id).is_some_and(|entry| entry.suits(tags))
    }

    /// `None` for an entry that a later release added.
    pub fn text<'a>(&self, line: &'a Line) -> Option<&'a str> {
        match line {
            Line::Drawn(id) => self.entry(*id).map(|entry| entry.text),
            Line::Typed(text) => Some(text),
            Line::Blank => Some(""),
        }
    }
}

pub(crate) fn part(table: usize) -> Part {
    Part::Story(table as u8)
}

/// Each table with the text of the character's line from it.
pub(crate) fn told<'a>(
    tables: &'static [Table],
    lines: &'a [Line],
) -> impl Iterator<Item = (&'static Table, &'a str)> {
    tables.iter().zip(lines).map(|(table, line)| (table, table.text(line).unwrap_or_default()))
}

pub(crate) fn is_known(tables: &[Table], lines: &[Line]) -> bool {
    tables.iter().zip(lines).all(|(table, line)| table.text(line).is_some())
}

pub(crate) fn questions(tables: &'static [Table], lines: &[Line]) -> Vec<Question> {
    let question = |(index, (table, text)): (usize, (&Table, &str))| {
        Question::about(part(index), table.label, Input::Prose(text.to_owned()))
    };
    told(tables, lines).enumerate().map(question).collect()
}

#[cfg(test)]
pub(crate) fn assert_well_formed(tables: &[Table], known_tags: &[&str]) {
    for table in tables {
        let ids: Vec<_> = table.entries().map(|entry| usize::from(entry.id)).collect();
        assert_eq!(ids, Vec::from_iter(1..=table.entries.lines().count()), "{}", table.id);
        assert!(ids.len() >= 30, "{}", table.id);
        assert!(table.entries().filter(|entry| entry.suits(&[])).count() >= 10, "{}", table.id);
        for entry in table.entries() {
            assert!(entry.suits(known_tags), "{} {} has an unknown tag", table.id, entry.id);
        }
    }
}
