//! Lines of story, drawn from text tables or typed by the user.
//!
//! A table has one entry a line, `number|tags|text`, counted from 1. Links store the number, so
//! entries are only ever added. An entry suits a character who has all of its tags.

pub(crate) mod names;

use std::sync::LazyLock;

use minicbor::{Decode, Decoder, Encode, Encoder, data::Type, decode, encode};

use crate::base::{
    dice::{Stream, pick},
    input::{Prose, Result},
    prose,
};

/// Declare one with [`table!`].
pub(crate) struct Table {
    /// Its key in JSON.
    pub id: &'static str,
    pub label: &'static str,
    /// Its file in `text/`, by which the frozen ids know it.
    #[cfg(test)]
    pub path: &'static str,
    pub entries: LazyLock<Vec<Entry>>,
}

pub(crate) struct Entry {
    number: u16,
    tags: Vec<&'static str>,
    text: &'static str,
}

macro_rules! table {
    ($id:literal, $label:literal, $path:literal) => {
        $crate::story::Table {
            id: $id,
            label: $label,
            #[cfg(test)]
            path: $path,
            entries: std::sync::LazyLock::new(|| {
                $crate::story::entries($crate::base::prose::source!($path))
            }),
        }
    };
}
pub(crate) use table;

pub(crate) fn entries(source: &'static str) -> Vec<Entry> {
    let entry = |(number, rest): (&str, &'static str)| {
        let (tags, text) = rest.split_once('|')?;
        Some(Entry { number: number.parse().ok()?, tags: tags.split_whitespace().collect(), text })
    };
    prose::entries(source).filter_map(entry).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Drawn(u16),
    Typed(Prose),
    Blank,
}

impl Line {
    pub fn typed(text: &str) -> Result<Self> {
        Ok(Prose::optional("An entry", text)?.map_or(Self::Blank, Self::Typed))
    }
}

/// A number, a text, or 0 for a blank. Links hold many lines, so each is as short as can be.
impl<C> Encode<C> for Line {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> std::result::Result<(), encode::Error<W::Error>> {
        match self {
            Self::Drawn(number) => encoder.u16(*number)?.ok(),
            Self::Typed(text) => encoder.str(text)?.ok(),
            Self::Blank => encoder.u16(0)?.ok(),
        }
    }
}

impl<C> Decode<'_, C> for Line {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> std::result::Result<Self, decode::Error> {
        if decoder.datatype()? == Type::String {
            return decoder.decode().map(Self::Typed);
        }
        decoder.u16().map(|number| if number == 0 { Self::Blank } else { Self::Drawn(number) })
    }
}

impl Table {
    fn entry(&self, number: u16) -> Option<&Entry> {
        self.entries.get(usize::from(number).checked_sub(1)?)
    }

    /// The numbers of the entries that suit.
    pub fn suiting(&self, tags: &[String]) -> Vec<u16> {
        let is_had = |wanted: &&str| tags.iter().any(|tag| tag == wanted);
        let suiting = self.entries.iter().filter(|entry| entry.tags.iter().all(is_had));
        suiting.map(|entry| entry.number).collect()
    }

    pub fn draw(&self, tags: &[String], rng: &mut Stream) -> Line {
        pick(&self.suiting(tags), rng).map_or(Line::Blank, Line::Drawn)
    }

    /// The user's own words always suit.
    pub fn suits(&self, line: &Line, tags: &[String]) -> bool {
        !matches!(line, Line::Drawn(number) if !self.suiting(tags).contains(number))
    }

    /// False for an entry that a later release added.
    pub fn has(&self, line: &Line) -> bool {
        !matches!(line, Line::Drawn(number) if self.entry(*number).is_none())
    }

    pub fn text(&self, line: &Line) -> String {
        match line {
            Line::Drawn(number) => self.entry(*number).map_or("", |entry| entry.text).to_owned(),
            Line::Typed(text) => text.to_string(),
            Line::Blank => String::new(),
        }
    }
}

/// The tags whose conditions hold.
pub(crate) fn tags(conditions: &[(&str, bool)]) -> Vec<String> {
    conditions.iter().filter(|(_, holds)| *holds).map(|&(tag, _)| tag.to_owned()).collect()
}

#[cfg(test)]
pub(crate) fn assert_well_formed(tables: &[Table], known_tags: &[String]) {
    for table in tables {
        let count = table.entries.len();
        assert!(count >= 30, "{}", table.id);
        assert_eq!(table.suiting(known_tags).len(), count, "{} has an unknown tag", table.id);
        for (entry, number) in table.entries.iter().zip(1..) {
            assert!(entry.number == number && !entry.text.is_empty(), "{} {number}", table.id);
        }
    }
}
