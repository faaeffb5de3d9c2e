//! The fighting styles of the 2014 rules, which several classes share.

use crate::games::dnd::content::vocabulary::*;

pub(super) const ARCHERY: Alternative =
    option(1, 3, at(1, "Archery", &[Archery, Suits(&[Taste::Bow])]));
pub(super) const DEFENSE: Alternative =
    option(2, 2, at(1, "Defense", &[ArmorClass(1, Wearing::Armor)]));
pub(super) const DUELING: Alternative = option(
    3,
    3,
    at(1, "Dueling", &[Dueling, Suits(&[Taste::SwordAndShield, Taste::Fencing, Taste::Fists])]),
);
pub(super) const GREAT_WEAPON_FIGHTING: Alternative = option(
    4,
    3,
    at(
        1,
        "Great Weapon Fighting",
        &[Suits(&[Taste::GreatWeapon]), InPlay(Always(&[Change::GreatWeapon]))],
    ),
);
pub(super) const PROTECTION: Alternative =
    option(5, 1, at(1, "Protection", &[Takes(Reaction), Suits(&[Taste::SwordAndShield])]));
pub(super) const TWO_WEAPON_FIGHTING: Alternative =
    option(6, 3, at(1, "Two-Weapon Fighting", &[TwoWeaponFighting, Suits(&[Taste::TwoWeapons])]));
