//! What is to be rolled, such as `2d6+3` or `4d6kh3`.

use std::fmt;

use crate::base::{
    dice::{Dice, Formula, Term as FormulaTerm},
    input::{Error, Result, quoted},
    sum::Sum,
};

const MOST_DICE: i32 = 1000;
const MOST_SIDES: i32 = 1000;
const LARGEST_NUMBER: i32 = 1_000_000;
/// In characters. It also keeps every total far inside an `i32`.
const LONGEST: usize = 200;

/// Dice of one size that are thrown together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pool {
    pub count: i32,
    pub sides: i32,
    pub keep: Keep,
    /// A die that shows this or less is thrown once more.
    pub reroll_up_to: i32,
    /// A die that shows less counts as this.
    pub at_least: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keep {
    All,
    Highest(i32),
    Lowest(i32),
}

impl Pool {
    pub const fn new(count: i32, sides: i32) -> Self {
        Self { count, sides, keep: Keep::All, reroll_up_to: 0, at_least: 1 }
    }

    /// How many of its dice count.
    pub fn kept(self) -> i32 {
        match self.keep {
            Keep::All => self.count,
            Keep::Highest(count) | Keep::Lowest(count) => count,
        }
    }
}

impl From<Dice> for Pool {
    fn from(Dice { count, sides }: Dice) -> Self {
        Self::new(count.into(), sides.into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Term {
    pub dice: Option<Pool>,
    /// The number, or with dice 1 to add them and −1 to take them away.
    pub factor: i32,
    pub label: String,
}

/// Dice and numbers that add up, each with a word for where it comes from.
///
/// It is displayed with its numbers added together. `{:+}` puts a sign before the first term, and
/// `{:#}` writes the D as a capital.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Expression(pub(super) Vec<Term>);

impl Expression {
    pub fn of(dice: impl Into<Pool>, label: &str) -> Self {
        Self::default().with_dice(dice, label)
    }

    pub fn with_dice(mut self, dice: impl Into<Pool>, label: &str) -> Self {
        self.0.push(Term { dice: Some(dice.into()), factor: 1, label: label.to_owned() });
        self
    }

    /// A zero leaves no term.
    pub fn plus(mut self, label: &str, number: i32) -> Self {
        self.0.extend((number != 0).then(|| Term {
            dice: None,
            factor: number,
            label: label.to_owned(),
        }));
        self
    }

    pub fn plus_sum(self, sum: &Sum) -> Self {
        sum.parts().iter().fold(self, |all, &(label, number)| all.plus(label, number))
    }

    pub fn plus_formula(self, formula: &Formula, label: &str) -> Self {
        formula.terms().iter().fold(self, |all, term| match *term {
            FormulaTerm::Dice(dice) => all.with_dice(dice, label),
            FormulaTerm::Number(number) => all.plus("", number),
        })
    }

    pub fn then(mut self, next: Self) -> Self {
        self.0.extend(next.0);
        self
    }

    pub fn negated(mut self) -> Self {
        self.0.iter_mut().for_each(|term| term.factor = -term.factor);
        self
    }

    /// As if it were rolled so many times, and the results added.
    pub fn times(mut self, times: i32) -> Self {
        for term in &mut self.0 {
            *term.dice.as_mut().map_or(&mut term.factor, |pool| &mut pool.count) *= times;
        }
        self
    }

    pub fn with_each_pool(mut self, change: impl Fn(Pool) -> Pool) -> Self {
        self.0.iter_mut().for_each(|term| term.dice = term.dice.map(&change));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The most that it can come to.
    pub fn maximum(&self) -> i32 {
        let most = |term: &Term| match term.dice {
            Some(pool) if term.factor > 0 => pool.kept() * pool.sides,
            Some(pool) => -pool.kept(),
            None => term.factor,
        };
        self.0.iter().map(most).sum()
    }

    /// Its dice and its number, if it has plain dice of one size and nothing else.
    pub fn as_simple(&self) -> Option<(Pool, i32)> {
        let (dice, numbers): (Vec<_>, Vec<_>) = self.0.iter().partition(|term| term.dice.is_some());
        let [Term { dice: Some(pool @ Pool { keep: Keep::All, .. }), factor: 1, .. }] = dice[..]
        else {
            return None;
        };
        Some((*pool, numbers.iter().map(|term| term.factor).sum()))
    }

    /// Reads dice as players type them, in any letter case and with any spaces between terms.
    pub fn parse(text: &str) -> Result<Self> {
        if text.chars().nth(LONGEST).is_some() {
            return Err(Error::new(format!("A roll can have {LONGEST} characters.")));
        }
        let plain = text.trim().to_lowercase().replace(['−', '–'], "-");
        if plain.is_empty() {
            return Err(Error::new("Type some dice first, such as 2d6+3."));
        }
        let signed = plain.replace('-', "+-");
        let terms = signed.strip_prefix('+').unwrap_or(&signed).split('+');
        let unreadable = || {
            Error::new(format!("{} is not a roll. Write it like 2d6+3 or 4d6kh3.", quoted(text)))
        };
        let terms = terms.map(|term| read_term(term).ok_or_else(unreadable)?.checked());
        let expression = Self(terms.collect::<Result<_>>()?);
        let dice = expression.0.iter().filter_map(|term| term.dice);
        if dice.map(|pool| pool.count).sum::<i32>() > MOST_DICE {
            return Err(too_many_dice());
        }
        Ok(expression)
    }
}

fn too_many_dice() -> Error {
    Error::new("A roll can have at most 1,000 dice.")
}

/// A number too large for its type is read as one that is past every limit.
fn read_number(text: &str) -> Option<i32> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(i32::MAX))
}

fn read_term(text: &str) -> Option<Term> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let term = |dice, factor| Term { dice, factor, label: String::new() };
    let Some((count, rest)) = text.split_once('d') else {
        return Some(term(None, sign * read_number(text)?));
    };
    let or_one = |text: &str| if text.trim().is_empty() { Some(1) } else { read_number(text) };
    let (sides, keep) = match rest.split_once('k') {
        None => (rest, Keep::All),
        Some((sides, keep)) => match keep.strip_prefix('l') {
            Some(lowest) => (sides, Keep::Lowest(or_one(lowest)?)),
            None => (sides, Keep::Highest(or_one(keep.strip_prefix('h').unwrap_or(keep))?)),
        },
    };
    let sides = if sides.trim() == "%" { 100 } else { read_number(sides)? };
    Some(term(Some(Pool { keep, ..Pool::new(or_one(count)?, sides) }), sign))
}

impl Term {
    fn checked(self) -> Result<Self> {
        let refusal = match self.dice {
            None if self.factor.abs() > LARGEST_NUMBER => {
                "A number in a roll can be at most 1,000,000."
            }
            Some(Pool { count: 0, .. }) => "Roll at least one die of each size.",
            Some(Pool { count, .. }) if count > MOST_DICE => return Err(too_many_dice()),
            Some(Pool { sides, .. }) if !(1..=MOST_SIDES).contains(&sides) => {
                "A die can have from 1 to 1,000 sides."
            }
            Some(pool) if !(1..=pool.count).contains(&pool.kept()) => {
                "Keep at least one die, and no more than are rolled."
            }
            _ => return Ok(self),
        };
        Err(Error::new(refusal))
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.count, if f.alternate() { 'D' } else { 'd' }, self.sides)?;
        match self.keep {
            Keep::All => Ok(()),
            Keep::Highest(count) => write!(f, "kh{count}"),
            Keep::Lowest(count) => write!(f, "kl{count}"),
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut is_first = !f.sign_plus();
        let mut sign = |factor: i32| match (std::mem::take(&mut is_first), factor < 0) {
            (_, true) => "−",
            (true, false) => "",
            (false, false) => "+",
        };
        let (mut number, mut has_dice) = (0, false);
        for term in &self.0 {
            match term.dice {
                Some(pool) => {
                    has_dice = true;
                    f.write_str(sign(term.factor))?;
                    pool.fmt(f)?;
                }
                None => number += term.factor,
            }
        }
        if number != 0 || !has_dice {
            write!(f, "{}{}", sign(number), number.abs())
        } else {
            Ok(())
        }
    }
}
