//! Everything that a rule table may name.

pub(crate) use crate::base::{
    counter::{Recharge, Rest},
    dice::d,
};
pub(crate) use crate::games::dnd::rules::{
    Ability::*,
    ActionCost::*,
    Class, DamageType, Subclass,
    armor::Armor,
    backgrounds::Background,
    feats::Feat,
    feature::{Amount::*, Effect::*, Play::*, *},
    gear::Gear,
    items::{ItemRarity::*, ItemRow, Slot, item},
    proficiencies::{Language, Skill, Tool, ToolKind, Training},
    species::Species,
    spells::{School, Spell},
    weapons::Weapon,
};
