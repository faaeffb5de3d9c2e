//! The eight characteristics, and the dice that give them.

use crate::base::{
    catalogue::{catalogue, indexes_arrays},
    dice::{Stream, d6s},
    input::Bounded,
};

/// A value as the dice give it.
pub(crate) type Rolled = Bounded<15, 90>;

/// `(count`D6 + `plus)` × 5.
#[derive(Clone, Copy)]
pub(crate) struct CharacteristicDice {
    count: u8,
    plus: i32,
}

pub(super) const THREE_D6: CharacteristicDice = CharacteristicDice { count: 3, plus: 0 };
const TWO_D6_PLUS_6: CharacteristicDice = CharacteristicDice { count: 2, plus: 6 };

impl CharacteristicDice {
    pub fn roll(self, rng: &mut Stream) -> Rolled {
        Rolled::clamped((d6s(self.count, rng) + self.plus) * 5)
    }

    pub fn lowest(self) -> i32 {
        (i32::from(self.count) + self.plus) * 5
    }

    /// Rounded down.
    pub fn average(self) -> i32 {
        (self.lowest() + Rolled::RANGE.end()) / 2
    }
}

catalogue! {
    enum Characteristic("characteristic") -> (&'static str, CharacteristicDice) {
        Str = 0, "Strength" as "str" => ("STR", THREE_D6);
        Con = 1, "Constitution" as "con" => ("CON", THREE_D6);
        Siz = 2, "Size" as "siz" => ("SIZ", TWO_D6_PLUS_6);
        Dex = 3, "Dexterity" as "dex" => ("DEX", THREE_D6);
        App = 4, "Appearance" as "app" => ("APP", THREE_D6);
        Int = 5, "Intelligence" as "int" => ("INT", TWO_D6_PLUS_6);
        Pow = 6, "Power" as "pow" => ("POW", THREE_D6);
        Edu = 7, "Education" as "edu" => ("EDU", TWO_D6_PLUS_6);
    }
}
indexes_arrays!(Characteristic, 8);

impl Characteristic {
    pub fn short(self) -> &'static str {
        self.row().0
    }

    pub fn dice(self) -> CharacteristicDice {
        self.row().1
    }
}
