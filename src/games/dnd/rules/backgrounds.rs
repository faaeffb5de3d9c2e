//! The backgrounds of both Player's Handbooks.

use super::ability::Ability::{self, *};
use crate::base::catalogue::catalogue;

catalogue! {
    /// The row lists the abilities that a background can raise under the 2024 rules.
    enum Background("background") -> &'static [Ability] {
        Acolyte = 0, "Acolyte" => &[Int, Wis, Cha];
        Artisan = 1, "Artisan" => &[Str, Dex, Int];
        Charlatan = 2, "Charlatan" => &[Dex, Con, Cha];
        Criminal = 3, "Criminal" => &[Dex, Con, Int];
        Entertainer = 4, "Entertainer" => &[Str, Dex, Cha];
        Farmer = 5, "Farmer" => &[Str, Con, Wis];
        FolkHero = 6, "Folk Hero" => &[];
        Guard = 7, "Guard" => &[Str, Int, Wis];
        Guide = 8, "Guide" => &[Dex, Con, Wis];
        GuildArtisan = 9, "Guild Artisan" => &[];
        Hermit = 10, "Hermit" => &[Con, Wis, Cha];
        Merchant = 11, "Merchant" => &[Con, Int, Cha];
        Noble = 12, "Noble" => &[Str, Int, Cha];
        Outlander = 13, "Outlander" => &[];
        Sage = 14, "Sage" => &[Con, Int, Wis];
        Sailor = 15, "Sailor" => &[Str, Dex, Wis];
        Scribe = 16, "Scribe" => &[Dex, Int, Wis];
        Soldier = 17, "Soldier" => &[Str, Dex, Con];
        Urchin = 18, "Urchin" => &[];
        Wayfarer = 19, "Wayfarer" => &[Dex, Wis, Cha];
    }
}
