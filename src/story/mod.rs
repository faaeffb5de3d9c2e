//! Lines of story, drawn from text tables or typed by the user.
//!
//! A table has one entry a line, `number|tags|text`, counted from 1. Links store the number, so
//! entries are only ever added. An entry suits a character who has all of its tags.

pub(crate) mod names;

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
    /// A line of tags for each entry, so that one can be drawn before the words have loaded.
    pub tags: &'static [u8],
    pub words: prose::File,
}

macro_rules! table {
    ($id:literal, $label:literal, $path:literal) => {{
        use $crate::{base::prose, story};
        const LENGTH: usize = story::tag_lines::<0>(prose::source!($path)).1;
        const TAGS: [u8; LENGTH] = story::tag_lines(prose::source!($path)).0;
        story::Table { id: $id, label: $label, tags: &TAGS, words: prose::in_file!($path) }
    }};
}
pub(crate) use table;

/// The first `N` bytes of a table's middle column, and the length of the whole column.
pub(crate) const fn tag_lines<const N: usize>(table: &str) -> ([u8; N], usize) {
    let (mut rest, mut kept, mut length, mut column) = (table.as_bytes(), [0; N], 0, 0);
    while let [byte, after @ ..] = rest {
        rest = after;
        match *byte {
            b'|' => column += 1,
            byte if byte == b'\n' || column == 1 => {
                if length < N {
                    kept[length] = byte;
                }
                length += 1;
                column = if byte == b'\n' { 0 } else { 1 };
            }
            _ => {}
        }
    }
    (kept, length)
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
    /// The tags of each entry, with the end of its line.
    fn entries(&self) -> impl Iterator<Item = &[u8]> {
        self.tags.split_inclusive(|&byte| byte == b'\n')
    }

    /// The numbers of the entries that suit.
    pub fn suiting(&self, tags: &[String]) -> Vec<u16> {
        let is_had =
            |wanted: &[u8]| wanted.is_empty() || tags.iter().any(|tag| tag.as_bytes() == wanted);
        let mut suiting = Vec::with_capacity(self.tags.len());
        for (needed, number) in self.entries().zip(1..) {
            if needed.len() == 1 || needed.split(u8::is_ascii_whitespace).all(is_had) {
                suiting.push(number);
            }
        }
        suiting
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
        !matches!(line, Line::Drawn(number) if usize::from(*number) > self.entries().count())
    }

    pub fn text(&self, line: &Line) -> String {
        match line {
            Line::Drawn(number) => self.words.pair(&number.to_string()).1,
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
        let count = table.entries().count();
        assert!(count >= 30, "{}", table.id);
        assert_eq!(table.suiting(known_tags).len(), count, "{} has an unknown tag", table.id);
        for (tags, number) in str::from_utf8(table.tags).unwrap().lines().zip(1..) {
            let (listed, text) = table.words.pair(&format!("{number}"));
            assert!(listed == tags && !text.is_empty(), "{} {number}", table.id);
        }
    }
}
