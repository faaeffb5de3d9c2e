//! Which roll sits on which ability.

use minicbor::{Decode, Decoder, Encode, decode};
use rand::seq::SliceRandom;

use super::{Stream, ranking};

/// For each ability, the position of its roll. Every roll sits on exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode)]
#[cbor(transparent)]
pub(crate) struct Seating<const N: usize>([u8; N]);

impl<const N: usize> Seating<N> {
    pub fn as_rolled() -> Self {
        Self(std::array::from_fn(|seat| seat as u8))
    }

    /// The highest roll goes to the first priority, the next to the second and so on. The rest
    /// land at random. `priorities` are distinct positions of abilities.
    pub fn by_priority(rolls: [i32; N], priorities: &[usize], rng: &mut Stream) -> Self {
        let mut others: Vec<_> = (0..N).filter(|seat| !priorities.contains(seat)).collect();
        others.shuffle(rng);
        let mut seating = Self::as_rolled();
        for (&seat, roll) in priorities.iter().chain(&others).zip(ranking(&rolls)) {
            seating.0[seat] = roll as u8;
        }
        seating
    }

    /// `rolls` in the order of the abilities.
    pub fn apply<T: Copy>(self, rolls: [T; N]) -> [T; N] {
        self.0.map(|roll| rolls[usize::from(roll)])
    }

    pub fn roll_on(self, seat: usize) -> usize {
        self.0[seat].into()
    }

    pub fn swap(&mut self, first: usize, second: usize) {
        self.0.swap(first, second);
    }
}

impl<C, const N: usize> Decode<'_, C> for Seating<N> {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        let seats: [u8; N] = decoder.decode()?;
        let uses_every_roll = Self::as_rolled().0.iter().all(|roll| seats.contains(roll));
        uses_every_roll.then_some(Self(seats)).ok_or_else(|| decode::Error::message("seating"))
    }
}
