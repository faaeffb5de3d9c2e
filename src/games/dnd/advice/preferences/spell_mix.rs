//! What kinds of spell a class has so far, and so which it lacks.

use super::{DECISIVE, when};
use crate::games::dnd::rules::{
    Rules,
    spells::{Purpose, Spell},
};

const PURPOSES: usize = Purpose::Utility as usize + 1;

#[derive(Default)]
pub(crate) struct SpellMix {
    /// The cantrips that deal damage.
    pub attacks: Vec<Spell>,
    /// How many spells there are of each level and purpose, of each level, and of each purpose.
    kinds: [[i32; PURPOSES]; 10],
    levels: [i32; 10],
    purposes: [i32; PURPOSES],
}

impl SpellMix {
    pub fn of(spells: &[Spell], rules: Rules) -> Self {
        let mut mix = Self::default();
        for &spell in spells {
            match (spell.level() as usize, spell.row().purpose as usize) {
                (0, _) => mix.attacks.extend(spell.cantrip_damage(rules).map(|_| spell)),
                (level, purpose) => {
                    mix.kinds[level][purpose] += 1;
                    mix.levels[level] += 1;
                    mix.purposes[purpose] += 1;
                }
            }
        }
        mix
    }

    /// Scores the gap that `spell` fills. A caster needs a cantrip to attack with, a spell of
    /// each level, and variety.
    pub fn gap_filled(&self, spell: Spell, highest: i32, rules: Rules) -> i32 {
        let (level, purpose) = (spell.level(), spell.row().purpose);
        if level == 0 {
            let attacks = self.attacks.len() as i32;
            // The first must work from a safe distance.
            let is_close =
                matches!(spell, Spell::ShockingGrasp | Spell::Thunderclap | Spell::WordOfRadiance);
            let score = if attacks == 0 { DECISIVE - when(is_close, 20) } else { -12 * attacks };
            return when(spell.cantrip_damage(rules).is_some(), score);
        }
        let of_level = self.levels[level as usize];
        let alike_of_level = self.kinds[level as usize][purpose as usize];
        let first_of_its_kind = match purpose {
            // A niche spell, such as Remove Curse, does not make a healer.
            Purpose::Healing | Purpose::Damage if spell.version(rules).appeal > 1 => 20,
            _ => 0,
        };
        when(of_level == 0, 3 * DECISIVE) + when(level == highest && of_level < 2, 25) + 2 * level
            - 6 * alike_of_level
            + when(self.purposes[purpose as usize] == 0, first_of_its_kind)
            + when(purpose == Purpose::Damage && alike_of_level == 0, 6)
    }
}
