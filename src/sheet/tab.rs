//! The tabs that a sheet's cards sit under.

use enumset::{EnumSet, EnumSetType};

use super::Card;

#[derive(Debug, EnumSetType)]
pub(crate) enum Tab {
    /// In play: what the character can do now.
    Turn,
    /// What is rolled most: attacks, saves and skills.
    Basics,
    Skills,
    Combat,
    Features,
    Spells,
    Gear,
    Story,
    /// The decisions that the rest follows from.
    Build,
    /// What would suit the scores. It opens from them, and is not in the row of tabs.
    Advice,
    /// In play: conditions, and whatever else has befallen the character.
    Status,
    Rest,
    Dice,
    Notes,
}

pub(crate) type Tabs = EnumSet<Tab>;

impl Tab {
    pub fn name(self) -> &'static str {
        match self {
            Self::Turn => "Turn",
            Self::Basics => "Basics",
            Self::Skills => "Skills",
            Self::Combat => "Combat",
            Self::Features => "Features",
            Self::Spells => "Spells",
            Self::Gear => "Gear",
            Self::Story => "Story",
            Self::Build => "Build",
            Self::Advice => "Suggestions",
            Self::Status => "Status",
            Self::Rest => "Rest",
            Self::Dice => "Dice",
            Self::Notes => "Notes",
        }
    }

    /// False for a tab that is all decisions, and so always shows its controls.
    pub fn is_for_reading(self) -> bool {
        !matches!(self, Self::Build | Self::Advice)
    }
}

/// Makes only the cards that are under a `wanted` tab, and keeps those that have something on them.
pub(crate) fn cards(wanted: Tabs, all: &[(Tab, &dyn Fn() -> Card)]) -> Vec<Card> {
    let made = all.iter().filter(|(tab, _)| wanted.contains(*tab)).map(|(_, make)| make());
    made.filter(|card| !card.blocks.is_empty()).collect()
}
