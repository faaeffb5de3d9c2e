//! The roll of a d100, and its level of success.

use serde::{Deserialize, Serialize};

use crate::play::{Face, Mood, Part, Pool, Roll, Roller};

/// Bonus dice and penalty dice each stop at this many.
pub(super) const MOST_EXTRA_DICE: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Level {
    Fumble,
    Failure,
    Regular,
    Hard,
    Extreme,
    Critical,
}

impl Level {
    /// Those that a task can ask for, and that Luck can buy.
    pub const DIFFICULTIES: [Self; 3] = [Self::Regular, Self::Hard, Self::Extreme];

    /// What `result` is for one who has `value`, at a task that `needs` that level.
    pub fn of(result: i32, value: i32, needs: Self) -> Self {
        let reached = Self::DIFFICULTIES.into_iter().rfind(|level| result <= level.limit(value));
        match result {
            1 => Self::Critical,
            100 => Self::Fumble,
            96.. if needs.limit(value) < 50 => Self::Fumble,
            _ => reached.unwrap_or(Self::Failure),
        }
    }

    /// The highest result that reaches this level.
    pub fn limit(self, value: i32) -> i32 {
        match self {
            Self::Critical => 1,
            Self::Extreme => value / 5,
            Self::Hard => value / 2,
            Self::Regular | Self::Failure | Self::Fumble => value,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fumble => "Fumble",
            Self::Failure => "Failure",
            Self::Regular => "Regular",
            Self::Hard => "Hard",
            Self::Extreme => "Extreme",
            Self::Critical => "Critical",
        }
    }

    pub fn is_success(self) -> bool {
        self >= Self::Regular
    }

    /// Such as "Hard success".
    pub fn verdict(self) -> String {
        format!("{}{}", self.name(), if self.is_success() { " success" } else { "" })
    }
}

pub(super) fn mood(is_success: bool) -> Mood {
    if is_success { Mood::Good } else { Mood::Bad }
}

/// Rolls with so many bonus dice, or below zero penalty dice. Each is one more die for the tens.
pub(super) fn roll(extra: i32, roller: &mut Roller) -> Roll {
    let extra = extra.clamp(-MOST_EXTRA_DICE, MOST_EXTRA_DICE);
    let first = roller.die(100);
    let mut results = vec![first];
    // With real dice, the player types the result that counts.
    for _ in 0..if roller.is_real() { 0 } else { extra.abs() } {
        let result = roller.die(10) % 10 * 10 + first % 10;
        results.push(if result == 0 { 100 } else { result });
    }
    let kept = if extra > 0 { results.iter().min() } else { results.iter().max() };
    let amount = kept.copied().unwrap_or(first);
    let place = results.iter().position(|&result| result == amount);
    let face = |(position, &value)| Face { value, counts: Some(position) == place };
    let label = match extra {
        0 => String::new(),
        1 => "with a bonus die".to_owned(),
        -1 => "with a penalty die".to_owned(),
        2.. => format!("with {extra} bonus dice"),
        _ => format!("with {} penalty dice", -extra),
    };
    let faces = results.iter().enumerate().map(face).collect();
    Roll(vec![Part { label, amount, dice: Some(Pool::new(1, 100)), faces }])
}
