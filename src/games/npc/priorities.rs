//! The abilities that get the highest rolls.

use minicbor::{Decode, Decoder, Encode, decode};
use rand::seq::SliceRandom;

use super::{Ability, Class};
use crate::base::{
    catalogue::{Listed, NONE},
    dice::{FourD6, Seating, Stream, ranking},
    input::{self, Error, Result},
};

/// From none to all nine abilities, each once, the highest first.
#[derive(Clone, Debug, Default, PartialEq, Encode)]
#[cbor(transparent)]
pub(crate) struct Priorities(Vec<Ability>);

impl Priorities {
    fn new(abilities: Vec<Ability>) -> Result<Self> {
        match abilities.iter().enumerate().find(|(i, ability)| abilities[..*i].contains(ability)) {
            Some((_, twice)) => Err(Error::new(format!(
                "Each priority can be given only once, and “{}” comes twice.",
                twice.id()
            ))),
            None => Ok(Self(abilities)),
        }
    }

    pub fn parse(list: &str) -> Result<Self> {
        if list.eq_ignore_ascii_case(NONE) {
            return Ok(Self::default());
        }
        Self::new(input::items(list).map(Ability::parse).collect::<Result<_>>()?)
    }

    /// The first place of each ability counts.
    pub(super) fn in_order(abilities: Vec<Ability>) -> Self {
        let mut seen = Vec::new();
        abilities
            .into_iter()
            .for_each(|ability| seen.extend((!seen.contains(&ability)).then_some(ability)));
        Self(seen)
    }

    pub(super) fn of(class: Option<Class>) -> Self {
        Self(class.map(|class| class.row().to_vec()).unwrap_or_default())
    }

    pub(super) fn any_three(rng: &mut Stream) -> Self {
        let mut abilities = Ability::ALL.to_vec();
        abilities.shuffle(rng);
        abilities.truncate(3);
        Self(abilities)
    }

    pub fn abilities(&self) -> &[Ability] {
        &self.0
    }

    /// Whether the highest of `rolls` are on these abilities, in order.
    pub(super) fn are_met_by(&self, rolls: [FourD6; 9]) -> bool {
        let totals = rolls.map(FourD6::total);
        self.0
            .iter()
            .zip(ranking(&totals))
            .all(|(&ability, best)| totals[ability] == totals.as_slice()[best])
    }

    /// The same rolls, with the highest on these abilities and the rest at random.
    pub(super) fn assign(&self, rolls: [FourD6; 9], rng: &mut Stream) -> [FourD6; 9] {
        let seats: Vec<_> = self.0.iter().map(|&ability| ability as usize).collect();
        Seating::by_priority(rolls.map(FourD6::total), &seats, rng).apply(rolls)
    }
}

impl<C> Decode<'_, C> for Priorities {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> std::result::Result<Self, decode::Error> {
        Self::new(decoder.decode()?).map_err(decode::Error::message)
    }
}
