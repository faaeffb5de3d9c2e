//! The exact odds of a total of six rolled scores.

use std::sync::OnceLock;

use crate::{
    base::dice::{D6, FourD6},
    games::dnd::rules::house_rules::HouseRules,
};

impl HouseRules {
    /// In how many ways six scores reach each total. There are 1296⁶ in all, which a `u64` holds.
    pub fn totals(self) -> Totals {
        static KNOWN: [OnceLock<Vec<u64>>; 2] = [const { OnceLock::new() }; 2];
        let mut ways = KNOWN[usize::from(self.reroll_ones)].get_or_init(|| self.ways()).clone();
        ways[..self.floor.get() as usize].fill(0);
        Totals(ways)
    }

    /// The number of ways to roll each total, ignoring the floor.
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

/// The number of ways to roll each total, from 0 up.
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
    use crate::games::dnd::rules::house_rules::Floor;

    fn share_below(house_rules: HouseRules, total: i32) -> f64 {
        let (below, all) = house_rules.totals().below(total);
        below as f64 / all as f64
    }

    #[test]
    fn the_odds_are_those_that_icepool_computes() {
        for (total, chance) in
            [(60, 0.025295), (72, 0.382946), (75, 0.550751), (80, 0.803619), (90, 0.992243)]
        {
            assert!((share_below(HouseRules::default(), total) - chance).abs() < 5e-7, "{total}");
        }
        let ways = HouseRules::default().totals().0;
        assert_eq!((ways[18], ways[108], ways.iter().sum()), (1, 21_u64.pow(6), 1296_u64.pow(6)));
    }

    #[test]
    fn the_odds_follow_the_house_rules() {
        let floored = HouseRules { floor: Floor::clamped(72), ..HouseRules::default() };
        assert_eq!(share_below(floored, 72), 0.0);
        assert!((share_below(floored, 80) - (0.803619 - 0.382946) / (1.0 - 0.382946)).abs() < 2e-6);

        // Of 5⁴ throws, one gives 6, and 1 + 4 × 4 have three sixes.
        let ways = HouseRules { reroll_ones: true, ..HouseRules::default() }.totals().0;
        assert_eq!((ways[35], ways[36], ways[108]), (0, 1, 17_u64.pow(6)));
        assert_eq!(ways.iter().sum::<u64>(), 625_u64.pow(6));
    }
}
