//! How strong an array is, and new arrays that are equally strong.

use rand::RngExt;

use crate::{
    base::{
        catalogue::catalogue,
        dice::{Seed, ranking},
    },
    games::dnd::rules::{Array, Arrays, Score, ability::modifier, point_buy},
};

/// An array is out of line if its worth is further than this from the middle of the rest.
pub(crate) const TOLERANCE: i32 = 4;
const LIST_LENGTH: usize = 8;

catalogue! {
    /// The row has an array's point-buy cost, and the modifier sum of a sensible spend of those
    /// points.
    enum Power("power level") -> (i32, i32) {
        Gritty = 0, "Gritty (20 points)" as "gritty" => (20, 2);
        Standard = 1, "As point buy (27)" as "standard" => (27, 4);
        Rolled = 2, "As good dice (31)" as "rolled" => (31, 5);
        Heroic = 3, "Heroic (37)" as "heroic" => (37, 7);
        Legendary = 4, "Legendary (45)" as "legendary" => (45, 9);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ArrayStrength {
    pub total: i32,
    pub modifiers: i32,
    /// What point buy would charge.
    pub worth: i32,
}

impl ArrayStrength {
    pub fn of(scores: [i32; 6]) -> Self {
        let sum = |of: fn(i32) -> i32| scores.into_iter().map(of).sum();
        Self { total: sum(|score| score), modifiers: sum(modifier), worth: sum(point_buy::price) }
    }
}

impl Arrays {
    /// Each array's strength, and by how much it is out of line, or 0.
    pub fn strengths(&self) -> Vec<(ArrayStrength, i32)> {
        let all: Vec<_> =
            self.all().iter().map(|array| ArrayStrength::of(array.map(Score::get))).collect();
        let worths: Vec<_> = all.iter().map(|strength| strength.worth).collect();
        let ranked = ranking(&worths);
        // With an even count, whatever lies between the two middle ones is in line.
        let [high, low] = [(all.len() - 1) / 2, all.len() / 2].map(|place| worths[ranked[place]]);
        let (low, high) = if all.len() == 2 { (worths[0], worths[0]) } else { (low, high) };
        let judged = |strength: ArrayStrength| {
            let gap = strength.worth - strength.worth.max(low).min(high);
            (strength, if gap.abs() > TOLERANCE { gap } else { 0 })
        };
        all.into_iter().map(judged).collect()
    }

    /// Arrays of exactly one worth and nearly one modifier sum, as unlike each other as may be.
    pub fn fair(power: Power, seed: Seed) -> Self {
        const CANDIDATES: usize = 16;
        let (rng, (worth, modifiers)) = (&mut seed.stream(0), *power.row());
        let mut candidates = Vec::new();
        while candidates.len() < CANDIDATES {
            let drawn: [i32; 6] = std::array::from_fn(|_| rng.random_range(7..=18));
            let order = ranking(&drawn);
            let scores: [i32; 6] = std::array::from_fn(|place| drawn[order[place]]);
            let strength = ArrayStrength::of(scores);
            let is_playable = scores[0] >= 14 && scores[2] >= 11;
            if is_playable
                && !candidates.contains(&scores)
                && strength.worth == worth
                && (0..=1).contains(&(strength.modifiers - modifiers))
            {
                candidates.push(scores);
            }
        }

        let mut chosen: Vec<[i32; 6]> = Vec::new();
        for _ in 0..LIST_LENGTH {
            let novelty = |scores: &&[i32; 6]| {
                let distance =
                    |other: &[i32; 6]| (0..6).map(|at| (scores[at] - other[at]).abs()).sum::<i32>();
                chosen.iter().map(distance).min()
            };
            if let Some(&next) = candidates.iter().max_by_key(novelty) {
                chosen.insert(chosen.partition_point(|other| *other > next), next);
            }
        }
        let arrays: Vec<Array> = chosen.iter().map(|scores| scores.map(Score::clamped)).collect();
        Self::new(arrays).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::catalogue::Listed;

    fn gaps(list: &str) -> Vec<i32> {
        Arrays::parse(list).unwrap().strengths().into_iter().map(|(_, gap)| gap).collect()
    }

    #[test]
    fn the_standard_array_is_worth_27() {
        assert_eq!(
            ArrayStrength::of([15, 14, 13, 12, 10, 8]),
            ArrayStrength { total: 72, modifiers: 5, worth: 27 }
        );
    }

    #[test]
    fn only_an_array_that_is_far_from_the_rest_is_flagged() {
        assert_eq!(gaps(&Arrays::default().to_parameter()), [0; 8]);
        assert_eq!(gaps("15,14,13,12,10,8/18,18,8,8,8,8/15,15,15,8,8,8"), [0, 38 - 27, 0]);
        assert_eq!(gaps("15,14,13,12,10,8/8,8,8,8,8,8"), [0, -27]);
        assert_eq!(gaps("3,3,3,3,3,3"), [0]);
    }

    #[test]
    fn fair_arrays_are_equally_strong_and_all_different() {
        for (power, seed) in Power::all().flat_map(|power| (0..10).map(move |seed| (power, seed))) {
            let list = Arrays::fair(power, seed.into());
            assert_eq!(list.all().len(), 8);
            assert!(list.all().is_sorted_by(|a, b| a > b));
            let strengths = list.strengths();
            for (strength, _) in &strengths {
                assert_eq!(strength.worth, power.row().0);
                assert!(
                    strengths.iter().all(|(other, _)| other.modifiers - strength.modifiers <= 1)
                );
            }
        }
    }
}
