//! What is stored of a character in play. docs/formats.md lists the fields.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    base::{catalogue::catalogue, counter::Rest, input::Bounded},
    games::dnd::rules::{
        conditions::{Condition, Exhaustion},
        spells::Spell,
    },
    play::{Points, Spent},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    /// Kept in place of the hit points that are left, so that a new level adds its own.
    pub damage: Points,
    /// At 0 hit points, where a new level must not lift the character.
    pub is_down: bool,
    /// What held as the character dropped to 0, until the next move.
    pub brink: Option<Brink>,
    /// How often a rage has been tried against that since the last rest.
    pub relentless_tries: Bounded<0, 20>,
    pub temporary: Points,
    pub fate: Fate,
    /// What the player has added to the hit point maximum, or taken from it.
    pub maximum_change: Bounded<-999, 999>,
    /// How much has been drained from each ability score.
    pub lowered: [Bounded<0, 29>; 6],
    pub exhaustion: Exhaustion,
    pub inspiration: Inspiration,
    /// The beast whose hit points stand before the druid's own, in 2014.
    pub form: Option<Form>,

    /// Features, slots and hit dice.
    pub spent: Spent,
    /// Those spells that have had their one free casting from a counter that several share.
    pub cast_free: Vec<Spell>,
    /// What has been counted since play began. All else is as the sheet has it.
    pub carried: BTreeMap<Supply, u32>,

    pub conditions: Vec<Condition>,
    /// By their ids.
    pub features_on: BTreeSet<String>,
    /// Spells that are on the character, whoever cast them.
    pub spells_on: Vec<Cast>,
    /// The character's own spells that are still going.
    pub casting: Vec<Cast>,
    /// The DC of each save to keep concentration that is still to be made.
    pub saves_due: Vec<Points>,
    /// The rest that has just ended, until the character does anything else.
    pub rested: Option<Rest>,
    /// The name of the attack that has just scored a critical hit, until the next move.
    pub critical: Option<String>,
}

/// What goes on if a feature keeps the character standing after all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Brink {
    pub features_on: BTreeSet<String>,
    pub spells_on: Vec<Cast>,
    pub casting: Vec<Cast>,
    /// The damage, which still calls for a save to keep concentration.
    pub taken: Points,
    pub has_tried_to_rage_on: bool,
}

pub(crate) type DeathSaves = Bounded<0, 2>;

/// What holds at 0 hit points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fate {
    Dying { successes: DeathSaves, failures: DeathSaves },
    Stable,
    Dead,
}

impl Default for Fate {
    fn default() -> Self {
        Self::Dying { successes: DeathSaves::default(), failures: DeathSaves::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Inspiration {
    #[default]
    None,
    Held,
    /// In 2014 it is spent ahead of the roll that it helps.
    OnNextRoll,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Form {
    pub maximum: Points,
    pub damage: Points,
}

impl Form {
    pub fn hit_points(self) -> i32 {
        (self.maximum.get() - self.damage.get()).max(0)
    }
}

/// A spell, and the level at which it was cast.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cast {
    pub spell: Spell,
    pub level: Bounded<0, 9>,
}

impl Cast {
    /// No spell is cast below its own level.
    pub fn new(spell: Spell, level: i32) -> Self {
        Self { spell, level: Bounded::clamped(level.max(spell.level())) }
    }
}

catalogue! {
    #[derive(PartialOrd, Ord)]
    enum Supply("supply") {
        Platinum = 0, "Platinum pieces" as "pp";
        Gold = 1, "Gold pieces" as "gp";
        Electrum = 2, "Electrum pieces" as "ep";
        Silver = 3, "Silver pieces" as "sp";
        Copper = 4, "Copper pieces" as "cp";
        Ammunition = 5, "Ammunition";
    }
}

/// The most of one supply that is counted.
pub(super) const MOST_CARRIED: i32 = 9_999_999;
