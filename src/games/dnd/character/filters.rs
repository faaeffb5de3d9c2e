//! What the player is looking for: a role, something simple to play, and the books at hand.

use enumset::EnumSetType;
use minicbor::{Decode, Encode};

use crate::{
    base::{
        catalogue::{ANY, Listed, catalogue, slug},
        input::{Error, Result},
    },
    games::dnd::rules::books::Books,
};

catalogue! {
    #[derive(EnumSetType)]
    #[enumset(no_super_impls)]
    enum Role("role") {
        FrontLine = 0, "Front line";
        Damage = 1, "Damage";
        Healing = 2, "Healing";
        Control = 3, "Control";
        Skills = 4, "Skills";
    }
}

/// The value of `play` that asks for something simple.
pub(crate) const SIMPLE: &str = "simple";

#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Filters {
    #[n(0)]
    pub books: Books,
    #[n(1)]
    pub simple: bool,
    #[n(2)]
    pub role: Option<Role>,
}

impl Filters {
    pub const KEYS: [&str; 3] = ["role", "play", "books"];

    /// Sets the filter that one of [`Self::KEYS`] names.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        match (key, slug(text).as_str()) {
            ("role", _) => self.role = Role::parse_or(ANY, text)?,
            ("books", _) => self.books = Books::parse(text)?,
            (_, word @ (SIMPLE | ANY | "")) => self.simple = word == SIMPLE,
            _ => return Err(Error::unknown("way to play", text, ["simple", "any"])),
        }
        Ok(())
    }
}
