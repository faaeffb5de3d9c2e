//! Crowds of NPCs.

use super::{Choices, Options, rows};
use crate::games::{PartyInfo, PartyRules, Rows};

impl PartyRules for Choices {
    const PARTY: PartyInfo = PartyInfo {
        sizes: 1..=1000,
        title: |count| format!("{count} NPCs"),
        roles: &[],
        alike: &[],
        origins: &[],
        rows: Some(Rows { read: rows::read, example: "10 Fighters, 1 Orc Shaman" }),
    };

    fn fits(&self, options: &Options) -> bool {
        options.class.is_none_or(|class| class == self.class)
            && options.race.is_none_or(|race| race == self.race)
    }
}
