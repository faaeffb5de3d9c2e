//! Spell slots.

use crate::games::dnd::rules::{Rules, feature::Slots};

/// For each level of spell, the caster levels that each bring a slot.
const GAINED_AT: [&[i32]; 9] = [
    &[1, 1, 2, 3],
    &[3, 3, 4],
    &[5, 5, 6],
    &[7, 8, 9],
    &[9, 10, 18],
    &[11, 19],
    &[13, 20],
    &[15],
    &[17],
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PactSlots {
    pub count: i32,
    pub level: i32,
}

impl PactSlots {
    pub fn at(warlock_level: i32) -> Self {
        let count = [1, 2, 11, 17].iter().filter(|&&from| from <= warlock_level).count();
        Self { count: count as i32, level: highest_level(Slots::Pact, warlock_level) }
    }
}

/// The level of a full caster with the same slots as this class has by itself.
fn alone(slots: Slots, level: i32) -> i32 {
    match slots {
        Slots::Full => level,
        Slots::Half | Slots::Artificer => (level + 1) / 2,
        Slots::Third => (level + 2) / 3,
        Slots::Pact => level.min(9),
    }
}

/// The highest level of spell that a class can learn.
pub(crate) fn highest_level(slots: Slots, level: i32) -> i32 {
    ((alone(slots, level) + 1) / 2).min(9)
}

/// The slots of each level that these classes have together. Pact slots stay apart.
pub(crate) fn shared_slots(casters: &[(Slots, i32)], rules: Rules) -> [i32; 9] {
    let casters = casters.iter().filter(|(slots, _)| *slots != Slots::Pact);
    let is_alone = casters.clone().count() == 1;
    let share = |&(slots, level): &(Slots, i32)| match slots {
        Slots::Half if !is_alone && !rules.row().half_casters_round_up => level / 2,
        Slots::Third if !is_alone => level / 3,
        _ => alone(slots, level),
    };
    let level: i32 = casters.map(share).sum();
    GAINED_AT.map(|gains| gains.iter().filter(|&&from| from <= level).count() as i32)
}
