//! Closed lists of named things: classes, species, occupations and the like.

use super::input::{Error, Result};

/// One entry of a list. Declare lists with [`catalogue!`].
pub(crate) trait Listed: Copy + PartialEq + 'static {
    /// What messages call an entry, such as "class".
    const KIND: &'static str;
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// What addresses and JSON call this entry.
    fn id(self) -> String;

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// A list of just this entry, for a table's row that is made at run time.
    fn alone(self) -> &'static [Self] {
        Self::ALL.iter().find(|&&entry| entry == self).map_or(&[], std::slice::from_ref)
    }

    /// Accepts the id or the name, in any letter case, with or without a “The”.
    fn parse(text: &str) -> Result<Self> {
        Self::parse_among(Self::ALL, text)
    }

    fn parse_among(allowed: &[Self], text: &str) -> Result<Self> {
        let index = position(Self::KIND, &labels(allowed), text)?;
        Ok(allowed[index])
    }

    /// As [`Listed::parse`], and `None` for `word`, such as [`NONE`] or [`ANY`].
    fn parse_or(word: &'static str, text: &str) -> Result<Option<Self>> {
        let mut labels = labels(Self::ALL);
        labels.push((word.to_owned(), word));
        Ok(Self::ALL.get(position(Self::KIND, &labels, text)?).copied())
    }
}

/// An entry that links hold as one number.
pub(crate) trait Coded: Listed {
    fn code(self) -> u16;
}

/// Every [`catalogue!`] registers one of these, so the test of frozen ids cannot miss a list.
#[cfg(test)]
pub(crate) struct Declared {
    pub module: &'static str,
    pub name: &'static str,
    /// Each entry's code, and the words that its id is made from.
    pub entries: &'static [(u16, &'static str)],
}

#[cfg(test)]
inventory::collect!(Declared);

/// The id of leaving an optional choice empty.
pub(crate) const NONE: &str = "none";

/// The id of leaving a choice to the generator.
pub(crate) const ANY: &str = "any";

pub(crate) fn with_id<T: Listed>(id: &str) -> Option<T> {
    T::all().find(|entry| entry.id() == id)
}

pub(crate) fn with_code<T: Coded>(code: u16) -> Option<T> {
    T::all().find(|entry| entry.code() == code)
}

/// The id and the name of each entry.
fn labels<T: Listed>(entries: &[T]) -> Vec<(String, &'static str)> {
    entries.iter().map(|entry| (entry.id(), entry.name())).collect()
}

/// Where the entry that `text` names is. It is not generic, so that the download holds one copy.
fn position(kind: &str, labels: &[(String, &str)], text: &str) -> Result<usize> {
    let wanted = slug(text);
    let is_wanted = |id: &str| id == wanted || id.strip_prefix("the-") == Some(&wanted);
    labels
        .iter()
        .position(|(id, name)| is_wanted(id) || slug(name) == wanted)
        .ok_or_else(|| Error::unknown(kind, text, labels.iter().map(|(id, _)| id)))
}

/// Lower case, apostrophes dropped, other punctuation and spaces turned into one hyphen.
pub(crate) fn slug(name: &str) -> String {
    let (mut slug, mut follows_a_gap) = (String::with_capacity(name.len()), false);
    for letter in name.chars().filter(|letter| !matches!(letter, '\'' | '’')) {
        let is_a_gap = letter.is_ascii_punctuation() || letter.is_whitespace();
        if !is_a_gap {
            slug.extend((follows_a_gap && !slug.is_empty()).then_some('-'));
            slug.push(letter.to_ascii_lowercase());
        }
        follows_a_gap = is_a_gap;
    }
    slug
}

/// Declares an enum that is [`Listed`], one entry a line: `Variant = code, "Name";`.
///
/// The code is what links store, so it never changes and is never reused. `as "id"` gives an id
/// that does not follow from the name. With `-> Row`, each entry ends in `=> row` and the enum
/// gains a `row` method.
macro_rules! catalogue {
    ($(#[$meta:meta])* enum $List:ident($kind:literal) {
        $($(#[$mark:meta])* $Entry:ident = $code:literal, $name:literal $(as $id:literal)?;)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(clippy::enum_variant_names, reason = "the books name the entries")]
        pub(crate) enum $List { $($(#[$mark])* $Entry = $code),+ }

        impl $crate::base::catalogue::Listed for $List {
            const KIND: &'static str = $kind;
            const ALL: &'static [Self] = &[$(Self::$Entry),+];

            fn name(self) -> &'static str {
                match self { $(Self::$Entry => $name),+ }
            }

            fn id(self) -> String {
                $crate::base::catalogue::slug(match self { $(Self::$Entry => [$($id,)? $name][0]),+ })
            }
        }

        impl $crate::base::catalogue::Coded for $List {
            fn code(self) -> u16 {
                self as u16
            }
        }

        #[cfg(test)]
        inventory::submit!($crate::base::catalogue::Declared {
            module: module_path!(),
            name: stringify!($List),
            entries: &[$(($code, [$($id,)? $name][0])),+],
        });

        /// Records hold the id.
        impl serde::Serialize for $List {
            fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                to.serialize_str(&$crate::base::catalogue::Listed::id(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $List {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                let id = <String as serde::Deserialize>::deserialize(from)?;
                $crate::base::catalogue::with_id(&id).ok_or_else(|| serde::de::Error::custom($kind))
            }
        }

        impl<C> minicbor::Encode<C> for $List {
            fn encode<W: minicbor::encode::Write>(
                &self,
                encoder: &mut minicbor::Encoder<W>,
                _: &mut C,
            ) -> std::result::Result<(), minicbor::encode::Error<W::Error>> {
                encoder.u16(*self as u16)?.ok()
            }
        }

        impl<C> minicbor::Decode<'_, C> for $List {
            fn decode(
                decoder: &mut minicbor::Decoder<'_>,
                _: &mut C,
            ) -> std::result::Result<Self, minicbor::decode::Error> {
                let entry = $crate::base::catalogue::with_code(decoder.u16()?);
                entry.ok_or_else(|| minicbor::decode::Error::message($kind))
            }
        }
    };
    ($(#[$meta:meta])* enum $List:ident($kind:literal) -> $Row:ty {
        $($(#[$mark:meta])* $Entry:ident = $code:literal, $name:literal $(as $id:literal)? => $row:expr;)+
    }) => {
        catalogue! {
            $(#[$meta])* enum $List($kind) { $($(#[$mark])* $Entry = $code, $name $(as $id)?;)+ }
        }

        impl $List {
            pub fn row(self) -> &'static $Row {
                match self { $(Self::$Entry => const { const ROW: $Row = $row; &ROW }),+ }
            }
        }
    };
}

/// Lets a list of abilities, whose codes count from 0, index an array with one item for each.
macro_rules! indexes_arrays {
    ($List:ident, $count:literal) => {
        const _: () = assert!(<$List as $crate::base::catalogue::Listed>::ALL.len() == $count);

        impl<T> std::ops::Index<$List> for [T; $count] {
            type Output = T;

            fn index(&self, entry: $List) -> &T {
                &self.as_slice()[entry as usize]
            }
        }

        impl<T> std::ops::IndexMut<$List> for [T; $count] {
            fn index_mut(&mut self, entry: $List) -> &mut T {
                &mut self.as_mut_slice()[entry as usize]
            }
        }

        impl $List {
            /// One value for each entry, in order.
            pub fn each<T>(mut value: impl FnMut(Self) -> T) -> [T; $count] {
                std::array::from_fn(|index| {
                    value(<Self as $crate::base::catalogue::Listed>::ALL[index])
                })
            }
        }
    };
}

pub(crate) use {catalogue, indexes_arrays};

#[cfg(test)]
mod tests {
    use crate::base::catalogue::slug;

    #[test]
    fn ids_follow_from_names() {
        assert_eq!(slug("Thieves’ Cant"), "thieves-cant");
        assert_eq!(slug("Fighting (Brawl)"), "fighting-brawl");
        assert_eq!(slug(" HALF--elf "), "half-elf");
    }
}
