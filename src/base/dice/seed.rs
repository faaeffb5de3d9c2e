//! Randomness that is the same natively and in the browser.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

pub(crate) type Stream = ChaCha8Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seed(u64);

impl Seed {
    /// The FNV-1a hash of `text`.
    pub fn from_text(text: &str) -> Self {
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }

    /// One that has nothing to do with the last one drawn, or with its sequence.
    pub fn draw(dice: &mut Stream) -> Self {
        Self(dice.random())
    }

    /// An endless run of different seeds that starts with this one.
    pub fn sequence(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |seed| Some(seed.next()))
    }

    pub fn next(self) -> Self {
        const ODD_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        Self(self.0.wrapping_add(ODD_STRIDE))
    }

    /// Streams are independent, so drawing more from one shifts nothing in another.
    pub fn stream(self, number: u32) -> Stream {
        let mut stream = Stream::seed_from_u64(self.0);
        stream.set_stream(number.into());
        stream
    }
}

impl From<u64> for Seed {
    fn from(entropy: u64) -> Self {
        Self(entropy)
    }
}
