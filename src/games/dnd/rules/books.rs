//! The books that options come from, and which of them a table owns.

use minicbor::{Decode, Encode};

use crate::base::{
    catalogue::{ANY, Listed, NONE, catalogue, slug},
    input::{self, Result},
};

catalogue! {
    enum Book("book") {
        Phb = 0, "Player’s Handbook (2014)" as "phb";
        Phb2024 = 1, "Player’s Handbook (2024)" as "phb-2024";
        Xge = 2, "Xanathar’s Guide to Everything" as "xge";
        Tce = 3, "Tasha’s Cauldron of Everything" as "tce";
        Dmg = 4, "Dungeon Master’s Guide" as "dmg";
        Scag = 5, "Sword Coast Adventurer’s Guide" as "scag";
        Ggr = 6, "Guildmasters’ Guide to Ravnica" as "ggr";
        Erlw = 7, "Eberron: Rising from the Last War" as "erlw";
        Egw = 8, "Explorer’s Guide to Wildemount" as "egw";
        Mot = 9, "Mythic Odysseys of Theros" as "mot";
        Vrgr = 10, "Van Richten’s Guide to Ravenloft" as "vrgr";
        Ftd = 11, "Fizban’s Treasury of Dragons" as "ftd";
        Dsotdq = 12, "Dragonlance: Shadow of the Dragon Queen" as "dsotdq";
        Bgg = 13, "Bigby Presents: Glory of the Giants" as "bgg";
    }
}

impl Book {
    /// Every table has the Player's Handbook of the rules that it plays.
    pub fn optional() -> impl Iterator<Item = Self> {
        Self::all().filter(|book| !matches!(book, Self::Phb | Self::Phb2024))
    }
}

/// A bit for each book that is missing, so that a book which is added later counts as owned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct Books(u32);

impl Books {
    /// `any`, `none`, or the books that are owned.
    pub fn parse(text: &str) -> Result<Self> {
        let mut missing = Book::optional().fold(0, |bits, book| bits | 1 << book as u32);
        match slug(text).as_str() {
            ANY => missing = 0,
            NONE => {}
            _ => {
                for id in input::items(text) {
                    missing &= !(1 << Book::parse(id)? as u32);
                }
            }
        }
        Ok(Self(missing))
    }

    pub fn has(self, book: Book) -> bool {
        self.0 >> book as u32 & 1 == 0
    }
}
