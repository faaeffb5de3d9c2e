//! What the player is looking for: a role, something simple to play, and the books at hand.

use enumset::EnumSetType;
use minicbor::{Decode, Encode};

use crate::{base::catalogue::catalogue, games::dnd::rules::books::Books};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Filters {
    #[n(0)]
    pub books: Books,
    #[n(1)]
    pub simple: bool,
    #[n(2)]
    pub role: Option<Role>,
}
