//! What the material components of the Player's Handbooks' other spells cost.

use crate::games::dnd::rules::{Rules, spells::Spell};

/// As [`Spell::component_price`].
pub(crate) fn component_price(spell: Spell, rules: Rules) -> Option<u16> {
    use Spell::*;
    Some(match spell {
        ChromaticOrb if rules == Rules::Of2014 => 50,
        SummonBeast => 200,
        SummonFey | SummonUndead => 300,
        SummonAberration | SummonConstruct | SummonElemental => 400,
        SummonCelestial | TashasBubblingCauldron => 500,
        SummonFiend => 600,
        _ => return None,
    })
}
