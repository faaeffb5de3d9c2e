//! What a magic item is: how rare, where it is worn, and what it does.

use super::{Rules, armor::Armor, feature::Effect, weapons::Weapon};
use crate::base::catalogue::catalogue;

catalogue! {
    #[derive(PartialOrd, Ord)]
    enum ItemRarity("rarity") {
        Common = 0, "Common";
        Uncommon = 1, "Uncommon";
        Rare = 2, "Rare";
        VeryRare = 3, "Very rare";
        Legendary = 4, "Legendary";
        Artifact = 5, "Artifact";
    }
}

/// What kind of thing an item is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot {
    /// One of these, or with none named any.
    Weapon(&'static [Weapon]),
    /// An enchantment of whatever armour is worn.
    Armor,
    /// Armour in its own right.
    Suit(Armor),
    Shield,
    Head,
    Cloak,
    Arms,
    Hands,
    Belt,
    Feet,
    /// A wand, a rod or a staff.
    Focus,
    /// It is used up.
    Potion,
    Other,
}

pub(crate) struct ItemRow {
    pub rarity: ItemRarity,
    pub slot: Slot,
    /// How readily the generator gives it, from 0 (never) to 3.
    pub appeal: u8,
    // These are for 2014 and for 2024.
    needs_attunement: [bool; 2],
    effects: [&'static [Effect]; 2],
}

pub(crate) const fn item(
    rarity: ItemRarity,
    slot: Slot,
    appeal: u8,
    effects: &'static [Effect],
) -> ItemRow {
    ItemRow { rarity, slot, appeal, needs_attunement: [false; 2], effects: [effects; 2] }
}

impl ItemRow {
    pub const fn attuned(self) -> Self {
        Self { needs_attunement: [true; 2], ..self }
    }

    pub const fn attuned_only_in(mut self, rules: Rules) -> Self {
        self.needs_attunement[rules as usize] = true;
        self
    }

    pub fn needs_attunement(&self, rules: Rules) -> bool {
        rules.of(self.needs_attunement)
    }

    pub const fn in_2014(self, effects: &'static [Effect]) -> Self {
        Self { effects: [effects, self.effects[1]], ..self }
    }

    pub fn effects(&self, rules: Rules) -> &'static [Effect] {
        rules.of(self.effects)
    }
}
