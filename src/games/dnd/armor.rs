//! The armour that classes start with.

use crate::catalogue::catalogue;

pub(crate) struct Protection {
    pub base: i32,
    pub dexterity: Dexterity,
    /// A weaker wearer is slowed.
    pub strength: i32,
}

/// How much of the Dexterity modifier counts.
#[derive(Clone, Copy)]
pub(crate) enum Dexterity {
    All,
    UpToTwo,
    Ignored,
}

impl Dexterity {
    pub fn counted(self, modifier: i32) -> i32 {
        match self {
            Self::All => modifier,
            Self::UpToTwo => modifier.min(2),
            Self::Ignored => 0,
        }
    }
}

catalogue! {
    enum Armor("armour") -> Protection {
        Leather = 0, "Leather Armor" => Protection { base: 11, dexterity: Dexterity::All, strength: 0 };
        Studded = 1, "Studded Leather Armor" => Protection { base: 12, dexterity: Dexterity::All, strength: 0 };
        ChainShirt = 2, "Chain Shirt" => Protection { base: 13, dexterity: Dexterity::UpToTwo, strength: 0 };
        ScaleMail = 3, "Scale Mail" => Protection { base: 14, dexterity: Dexterity::UpToTwo, strength: 0 };
        ChainMail = 4, "Chain Mail" => Protection { base: 16, dexterity: Dexterity::Ignored, strength: 13 };
    }
}
