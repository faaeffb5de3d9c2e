//! Buying scores with points.

use std::ops::RangeInclusive;

use super::ability::modifier;

pub(crate) const BUDGET: i32 = 27;
pub(crate) const RANGE: RangeInclusive<i32> = 8..=15;

/// Every spend that a good player might make: it uses all the points, starts at 14, 14, 13 or
/// better, and has odd scores only among those three, where a bonus can round them up.
pub(crate) const GOOD_SPENDS: [[i32; 6]; 12] = [
    [15, 15, 15, 8, 8, 8],
    [15, 15, 14, 10, 8, 8],
    [15, 15, 13, 12, 8, 8],
    [15, 15, 13, 10, 10, 8],
    [15, 14, 14, 12, 8, 8],
    [15, 14, 14, 10, 10, 8],
    [15, 14, 13, 12, 10, 8],
    [15, 14, 13, 10, 10, 10],
    [14, 14, 14, 12, 10, 8],
    [14, 14, 14, 10, 10, 10],
    [14, 14, 13, 12, 12, 8],
    [14, 14, 13, 12, 10, 10],
];

/// Flatter spends, for a character whose classes need many scores of 13.
pub(crate) const WIDE_SPENDS: [[i32; 6]; 3] =
    [[15, 14, 13, 13, 9, 8], [14, 13, 13, 13, 13, 8], [13, 13, 13, 13, 12, 11]];

/// The book's price from 8 to 15, and its pattern beyond: a step up to a score costs that score's
/// modifier, and at least 1. The steps below 8 give back 1, 1, 2, 2 and 3.
pub(crate) fn price(score: i32) -> i32 {
    let up: i32 = (9..=score).map(|step| modifier(step).max(1)).sum();
    let down: i32 = (score + 1..=8).map(|step| modifier(step + 1).min(-1)).sum();
    up + down
}

fn cost(score: i32) -> Option<i32> {
    RANGE.contains(&score).then(|| price(score))
}

/// `None` if the scores cannot be bought.
pub(crate) fn points_left(scores: [i32; 6]) -> Option<i32> {
    let spent: Option<i32> = scores.into_iter().map(cost).sum();
    Some(BUDGET - spent?).filter(|left| *left >= 0)
}

/// What the score at `position` can be without overspending.
pub(crate) fn affordable(mut scores: [i32; 6], position: usize) -> RangeInclusive<i32> {
    let highest = RANGE.rev().find(|&score| {
        scores[position] = score;
        points_left(scores).is_some()
    });
    *RANGE.start()..=highest.unwrap_or(*RANGE.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn full_spends() -> impl Iterator<Item = [i32; 6]> {
        let every_assignment =
            (0..1 << 18).map(|n| [15, 12, 9, 6, 3, 0].map(|bit| 8 + (n >> bit & 7)));
        every_assignment.filter(|&scores| points_left(scores) == Some(0))
    }

    #[test]
    fn costs_are_the_rulebooks() {
        assert_eq!(RANGE.filter_map(cost).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 7, 9]);
        assert_eq!([cost(7), cost(16)], [None, None]);
        assert_eq!(full_spends().count(), 12_282);
        assert_eq!(WIDE_SPENDS.map(points_left), [Some(0); 3]);
    }

    #[test]
    fn prices_go_on_past_both_ends() {
        assert_eq!(
            [3, 4, 5, 6, 7, 16, 17, 18, 19, 20].map(price),
            [-9, -6, -4, -2, -1, 12, 15, 19, 23, 28]
        );
    }

    #[test]
    fn the_good_spends_are_all_that_fit_their_description() {
        let mut good: Vec<_> = full_spends()
            .filter(|scores| scores.is_sorted_by(|a, b| a >= b))
            .filter(|scores| scores[1] >= 14 && scores[2] >= 13)
            .filter(|scores| scores[3..].iter().all(|score| score % 2 == 0))
            .collect();
        good.reverse();
        assert_eq!(good, GOOD_SPENDS);
    }

    #[test]
    fn a_score_rises_only_as_far_as_the_points_go() {
        assert_eq!(affordable([15, 15, 15, 8, 8, 8], 3), 8..=8);
        assert_eq!(affordable([15, 15, 13, 9, 8, 8], 2), 8..=14);
    }
}
