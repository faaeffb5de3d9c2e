//! An attack that a feature gives, such as a psychic blade.

use crate::{
    base::dice::Dice,
    games::dnd::rules::{Ability, ActionCost, DamageType, weapons::WeaponRange},
};

#[derive(Clone, Copy)]
pub(crate) struct FeatureAttack {
    /// If it is empty, the attack has its feature's name.
    pub name: &'static str,
    pub dice: Dice,
    pub damage_type: DamageType,
    /// The best of these is used. With none it is a spell attack, which adds nothing to the dice.
    pub abilities: &'static [Ability],
    pub range: Option<WeaponRange>,
    pub is_melee: bool,
    /// The target makes this save, and there is no roll to hit.
    pub save: Option<Ability>,
    pub bonus_damage: i8,
    /// `None` for one of the attacks of the Attack action.
    pub cost: Option<ActionCost>,
    /// Whether making it is a use of its feature, which may take a slot or a counter.
    pub is_a_use: bool,
}

/// A melee attack.
pub(crate) const fn attack(
    name: &'static str,
    dice: Dice,
    damage_type: DamageType,
    abilities: &'static [Ability],
) -> FeatureAttack {
    FeatureAttack {
        name,
        dice,
        damage_type,
        abilities,
        range: None,
        is_melee: true,
        save: None,
        bonus_damage: 0,
        cost: None,
        is_a_use: false,
    }
}

#[cfg_attr(not(books), expect(dead_code, reason = "only the Handbooks' tables have such attacks"))]
impl FeatureAttack {
    pub const fn thrown(self, normal: u16, long: u16) -> Self {
        Self { range: Some(WeaponRange { normal, long }), ..self }
    }

    pub const fn ranged(self, normal: u16, long: u16) -> Self {
        Self { is_melee: false, ..self.thrown(normal, long) }
    }

    pub const fn taking(self, cost: ActionCost) -> Self {
        Self { cost: Some(cost), ..self }
    }
}
