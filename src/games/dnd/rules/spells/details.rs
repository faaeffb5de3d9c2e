//! What a player needs in order to cast a spell: its time, range, duration and rolls.

use std::ops::Add;

use super::{Amount, CastingTime, Duration, Power, Projectiles, Range, Upcast};
use crate::{
    base::dice::Formula,
    games::dnd::rules::{Ability, DamageType, combat::DamageKind},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AttackKind {
    Melee,
    Ranged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Save {
    pub ability: Ability,
    pub on_success: OnSave,
}

/// What a successful save does about the spell's damage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OnSave {
    /// The target takes none, and escapes whatever else the save is against.
    Negates,
    Half,
    /// The target takes it all: the save is against another effect of the spell.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Damage {
    pub kind: DamageKind,
    pub amount: Amount,
}

/// A spell in one edition. Its rolls are those of its main effect, the first time that it takes
/// hold; the summary tells of later turns and other uses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Details {
    pub time: CastingTime,
    pub range: Range,
    pub duration: Duration,
    pub attack: Option<AttackKind>,
    pub save: Option<Save>,
    /// A spell that has two parts, an attack and a save deals the first on a hit and the second
    /// on a failed save. For a smite or a mark, this is what it adds to a hit.
    damage: [Option<Damage>; 2],
    pub healing: Option<Amount>,
    pub projectiles: Option<Projectiles>,
}

/// Starts a row of a table, with a spell that rolls nothing.
pub(crate) const fn cast(time: CastingTime, range: Range, duration: Duration) -> Details {
    Details {
        time,
        range,
        duration,
        attack: None,
        save: None,
        damage: [None; 2],
        healing: None,
        projectiles: None,
    }
}

impl Details {
    pub const fn attack(self, kind: AttackKind) -> Self {
        Self { attack: Some(kind), ..self }
    }

    pub const fn save(self, ability: Ability, on_success: OnSave) -> Self {
        Self { save: Some(Save { ability, on_success }), ..self }
    }

    pub const fn damage(self, damage_type: DamageType, amount: Amount) -> Self {
        self.damage_of(DamageKind::Fixed(damage_type), amount)
    }

    pub const fn damage_of(self, kind: DamageKind, amount: Amount) -> Self {
        let part = Some(Damage { kind, amount });
        let damage = match self.damage {
            [None, _] => [part, None],
            [first, None] => [first, part],
            _ => panic!("a row of a spell table has more than two parts of damage"),
        };
        Self { damage, ..self }
    }

    pub const fn heals(self, amount: Amount) -> Self {
        Self { healing: Some(amount), ..self }
    }

    pub const fn projectiles(self, projectiles: Projectiles) -> Self {
        Self { projectiles: Some(projectiles), ..self }
    }

    pub fn damage_parts(&self) -> impl Iterator<Item = Damage> {
        self.damage.into_iter().flatten()
    }

    /// All that one target takes, or that one projectile deals.
    pub fn total_damage(&self, power: Power) -> Option<Formula> {
        self.damage_parts().map(|part| part.amount.formula(power)).reduce(Add::add)
    }

    pub fn upcast(&self) -> Option<Upcast> {
        if let Some(projectiles @ (Projectiles::Darts(_) | Projectiles::Rays(_))) = self.projectiles
        {
            return Some(Upcast::Projectile(projectiles));
        }
        let parts = self.damage_parts().filter_map(|part| part.amount.upcast());
        let damage = parts.reduce(|first, second| match (first, second) {
            (Upcast::EachLevel(first), Upcast::EachLevel(second)) => {
                Upcast::EachLevel(first + second)
            }
            (first, _) => first,
        });
        damage.or_else(|| self.healing?.upcast())
    }
}
