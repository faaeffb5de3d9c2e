//! The questions that a feature asks, and what an answer needs or suits.

use super::{Alternative, Effect, FeatKind};
use crate::games::dnd::rules::{
    Ability, Class,
    proficiencies::{Skill, ToolKind, Training},
    spells::{School, Spell},
};

/// A question for the player. An empty list allows any.
#[derive(Clone, Copy)]
pub(crate) enum Ask {
    Skill(&'static [Skill]),
    /// Among the skills that the character has.
    Expertise(&'static [Skill]),
    Tool(&'static [ToolKind]),
    Language,
    /// A kind of weapon whose mastery property the character can use.
    Mastery,
    OneOf(&'static [Alternative]),
    /// General allows origin feats too, and an epic boon allows both.
    Feat(FeatKind),
    /// +1 to one of these, up to a cap.
    Raise(&'static [Ability], i8),
    /// INT, WIS or CHA, as [`super::Effect::CastsWith`].
    CastingAbility,
    /// A spell of exactly this level, from these lists and these schools, on top of any count.
    Spell(u8, &'static [Class], &'static [School]),
    /// A cantrip or spell of a level that the class can cast, from these lists, on top of any count.
    Secret(&'static [Class]),
    /// A ritual of level 1 from these lists.
    Ritual(&'static [Class]),
    /// One more spell for the spellbook, of this school and a level that the class can cast.
    Savant(School),
    /// A spell of this level that is in the spellbook, and is always prepared from here on.
    FromBook(u8),
}

/// A prerequisite.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    /// [`Self::SCORE`] or more in one of these.
    Score(&'static [Ability]),
    Trained(Training),
    /// Spellcasting or Pact Magic.
    Caster,
    Class(&'static [Class]),
    Knows(Spell),
    /// The alternative with this code.
    Took(u16),
}

impl Need {
    pub const SCORE: i32 = 13;

    pub fn among(effects: &[Effect]) -> impl Iterator<Item = Self> {
        effects.iter().filter_map(|effect| match *effect {
            Effect::Needs(need) => Some(need),
            _ => None,
        })
    }
}

/// How a character fights.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Taste {
    /// A heavy two-handed melee weapon.
    GreatWeapon,
    /// A one-handed weapon and a shield.
    SwordAndShield,
    /// Two light weapons.
    TwoWeapons,
    /// One finesse weapon and no shield.
    Fencing,
    Bow,
    Fists,
    /// Cantrips and spells, rather than weapons.
    Spells,
}
