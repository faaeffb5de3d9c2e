//! What the player is looking for: a role, something simple to play, and the books at hand.

use enumset::EnumSetType;
use minicbor::{Decode, Encode};

use crate::{base::catalogue::catalogue, games::dnd::rules::books::Books};

catalogue! {
    /// The row has what players call someone in that role, for searches to find.
    #[derive(EnumSetType)]
    #[enumset(no_super_impls)]
    enum Role("role") -> &'static str {
        FrontLine = 0, "Front line" => "tanks defenders frontliners";
        Damage = 1, "Damage" => "strikers blasters damage dealers dps";
        Healing = 2, "Healing" => "healers medics support";
        Control = 3, "Control" => "controllers crowd control";
        Skills = 4, "Skills" => "scouts experts faces utility skill monkeys";
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Filters {
    #[n(0)]
    pub books: Books,
    #[n(1)]
    pub simple: bool,
    #[n(2)]
    pub role: Option<Role>,
}
