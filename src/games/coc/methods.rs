//! The ways to get the eight characteristics.

use std::ops::RangeInclusive;

use rand::{RngExt, seq::SliceRandom};

use super::{
    Characteristic::{self, *},
    Rolled,
};
use crate::base::{
    catalogue::{Listed, catalogue},
    dice::{Stream, ranking},
};

pub(super) const BUDGET: i32 = 460;
const QUICK_FIRE: [i32; 8] = [40, 50, 50, 50, 60, 60, 70, 80];

/// Lower SIZ or INT needs the Keeper's consent.
pub(super) fn least(characteristic: Characteristic) -> i32 {
    if matches!(characteristic, Siz | Int) { 40 } else { *Rolled::RANGE.start() }
}

catalogue! {
    #[derive(Default)]
    enum Method("method") -> &'static str {
        #[default]
        Roll = 0, "Roll in order" as "roll" => "The usual way: you find out who you are.";
        Place = 1, "Roll and place" as "place" => "The same dice, and you swap them as you like.";
        PointBuy = 2, "Point buy" => "Share out 460 points: fair, but with no surprises.";
        QuickFire = 3, "Quick-fire" => "Place 40, 50, 50, 50, 60, 60, 70 and 80.";
    }
}

impl Method {
    /// A method that lets the player place values puts the best on `strengths`.
    pub(super) fn draw(self, strengths: &[Characteristic], rng: &mut Stream) -> [Rolled; 8] {
        let mut values =
            Characteristic::each(|characteristic| characteristic.dice().roll(rng).get());
        match self {
            Self::Roll => return values.map(Rolled::clamped),
            Self::Place => {}
            Self::QuickFire => {
                values = QUICK_FIRE;
                values.shuffle(rng);
            }
            Self::PointBuy => {
                // A player who can choose takes no crippling weakness.
                values = values.map(|value| value.clamp(35, 85));
                while points_left(values) != 0 {
                    let step = points_left(values).signum();
                    let at = rng.random_range(..values.len());
                    values[at] =
                        (values[at] + 5 * step).clamp(least(Characteristic::ALL[at]).max(35), 85);
                }
            }
        }
        // Every occupation's points come from EDU.
        let mut wanted = strengths.to_vec();
        wanted.extend((!wanted.contains(&Edu)).then_some(Edu));
        for (place, &strength) in wanted.iter().enumerate() {
            let rank = if strengths.is_empty() { 2 } else { place };
            let holder = Characteristic::ALL[ranking(&values)[rank]];
            if values[holder] > values[strength] && values[strength] >= least(holder) {
                values.swap(holder as usize, strength as usize);
            }
        }
        values.map(Rolled::clamped)
    }

    /// Whether the method can give `values`.
    pub(super) fn can_give(self, values: [i32; 8]) -> bool {
        let count = |among: [i32; 8], value| among.iter().filter(|&&own| own == value).count();
        let are_fives = values.iter().all(|value| value % 5 == 0);
        match self {
            Self::Roll => {
                are_fives && Characteristic::all().all(|own| values[own] >= own.dice().lowest())
            }
            // Three of the rolls are 2D6 + 6.
            Self::Place => are_fives && values[ranking(&values)[2]] >= Edu.dice().lowest(),
            Self::PointBuy => points_left(values) >= 0,
            Self::QuickFire => {
                QUICK_FIRE.iter().all(|&value| count(values, value) == count(QUICK_FIRE, value))
            }
        }
    }
}

/// What point buy has left after `values`. It is negative if they cost too much.
pub(super) fn points_left(values: [i32; 8]) -> i32 {
    BUDGET - values.iter().sum::<i32>()
}

/// What `characteristic` can be without overspending.
pub(super) fn affordable(values: [i32; 8], characteristic: Characteristic) -> RangeInclusive<i32> {
    let left = points_left(values);
    let most = (values[characteristic] + left.max(0)).min(*Rolled::RANGE.end());
    least(characteristic).min(most)..=most
}
