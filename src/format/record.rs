//! The small JSON envelope around each thing that the browser keeps.

use serde::{Deserialize, Serialize};

use super::{
    link::{self, Unreadable},
    route::{self, Route},
};
use crate::{
    base::input::{Name, Prose},
    games::{
        Character, Recipe,
        dnd::rules::{Array, Arrays},
        npc::{Bonus, Origin},
    },
    parts::Parts,
    party::Group,
};

/// Goes up whenever a field is added, since rewriting a record drops fields that are unknown.
const VERSION: u32 = 1;

/// The fields of every kind of record. One type for all keeps one parser in the download.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Fields {
    v: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<Prose>,
    #[serde(skip_serializing_if = "Option::is_none")]
    locks: Option<Parts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arrays: Option<Vec<Array>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonuses: Option<[Bonus; 9]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on: Option<bool>,
}

#[derive(Deserialize)]
struct Versioned {
    v: u32,
}

pub(crate) trait Record: Sized {
    fn to_fields(&self) -> Fields;
    fn from_fields(fields: Fields) -> Result<Self, Unreadable>;

    fn write(&self) -> String {
        write(self.to_fields())
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        Self::from_fields(read(text)?)
    }
}

fn write(fields: Fields) -> String {
    serde_json::to_string(&Fields { v: VERSION, ..fields }).unwrap_or_default()
}

/// The `v` of a JSON object, whatever else a later release has put in it.
pub(super) fn version(text: &str) -> Option<u32> {
    serde_json::from_str(text).ok().map(|Versioned { v }| v)
}

fn read(text: &str) -> Result<Fields, Unreadable> {
    match version(text) {
        Some(VERSION) => serde_json::from_str(text).map_err(|_| Unreadable::Damaged),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn needed<T>(field: Option<T>) -> Result<T, Unreadable> {
    field.ok_or(Unreadable::Damaged)
}

impl Record for Character {
    fn to_fields(&self) -> Fields {
        Fields { code: Some(link::encode(self)), ..Fields::default() }
    }

    fn from_fields(fields: Fields) -> Result<Self, Unreadable> {
        link::decode(&needed(fields.code)?)
    }
}

impl Record for Group {
    fn to_fields(&self) -> Fields {
        Fields { code: Some(link::encode_group(self)), ..Fields::default() }
    }

    fn from_fields(fields: Fields) -> Result<Self, Unreadable> {
        link::decode_group(&needed(fields.code)?)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    pub character: Character,
    pub note: Option<Prose>,
}

impl Record for Save {
    fn to_fields(&self) -> Fields {
        Fields { note: self.note.clone(), ..self.character.to_fields() }
    }

    fn from_fields(mut fields: Fields) -> Result<Self, Unreadable> {
        Ok(Self { note: fields.note.take(), character: Character::from_fields(fields)? })
    }
}

/// A character as it was left on screen.
pub(crate) struct Bench {
    pub character: Character,
    pub locks: Parts,
    /// The id of the save that it came from.
    pub save: Option<String>,
}

impl Record for Bench {
    fn to_fields(&self) -> Fields {
        Fields { locks: Some(self.locks), save: self.save.clone(), ..self.character.to_fields() }
    }

    fn from_fields(mut fields: Fields) -> Result<Self, Unreadable> {
        let (locks, save) = (fields.locks.unwrap_or_default(), fields.save.take());
        Ok(Self { character: Character::from_fields(fields)?, locks, save })
    }
}

impl Record for Recipe {
    fn to_fields(&self) -> Fields {
        Fields { address: Some(route::address(self)), ..Fields::default() }
    }

    fn from_fields(fields: Fields) -> Result<Self, Unreadable> {
        match Route::parse(&needed(fields.address)?) {
            Ok(Route::Fresh(recipe)) => Ok(recipe),
            Ok(_) => Err(Unreadable::Damaged),
            // It may well use a parameter or an id that a later release added.
            Err(_) => Err(Unreadable::Newer),
        }
    }
}

impl Record for Arrays {
    fn to_fields(&self) -> Fields {
        Fields { arrays: Some(self.all().to_vec()), ..Fields::default() }
    }

    fn from_fields(fields: Fields) -> Result<Self, Unreadable> {
        needed(fields.arrays.and_then(Self::new))
    }
}

impl Record for Origin {
    fn to_fields(&self) -> Fields {
        Fields { name: Some(self.name.clone()), bonuses: Some(self.bonuses), ..Fields::default() }
    }

    fn from_fields(fields: Fields) -> Result<Self, Unreadable> {
        Ok(Self { name: needed(fields.name)?, bonuses: needed(fields.bonuses)? })
    }
}

/// A switch.
impl Record for bool {
    fn to_fields(&self) -> Fields {
        Fields { on: Some(*self), ..Fields::default() }
    }

    fn from_fields(fields: Fields) -> Result<Self, Unreadable> {
        needed(fields.on)
    }
}
