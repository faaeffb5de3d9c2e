//! A background or a culture, which only the user defines.

use minicbor::{Decode, Encode};

use super::{Ability, Bonus};
use crate::{
    base::{catalogue::Listed, input::Name, sum::signed},
    sheet::list,
};

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Origin {
    #[n(0)]
    pub name: Name,
    #[n(1)]
    pub bonuses: [Bonus; 9],
}

impl Origin {
    pub fn amounts(&self) -> [i32; 9] {
        self.bonuses.map(Bonus::get)
    }

    /// Such as "STR +2, CHA −1."
    pub fn summary(&self) -> String {
        describe_bonuses(self.amounts())
    }

    /// What the definition at `position` goes by in an edit. Names can repeat, or be "none".
    pub(super) fn id(position: usize) -> String {
        position.to_string()
    }
}

pub(super) fn describe_bonuses(bonuses: [i32; 9]) -> String {
    match bonuses {
        [first, ..] if bonuses == [first; 9] && first == 0 => "None.".to_owned(),
        [first, ..] if bonuses == [first; 9] => format!("{} to everything.", signed(first)),
        _ => {
            let changed = Ability::all().filter(|&ability| bonuses[ability] != 0);
            list(changed.map(|a| format!("{}\u{a0}{}", a.short(), signed(bonuses[a])))) + "."
        }
    }
}
