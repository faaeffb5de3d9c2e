//! Armour, which is the same in both editions.

use super::proficiencies::Training::{self, *};
use crate::base::catalogue::catalogue;

pub(crate) const SHIELD_PRICE: i32 = 10;

pub(crate) struct ArmorRow {
    pub weight: Training,
    pub base: u8,
    /// The Strength that a wearer needs to move at full speed.
    pub strength: u8,
    /// The price in gold pieces.
    pub price: u16,
    /// Stealth has disadvantage in it.
    pub noisy: bool,
    pub metal: bool,
}

const fn suit(
    weight: Training,
    base: u8,
    strength: u8,
    price: u16,
    noisy: bool,
    metal: bool,
) -> ArmorRow {
    ArmorRow { weight, base, strength, price, noisy, metal }
}

catalogue! {
    enum Armor("armour") -> ArmorRow {
        Padded = 0, "Padded Armor" => suit(LightArmor, 11, 0, 5, true, false);
        Leather = 1, "Leather Armor" => suit(LightArmor, 11, 0, 10, false, false);
        StuddedLeather = 2, "Studded Leather Armor" => suit(LightArmor, 12, 0, 45, false, false);
        Hide = 3, "Hide Armor" => suit(MediumArmor, 12, 0, 10, false, false);
        ChainShirt = 4, "Chain Shirt" => suit(MediumArmor, 13, 0, 50, false, true);
        ScaleMail = 5, "Scale Mail" => suit(MediumArmor, 14, 0, 50, true, true);
        Breastplate = 6, "Breastplate" => suit(MediumArmor, 14, 0, 400, false, true);
        HalfPlate = 7, "Half Plate Armor" => suit(MediumArmor, 15, 0, 750, true, true);
        RingMail = 8, "Ring Mail" => suit(HeavyArmor, 14, 0, 30, true, true);
        ChainMail = 9, "Chain Mail" => suit(HeavyArmor, 16, 13, 75, true, true);
        Splint = 10, "Splint Armor" => suit(HeavyArmor, 17, 15, 200, true, true);
        Plate = 11, "Plate Armor" => suit(HeavyArmor, 18, 15, 1500, true, true);
    }
}
