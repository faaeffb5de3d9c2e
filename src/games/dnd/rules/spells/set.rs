//! A set of spells. A level-20 wizard weighs thousands of options against several of them.

use super::Spell;
use crate::base::catalogue::Listed;

const CODES: usize = 512;
const _: () = assert!(Spell::ALL.len() <= CODES);

#[derive(Clone, Copy, Default)]
pub(crate) struct Spells([u64; CODES / 64]);

impl Spells {
    pub fn has(&self, spell: Spell) -> bool {
        self.0[spell as usize / 64] >> (spell as usize % 64) & 1 == 1
    }
}

impl FromIterator<Spell> for Spells {
    fn from_iter<I: IntoIterator<Item = Spell>>(spells: I) -> Self {
        let mut set = Self::default();
        spells.into_iter().for_each(|it| set.0[it as usize / 64] |= 1 << (it as usize % 64));
        set
    }
}
