//! Dice and numbers that add up, such as 2d6+3.

use std::{fmt, ops::Add};

/// Some dice of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dice {
    pub count: u8,
    pub sides: u8,
}

/// `d(2, 6)` is 2d6.
pub(crate) const fn d(count: u8, sides: u8) -> Dice {
    Dice { count, sides }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Dice(Dice),
    Number(i32),
}

/// Terms in the order in which they are written.
///
/// It is displayed in ASCII, as dice rollers read it. `{:+}` puts a sign before the first term,
/// and `{:#}` writes the D as a capital.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Formula(Vec<Term>);

impl Formula {
    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    pub fn average(&self) -> f32 {
        let average = |term: &Term| match *term {
            Term::Dice(Dice { count, sides }) => f32::from(count) * (f32::from(sides) + 1.0) / 2.0,
            Term::Number(number) => number as f32,
        };
        self.0.iter().map(average).sum()
    }

    /// Its total, if it has no dice.
    pub fn as_number(&self) -> Option<i32> {
        let number =
            |term: &Term| if let Term::Number(number) = *term { Some(number) } else { None };
        self.0.iter().map(number).sum()
    }
}

impl From<Dice> for Formula {
    fn from(dice: Dice) -> Self {
        Self::default() + dice
    }
}

impl From<i32> for Formula {
    fn from(number: i32) -> Self {
        Self::default() + number
    }
}

impl Add<Dice> for Formula {
    type Output = Self;

    fn add(mut self, dice: Dice) -> Self {
        self.0.push(Term::Dice(dice));
        self
    }
}

/// Adding zero leaves no term.
impl Add<i32> for Formula {
    type Output = Self;

    fn add(mut self, number: i32) -> Self {
        self.0.extend((number != 0).then_some(Term::Number(number)));
        self
    }
}

impl Add for Formula {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if f.alternate() { 'D' } else { 'd' };
        write!(f, "{}{letter}{}", self.count, self.sides)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("0");
        }
        for (position, term) in self.0.iter().enumerate() {
            let is_negative = matches!(term, Term::Number(..0));
            if !is_negative && (position > 0 || f.sign_plus()) {
                f.write_str("+")?;
            }
            match term {
                Term::Dice(dice) => dice.fmt(f)?,
                Term::Number(number) => write!(f, "{number}")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_written_as_players_write_it() {
        assert_eq!((Formula::from(d(2, 6)) + 3).to_string(), "2d6+3");
        assert_eq!((Formula::from(d(1, 4)) + 0).to_string(), "1d4");
        assert_eq!(format!("{:#}", Formula::from(d(1, 6)) + -1 + d(1, 4)), "1D6-1+1D4");
        assert_eq!(format!("{:+#}", Formula::from(d(1, 4))), "+1D4");
        assert_eq!(format!("{:+} {:+}", Formula::from(0), Formula::from(-2)), "0 -2");
    }
}
