//! What an action costs, and the kinds of damage that it can deal.

use crate::base::catalogue::{Listed, catalogue};

catalogue! {
    /// What using a feature or casting a spell takes from a turn.
    enum ActionCost("action") {
        Action = 0, "Action";
        BonusAction = 1, "Bonus action";
        Reaction = 2, "Reaction";
    }
}

catalogue! {
    enum DamageType("damage type") {
        Bludgeoning = 0, "bludgeoning";
        Piercing = 1, "piercing";
        Slashing = 2, "slashing";
        Acid = 3, "acid";
        Cold = 4, "cold";
        Fire = 5, "fire";
        Force = 6, "force";
        Lightning = 7, "lightning";
        Necrotic = 8, "necrotic";
        Poison = 9, "poison";
        Psychic = 10, "psychic";
        Radiant = 11, "radiant";
        Thunder = 12, "thunder";
    }
}

/// The type of some damage, which a few spells leave open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DamageKind {
    Fixed(DamageType),
    /// Settled when the spell is cast.
    OneOf(&'static [DamageType]),
    /// That of the weapon whose hit it adds to.
    OfTheWeapon,
}

impl DamageKind {
    /// The words that follow the amount, as in "1d8 fire".
    pub fn name(self) -> &'static str {
        match self {
            Self::Fixed(damage_type) => damage_type.name(),
            Self::OneOf(_) => "of a type you choose",
            Self::OfTheWeapon => "of the weapon’s type",
        }
    }
}
