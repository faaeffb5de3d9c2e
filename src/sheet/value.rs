//! The numbers on a sheet. Each knows what it is, so that every output can write it its own way.

use std::{borrow::Cow, fmt};

use crate::base::{
    counter::{Counter, Recharge},
    dice::Formula,
    sum::signed,
};

/// It is displayed for people to read, with a true minus sign.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i32),
    /// What is added to a roll.
    Modifier(i32),
    /// A modifier with the d20 that it is added to: d20+5.
    Check(i32),
    /// What someone else's roll must reach.
    Difficulty(i32),
    /// A percentage to roll under. It is displayed as what a hard and an extreme success need.
    HalfAndFifth(i32),
    Feet(i32),
    Dice(Formula, Notation),
    /// One die with this many sides, named by its size alone: d8.
    Die(i32),
    Counter(Counter),
}

/// How a game's books write dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Notation {
    /// 2d6.
    Small,
    /// 2D6.
    Capital,
    /// +1D4, for dice that are added to another roll.
    CapitalBonus,
}

impl Notation {
    /// In ASCII.
    pub fn write(self, formula: &Formula) -> String {
        match self {
            Self::Small => format!("{formula}"),
            Self::Capital => format!("{formula:#}"),
            Self::CapitalBonus => format!("{formula:+#}"),
        }
    }
}

impl Value {
    pub fn dice(formula: impl Into<Formula>) -> Self {
        Self::Dice(formula.into(), Notation::Small)
    }

    /// The one number that it comes to, unless that takes dice.
    pub fn as_number(&self) -> Option<i32> {
        match self {
            Self::Number(number)
            | Self::Modifier(number)
            | Self::Check(number)
            | Self::Difficulty(number)
            | Self::HalfAndFifth(number)
            | Self::Feet(number) => Some(*number),
            Self::Dice(formula, _) => formula.as_number(),
            Self::Die(_) => None,
            Self::Counter(counter) => Some(counter.max),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Number(number) => number.to_string(),
            Self::Modifier(number) => signed(*number),
            Self::Check(modifier) => format!("d20{modifier:+}"),
            Self::Difficulty(number) => format!("DC {number}"),
            Self::HalfAndFifth(chance) => format!("{}/{}", chance / 2, chance / 5),
            Self::Feet(feet) => format!("{feet} ft"),
            Self::Dice(formula, notation) => notation.write(formula),
            Self::Die(sides) => format!("d{sides}"),
            Self::Counter(Counter { max, recharge: Recharge::Short }) => {
                format!("{max} per short rest")
            }
            Self::Counter(Counter { max, recharge: Recharge::Other }) => format!("{max} in all"),
            Self::Counter(Counter { max, .. }) => format!("{max} per long rest"),
        };
        f.write_str(&text.replace('-', "−"))
    }
}

/// Words with values among them, such as "d20+5 to hit, 1d8+3 slashing damage".
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Phrase(Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Words(Cow<'static, str>),
    Value(Value),
}

impl Phrase {
    /// This phrase and then `next`, with nothing between.
    pub fn then(mut self, next: impl Into<Self>) -> Self {
        self.0.extend(next.into().0);
        self
    }

    /// The phrases that say something, with commas between.
    pub fn list(phrases: impl IntoIterator<Item = Self>) -> Self {
        let said = phrases.into_iter().filter(|phrase| !phrase.is_empty());
        said.reduce(|list, next| list.then(", ").then(next)).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn words(words: Cow<'static, str>) -> Self {
        Self(Vec::from_iter((!words.is_empty()).then_some(Piece::Words(words))))
    }
}

impl From<Value> for Phrase {
    fn from(value: Value) -> Self {
        Self(vec![Piece::Value(value)])
    }
}

impl From<&'static str> for Phrase {
    fn from(words: &'static str) -> Self {
        Self::words(words.into())
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self::words(words.into())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Words(words) => f.write_str(words),
            Piece::Value(value) => value.fmt(f),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::d;

    #[test]
    fn a_phrase_reads_as_its_words_and_values_in_order() {
        let to_hit = Phrase::from(Value::Modifier(-1)).then(" to hit");
        let damage = Phrase::from(Value::dice(Formula::from(d(1, 8)) + -1)).then(" slashing");
        let attack = Phrase::list([to_hit, "".into(), damage]);
        assert_eq!(attack.to_string(), "−1 to hit, 1d8−1 slashing");
    }
}
