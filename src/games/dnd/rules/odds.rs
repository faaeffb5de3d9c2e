//! House rules for rolling, and the exact odds of a roll under them.

use std::sync::OnceLock;

use minicbor::{Decode, Encode};

use crate::{
    base::{
        catalogue::{NONE, slug},
        dice::{D6, FourD6, Stream},
        input::{Bounded, Error, Result},
    },
    parts::Field,
    sheet::{Choice, Input, Question},
};

/// Fewer than one roll in a hundred reaches the highest floor.
pub(crate) type Floor = Bounded<0, 90>;

const ONES: &str = "ones";

#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct House {
    /// A die that shows 1 is thrown until it does not.
    #[n(0)]
    pub reroll_ones: bool,
    /// Six scores that add up to less are all rolled again.
    #[n(1)]
    pub floor: Floor,
}

impl House {
    pub const KEYS: [&str; 2] = ["reroll", "floor"];

    /// Takes the value of one of [`Self::KEYS`].
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        match (key, slug(text).as_str()) {
            ("floor", _) => self.floor = Floor::parse("The floor", text)?,
            (_, word @ (ONES | NONE | "")) => self.reroll_ones = word == ONES,
            _ => return Err(Error::unknown("reroll", text, ["ones", "none"])),
        }
        Ok(())
    }

    pub fn questions(self) -> Vec<Question> {
        let ones = Choice::new(ONES, "Reroll ones").noted("Until each die shows 2 or more.");
        let ones = Input::switch(ones, self.reroll_ones);
        let floor = Input::Number { value: self.floor.get(), range: Floor::RANGE, step: 5 };
        vec![
            Question::new(Field::Setting("reroll"), "Dice", ones),
            Question::new(Field::Setting("floor"), "Lowest total", floor)
                .noted("A set that adds up to less is rolled again. The average is 73."),
        ]
    }

    fn lowest_face(self) -> i32 {
        1 + i32::from(self.reroll_ones)
    }

    pub fn allows(self, rolls: [FourD6; 6]) -> bool {
        rolls.iter().flat_map(|roll| roll.faces()).all(|face| face >= self.lowest_face())
            && rolls.iter().map(|roll| roll.total()).sum::<i32>() >= self.floor.get()
    }

    pub fn roll(self, rng: &mut Stream) -> [FourD6; 6] {
        loop {
            let rolls = std::array::from_fn(|_| FourD6::roll_from(self.lowest_face(), rng));
            if self.allows(rolls) {
                return rolls;
            }
        }
    }

    /// In how many ways six scores reach each total. There are 1296⁶ in all, which a `u64` holds.
    pub fn totals(self) -> Totals {
        static KNOWN: [OnceLock<Vec<u64>>; 2] = [const { OnceLock::new() }; 2];
        let mut ways = KNOWN[usize::from(self.reroll_ones)].get_or_init(|| self.ways()).clone();
        ways[..self.floor.get() as usize].fill(0);
        Totals(ways)
    }

    /// Without the floor.
    fn ways(self) -> Vec<u64> {
        let (lowest, sides) = (self.lowest_face(), 7 - self.lowest_face());
        let mut one = [0_u64; 19];
        for throw in 0..sides.pow(4) {
            let dice = [0, 1, 2, 3].map(|die| D6::clamped(lowest + throw / sides.pow(die) % sides));
            one[FourD6::from(dice).total() as usize] += 1;
        }
        let mut ways = vec![1];
        for _ in 0..6 {
            let mut next = vec![0; ways.len() + 18];
            for (total, before) in ways.iter().enumerate() {
                next[total..].iter_mut().zip(one).for_each(|(sum, ways)| *sum += before * ways);
            }
            ways = next;
        }
        ways
    }
}

/// The ways to each total from 0 up.
pub(crate) struct Totals(pub Vec<u64>);

impl Totals {
    /// The ways to a lower total than `total`, and all the ways.
    pub fn below(&self, total: i32) -> (u64, u64) {
        (self.0.iter().take(total as usize).sum(), self.0.iter().sum())
    }

    /// Rounded down, so that "better than" is always true.
    pub fn percent_below(&self, total: i32) -> u64 {
        let (below, all) = self.below(total);
        below / all.div_ceil(100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share_below(house: House, total: i32) -> f64 {
        let (below, all) = house.totals().below(total);
        below as f64 / all as f64
    }

    #[test]
    fn the_odds_are_those_that_icepool_computes() {
        for (total, chance) in
            [(60, 0.025295), (72, 0.382946), (75, 0.550751), (80, 0.803619), (90, 0.992243)]
        {
            assert!((share_below(House::default(), total) - chance).abs() < 5e-7, "{total}");
        }
        let ways = House::default().totals().0;
        assert_eq!((ways[18], ways[108], ways.iter().sum()), (1, 21_u64.pow(6), 1296_u64.pow(6)));
    }

    #[test]
    fn the_odds_follow_the_house_rules() {
        let floored = House { floor: Floor::clamped(72), ..House::default() };
        assert_eq!(share_below(floored, 72), 0.0);
        assert!((share_below(floored, 80) - (0.803619 - 0.382946) / (1.0 - 0.382946)).abs() < 2e-6);

        // Of 5⁴ throws, one gives 6, and 1 + 4 × 4 have three sixes.
        let ways = House { reroll_ones: true, ..House::default() }.totals().0;
        assert_eq!((ways[35], ways[36], ways[108]), (0, 1, 17_u64.pow(6)));
        assert_eq!(ways.iter().sum::<u64>(), 625_u64.pow(6));
    }
}
