//! The backgrounds of both Player's Handbooks.

use super::{
    ability::Ability::{self, *},
    feats::Feat::{self, *},
};
use crate::catalogue::catalogue;

/// What a background gives under the 2024 rules.
pub(crate) struct Gifts {
    pub abilities: &'static [Ability],
    pub feat: Option<Feat>,
}

const fn gifts(abilities: &'static [Ability; 3], feat: Feat) -> Gifts {
    Gifts { abilities, feat: Some(feat) }
}

const ONLY_2014: Gifts = Gifts { abilities: &[], feat: None };

catalogue! {
    enum Background("background") -> Gifts {
        Acolyte = 0, "Acolyte" => gifts(&[Int, Wis, Cha], MagicInitiateCleric);
        Artisan = 1, "Artisan" => gifts(&[Str, Dex, Int], Crafter);
        Charlatan = 2, "Charlatan" => gifts(&[Dex, Con, Cha], Skilled);
        Criminal = 3, "Criminal" => gifts(&[Dex, Con, Int], Alert);
        Entertainer = 4, "Entertainer" => gifts(&[Str, Dex, Cha], Musician);
        Farmer = 5, "Farmer" => gifts(&[Str, Con, Wis], Tough);
        FolkHero = 6, "Folk Hero" => ONLY_2014;
        Guard = 7, "Guard" => gifts(&[Str, Int, Wis], Alert);
        Guide = 8, "Guide" => gifts(&[Dex, Con, Wis], MagicInitiateDruid);
        GuildArtisan = 9, "Guild Artisan" => ONLY_2014;
        Hermit = 10, "Hermit" => gifts(&[Con, Wis, Cha], Healer);
        Merchant = 11, "Merchant" => gifts(&[Con, Int, Cha], Lucky);
        Noble = 12, "Noble" => gifts(&[Str, Int, Cha], Skilled);
        Outlander = 13, "Outlander" => ONLY_2014;
        Sage = 14, "Sage" => gifts(&[Con, Int, Wis], MagicInitiateWizard);
        Sailor = 15, "Sailor" => gifts(&[Str, Dex, Wis], TavernBrawler);
        Scribe = 16, "Scribe" => gifts(&[Dex, Int, Wis], Skilled);
        Soldier = 17, "Soldier" => gifts(&[Str, Dex, Con], SavageAttacker);
        Urchin = 18, "Urchin" => ONLY_2014;
        Wayfarer = 19, "Wayfarer" => gifts(&[Dex, Wis, Cha], Lucky);
    }
}
