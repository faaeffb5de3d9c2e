//! How a class casts spells.

use crate::games::dnd::rules::{Ability, Class, spells::School};

pub(crate) struct Casting {
    pub ability: Ability,
    pub list: Class,
    pub slots: Slots,
    /// How many cantrips from each level on.
    pub cantrips: &'static [(u8, i8)],
    pub spells: Repertoire,
    /// If there are any, it chooses only from these.
    pub schools: &'static [School],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slots {
    Full,
    /// The edition says how it rounds beside another class.
    Half,
    /// Rounded up in both editions, and from level 1.
    Artificer,
    Third,
    Pact,
}

#[derive(Clone, Copy)]
pub(crate) enum Repertoire {
    /// Learned on gaining a level. How many at each class level.
    Known([u8; 20]),
    /// Changed after a rest.
    Prepared(Prepared),
    /// Prepared from a book of six spells, and two more for each later level.
    Book(Prepared),
}

#[derive(Clone, Copy)]
pub(crate) enum Prepared {
    /// How many at each class level.
    Table([u8; 20]),
    /// The modifier plus the class level divided by this, and at least 1.
    ModifierPlusLevelOver(u8),
}
