//! A background or a culture, which only the user defines.

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Ability, Bonus};
use crate::{
    base::{
        catalogue::Listed,
        input::Name,
        record::{Label, Record, Unreadable},
        sum::signed,
    },
    games::Homebrew,
    sheet::list,
};

#[derive(Clone, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
pub(crate) struct Origin {
    #[n(0)]
    pub name: Name,
    #[n(1)]
    pub bonuses: [Bonus; 9],
    /// In an NPC's copy, the id of the record that defines it. Links of release 1 have none.
    #[n(2)]
    #[serde(skip)]
    id: Option<Name>,
}

macro_rules! kind_of_origin {
    ($Kind:ident, $name:literal) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct $Kind(pub Origin);

        impl $Kind {
            /// The user's definitions, as an NPC would copy them.
            pub fn defined(homebrew: &Homebrew) -> Vec<Origin> {
                homebrew.all().map(|(id, Self(origin))| origin.copy_of(id)).collect()
            }
        }

        impl Record for $Kind {
            const KIND: &'static str = $name;
            const VERSION: u32 = 1;
            type Fields = Origin;

            fn to_fields(&self) -> Origin {
                self.0.clone()
            }

            fn from_fields(origin: Origin) -> Result<Self, Unreadable> {
                Ok(Self(origin))
            }

            fn label(&self) -> Label {
                let detail = format!("{}: {}", stringify!($Kind), self.0.summary());
                Label { name: self.0.name.to_string(), detail }
            }
        }
    };
}

kind_of_origin!(Background, "background");
kind_of_origin!(Culture, "culture");

impl Origin {
    pub fn new(name: Name, bonuses: [Bonus; 9]) -> Self {
        Self { name, bonuses, id: None }
    }

    fn copy_of(&self, id: &str) -> Self {
        Self { id: Name::parse("The id", id).ok(), ..self.clone() }
    }

    /// Such as "STR +2, CHA −1."
    pub fn summary(&self) -> String {
        describe_bonuses(self.bonuses.map(Bonus::get))
    }

    fn says_the_same_as(&self, other: &Self) -> bool {
        self.name == other.name && self.bonuses == other.bonuses
    }

    /// Where among `defined` its definition is. A copy with no id goes by what it says.
    pub(super) fn position_in(&self, defined: &[Self]) -> Option<usize> {
        defined.iter().position(|definition| match self.id {
            Some(_) => definition.id == self.id,
            None => definition.says_the_same_as(self),
        })
    }

    /// Becomes what its definition among those `before` is `now`.
    pub(super) fn follow(&mut self, before: &[Self], now: &[Self]) {
        let earlier = self.position_in(before).map_or(&*self, |position| &before[position]);
        let current = earlier.position_in(now).map(|position| &now[position]);
        if let Some(current) = current.filter(|current| !current.says_the_same_as(self)) {
            *self = current.clone();
        }
    }
}

pub(super) fn describe_bonuses(bonuses: [i32; 9]) -> String {
    match bonuses {
        [first, ..] if bonuses == [first; 9] && first == 0 => "None.".to_owned(),
        [first, ..] if bonuses == [first; 9] => format!("{} to everything.", signed(first)),
        _ => {
            let changed = Ability::all().filter(|&ability| bonuses[ability] != 0);
            list(
                changed.map(|ability| {
                    format!("{}\u{a0}{}", ability.short(), signed(bonuses[ability]))
                }),
            ) + "."
        }
    }
}
