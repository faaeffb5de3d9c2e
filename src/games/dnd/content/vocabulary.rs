//! Everything that a rule table may name.

pub(crate) use crate::games::dnd::rules::{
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
