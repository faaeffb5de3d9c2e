//! What an action costs, and the kinds of damage that it can deal.

use crate::base::catalogue::catalogue;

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
