//! Where the faces of the dice come from: a random stream, or the dice on the player's table.

use std::{cmp::Reverse, collections::VecDeque, mem};

use rand::RngExt;

use super::{Expression, Face, Keep, Part, Pool, Roll};
use crate::base::{
    dice::Stream,
    input::{Error, Result, items, whole_number},
};

/// The faces of some dice that were thrown together, or only the total of those that count.
pub(crate) type Throw = Vec<i32>;

/// Rolls the dice for one move.
///
/// With real dice a move is simply tried: if it needs a throw that the player has not typed yet,
/// the roller notes what is [wanted](Self::wanted), and the caller discards the attempt and asks.
pub(crate) struct Roller {
    /// Those of an earlier move that is made again. Each stands for the same dice as it did then.
    replayed: Vec<(Pool, Throw)>,
    /// Throws that are known already, in order.
    given: VecDeque<Throw>,
    /// `None` for real dice.
    stream: Option<Stream>,
    thrown: Vec<(Pool, Throw)>,
    wanted: Option<Pool>,
    edge: i32,
}

impl Roller {
    pub fn random(stream: Stream) -> Self {
        Self { stream: Some(stream), ..Self::real(Vec::new()) }
    }

    /// Random dice, but for the first throws.
    #[cfg(test)]
    pub fn loaded(throws: &[&[i32]]) -> Self {
        let given = throws.iter().map(|throw| throw.to_vec()).collect();
        Self { given, ..Self::random(crate::base::dice::Seed::from(1).stream(0)) }
    }

    pub fn real(typed: Vec<Throw>) -> Self {
        let (replayed, thrown) = Default::default();
        Self { replayed, given: typed.into(), stream: None, thrown, wanted: None, edge: 0 }
    }

    pub fn is_real(&self) -> bool {
        self.stream.is_none()
    }

    /// The first dice that were needed and not given.
    pub fn wanted(&self) -> Option<Pool> {
        self.wanted
    }

    /// How far the player has tipped the next roll: above 0 for the better, as with advantage.
    pub fn edge(&self) -> i32 {
        self.edge
    }

    pub fn set_edge(&mut self, edge: i32) {
        self.edge = edge;
    }

    /// The edge, for the one roll that uses it up.
    pub fn take_edge(&mut self) -> i32 {
        mem::take(&mut self.edge)
    }

    /// Every throw so far.
    pub fn thrown(&self) -> &[(Pool, Throw)] {
        &self.thrown
    }

    /// Makes these dice fall as they did before.
    pub fn replay(&mut self, throws: Vec<(Pool, Throw)>) {
        self.replayed = throws;
    }

    /// The face of one die.
    pub fn die(&mut self, sides: i32) -> i32 {
        self.throw(Pool::new(1, sides)).iter().sum()
    }

    fn throw(&mut self, pool: Pool) -> Throw {
        let earlier = self.replayed.iter().position(|(same, _)| *same == pool);
        let earlier = earlier.map(|position| self.replayed.remove(position).1);
        let throw =
            earlier.or_else(|| self.given.pop_front()).unwrap_or_else(|| match &mut self.stream {
                Some(stream) => {
                    (0..pool.count).map(|_| stream.random_range(1..=pool.sides)).collect()
                }
                None => {
                    self.wanted.get_or_insert(pool);
                    vec![pool.sides; pool.count as usize]
                }
            });
        self.thrown.push((pool, throw.clone()));
        throw
    }

    pub fn roll(&mut self, expression: &Expression) -> Roll {
        let parts = expression.0.iter().map(|term| {
            let faces = term.dice.map(|pool| self.faces(pool)).unwrap_or_default();
            let counted = faces.iter().filter(|face| face.counts).map(|face| face.value);
            let amount = term.factor * if term.dice.is_some() { counted.sum() } else { 1 };
            Part { label: term.label.clone(), amount, dice: term.dice, faces }
        });
        Roll(parts.collect())
    }

    /// As [`Self::roll`], but an edge tips a lone d20 as advantage or disadvantage does.
    pub fn roll_tipped(&mut self, expression: &Expression) -> Roll {
        let d20 = Pool::new(1, 20);
        let count = expression.0.iter().filter(|term| term.dice == Some(d20)).count();
        let keep = match if count == 1 { self.take_edge() } else { 0 } {
            1.. => Keep::Highest(1),
            ..0 => Keep::Lowest(1),
            0 => return self.roll(expression),
        };
        let tip = |pool| if pool == d20 { Pool { count: 2, keep, ..d20 } } else { pool };
        self.roll(&expression.clone().with_each_pool(tip))
    }

    fn faces(&mut self, pool: Pool) -> Vec<Face> {
        let throw = self.throw(pool);
        let is_a_total = throw.len() < pool.kept() as usize;
        let mut faces = Vec::new();
        for mut value in throw {
            if !is_a_total && value <= pool.reroll_up_to {
                faces.push(Face { value, counts: false });
                value = self.die(pool.sides);
            }
            if !is_a_total && value < pool.at_least {
                faces.push(Face { value, counts: false });
                value = pool.at_least;
            }
            faces.push(Face { value, counts: true });
        }
        let mut best_first: Vec<_> = faces.iter_mut().filter(|face| face.counts).collect();
        let toward = if matches!(pool.keep, Keep::Lowest(_)) { -1 } else { 1 };
        best_first.sort_by_key(|face| Reverse(toward * face.value));
        best_first.into_iter().skip(pool.kept() as usize).for_each(|face| face.counts = false);
        faces
    }
}

impl Pool {
    /// Reads what real dice show: each face, or the total of those that count.
    pub fn read_throw(self, text: &str) -> Result<Throw> {
        let typed = text.replace('+', " ");
        let typed: Vec<_> = items(&typed).take(self.count as usize + 1).collect();
        let face = |text: &&str| match (self.sides, *text) {
            // These dice show their highest face as zeros.
            (10, "0") | (100, "0" | "00" | "000") => Ok(self.sides),
            _ => whole_number("A die", text, 1..=self.sides),
        };
        match typed[..] {
            _ if typed.len() == self.count as usize => typed.iter().map(face).collect(),
            [total] => {
                Ok(vec![whole_number("The total", total, self.kept()..=self.kept() * self.sides)?])
            }
            _ if self.count == 1 => Err(Error::new("Type the one number that the die shows.")),
            _ => Err(Error::new(format!("Type the total, or each of the {} dice.", self.count))),
        }
    }

    /// Tells a player with real dice what to throw.
    pub fn instruction(self) -> String {
        let dice = Self { keep: Keep::All, ..self };
        match self.keep {
            Keep::All if self.count == 1 => format!("Roll {dice}, and type what it shows."),
            Keep::All => format!("Roll {dice}, and type their total."),
            Keep::Highest(1) => format!("Roll {dice}, and type the highest."),
            Keep::Lowest(1) => format!("Roll {dice}, and type the lowest."),
            Keep::Highest(_) | Keep::Lowest(_) => format!("Roll {dice}, and type each die."),
        }
    }
}
