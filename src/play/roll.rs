//! Dice that have been rolled, with all that was added to them.

use std::fmt;

use super::Pool;

/// The written form of a roll shows this many faces of one pool.
const FACES_WRITTEN: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roll(pub Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Part {
    pub label: String,
    /// What it adds to the total.
    pub amount: i32,
    pub dice: Option<Pool>,
    /// Of real dice, the player may have given only the total.
    pub faces: Vec<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Face {
    pub value: i32,
    /// False for a die that was dropped or thrown again.
    pub counts: bool,
}

impl Roll {
    pub fn total(&self) -> i32 {
        self.0.iter().map(|part| part.amount).sum()
    }

    /// What its first dice came to by themselves.
    pub fn natural(&self) -> i32 {
        self.0.first().map_or(0, |part| part.amount)
    }

    pub fn then(mut self, next: Self) -> Self {
        self.0.extend(next.0);
        self
    }

    /// A zero leaves no part.
    pub fn plus(mut self, label: &str, amount: i32) -> Self {
        let part = || Part { label: label.to_owned(), amount, dice: None, faces: Vec::new() };
        self.0.extend((amount != 0).then(part));
        self
    }

    pub fn at_least(self, least: i32) -> Self {
        let lacking = (least - self.total()).max(0);
        self.plus("to the minimum", lacking)
    }
}

impl Part {
    /// What stands before it, where it is not the first.
    pub fn sign(&self) -> &'static str {
        if self.amount < 0 { "−" } else { "+" }
    }
}

/// Such as "2d6 (3, 5) + 3 STR".
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, part) in self.0.iter().enumerate() {
            match position {
                0 if part.amount < 0 => f.write_str(part.sign())?,
                0 => {}
                _ => write!(f, " {} ", part.sign())?,
            }
            match part.dice {
                Some(pool) => {
                    let faces = part.faces.iter().take(FACES_WRITTEN);
                    let faces = crate::sheet::list(faces.map(|face| face.value.to_string()));
                    let more = if part.faces.len() > FACES_WRITTEN { ", …" } else { "" };
                    write!(f, "{pool} ({faces}{more})")?;
                }
                None => write!(f, "{}", part.amount.abs())?,
            }
            if !part.label.is_empty() {
                write!(f, " {}", part.label)?;
            }
        }
        Ok(())
    }
}
