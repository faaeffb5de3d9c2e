//! What things are: abilities, classes, weapons, spells and the effects that features have.

pub(crate) mod ability;
pub(crate) mod armor;
pub(crate) mod arrays;
pub(crate) mod backgrounds;
pub(crate) mod books;
pub(crate) mod classes;
pub(crate) mod combat;
pub(crate) mod conditions;
pub(crate) mod edition;
pub(crate) mod feats;
pub(crate) mod feature;
pub(crate) mod gear;
pub(crate) mod house_rules;
pub(crate) mod items;
pub(crate) mod point_buy;
pub(crate) mod proficiencies;
pub(crate) mod species;
pub(crate) mod spells;
pub(crate) mod subclasses;
pub(crate) mod weapons;

use crate::base::input::Bounded;
pub(crate) use {
    ability::{Ability, Score},
    arrays::{Array, Arrays},
    classes::Class,
    combat::{ActionCost, DamageType},
    edition::Rules,
    subclasses::Subclass,
};

pub(crate) type Level = Bounded<1, 20>;
