//! What each spell does in each edition.
//!
//! Cantrips have tables of their own because generating a character needs only those.

mod cantrips;
mod components;
mod effects;
mod levelled;
#[cfg(test)]
mod tests;

use super::books;
use crate::games::dnd::rules::{
    DamageType, Rules,
    combat::DamageKind,
    spells::{ACTION, Damage, Details, Duration, Range, Spell, cast},
};

pub(crate) use effects::SpellEffect;

pub(super) type Table = &'static [(Spell, Details)];

/// Stands in for a missing row, so that a lookup cannot fail. A test sees that none is missing.
static UNKNOWN: Details = cast(ACTION, Range::Special, Duration::Special);

impl Spell {
    pub fn details(self, rules: Rules) -> &'static Details {
        self.cantrip(rules)
            .or_else(|| self.find_in([levelled::OF_2014, levelled::OF_2024], rules))
            .unwrap_or(&UNKNOWN)
    }

    /// `None` unless it is a cantrip.
    pub fn cantrip(self, rules: Rules) -> Option<&'static Details> {
        let tables = (self.level() == 0).then_some([cantrips::OF_2014, cantrips::OF_2024])?;
        self.find_in(tables, rules)
    }

    /// `None` unless it is a cantrip that deals damage of its own.
    pub fn cantrip_damage(self, rules: Rules) -> Option<Damage> {
        self.cantrip(rules)?.damage_parts().next()
    }

    /// Whether it is a cantrip that always deals this type of damage. The editions agree on that.
    pub fn deals(self, damage_type: DamageType) -> bool {
        self.cantrip_damage(Rules::Of2024)
            .is_some_and(|damage| damage.kind == DamageKind::Fixed(damage_type))
    }

    fn find_in(self, tables: [Table; 2], rules: Rules) -> Option<&'static Details> {
        let of_edition = |rules: Rules| [rules.of(tables), rules.of(books::SPELLS)];
        let mut rows = rules.own_first().into_iter().flat_map(of_edition).flatten();
        let row = rows.find(|(spell, _)| *spell == self);
        row.map(|(_, details)| details)
    }
}
