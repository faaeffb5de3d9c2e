//! The six abilities.

use crate::base::{
    catalogue::{catalogue, indexes_arrays},
    input::Bounded,
};

catalogue! {
    enum Ability("ability") -> &'static str {
        Str = 0, "Strength" as "str" => "STR";
        Dex = 1, "Dexterity" as "dex" => "DEX";
        Con = 2, "Constitution" as "con" => "CON";
        Int = 3, "Intelligence" as "int" => "INT";
        Wis = 4, "Wisdom" as "wis" => "WIS";
        Cha = 5, "Charisma" as "cha" => "CHA";
    }
}
indexes_arrays!(Ability, 6);

impl Ability {
    pub fn short(self) -> &'static str {
        self.row()
    }
}

/// No bonus raises a score past this.
pub(crate) const CAP: i32 = 20;

/// A score before any bonus.
pub(crate) type Score = Bounded<3, { CAP as i16 }>;

pub(crate) fn modifier(score: i32) -> i32 {
    (score - 10).div_euclid(2)
}
