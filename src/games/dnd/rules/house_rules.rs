//! House rules for rolling ability scores.

use minicbor::{Decode, Encode};

use crate::base::{
    dice::{FourD6, Stream},
    input::Bounded,
};

/// The lowest total that is kept. Fewer than one roll in a hundred reaches 90.
pub(crate) type Floor = Bounded<0, 90>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct HouseRules {
    /// A die that shows 1 is thrown until it does not.
    #[n(0)]
    pub reroll_ones: bool,
    /// Six scores that add up to less are all rolled again.
    #[n(1)]
    pub floor: Floor,
}

impl HouseRules {
    pub fn lowest_face(self) -> i32 {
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
}
