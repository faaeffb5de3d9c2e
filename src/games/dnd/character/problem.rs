//! The rules that a character can break. A broken rule is listed, and never stops a sheet.

use super::scores::Method;
use crate::{
    base::catalogue::Listed,
    games::dnd::rules::{Ability, Class, Rules, classes::PREREQUISITE, point_buy},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Problem {
    /// None of `abilities` is high enough to multiclass with `class`.
    #[error("{} needs {} {PREREQUISITE} to go with another class.", .class.name(), either(.abilities))]
    Prerequisite { class: Class, abilities: &'static [Ability] },
    #[error("{feature} has no skill left to give expertise in.")]
    NoSkillForExpertise { feature: String },
    /// A subclass, species or background belongs to the other edition.
    #[error("The {} rules have no {name}.", .rules.name())]
    NotInEdition { rules: Rules, name: &'static str },
    #[error("{origin} does not give these bonuses.")]
    IllegalBonuses { origin: &'static str },
    #[error("{} points cannot buy these scores.", point_buy::BUDGET)]
    OverBudget,
    #[error("The method “{}” cannot give these scores.", .0.name())]
    NotOfMethod(Method),
}

/// Such as "STR or DEX".
pub(crate) fn either(abilities: &[Ability]) -> String {
    abilities.iter().map(|ability| ability.short()).collect::<Vec<_>>().join(" or ")
}
