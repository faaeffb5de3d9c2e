//! Everything that a rule table may name.

pub(super) use super::{
    Ability::*,
    Class, Subclass,
    backgrounds::Background,
    feats::Feat,
    feature::{Amount::*, Effect::*, *},
    proficiencies::{Language, Skill, Tool, ToolKind, Training},
    species::Species,
    spells::{School, Spell},
    weapons::Weapon,
};
