//! What a row of the occupation tables holds.

use std::ops::RangeInclusive;

use Offer::*;

use crate::games::coc::{
    Characteristic, Era,
    skills::{Family, Skill},
};

/// The first five fields are rules. The rest say whom it suits, and are model-labelled.
pub(crate) struct OccupationRow {
    /// Skill points are twice EDU, plus twice the best of these.
    pub points: &'static [Characteristic],
    pub credit_rating: RangeInclusive<u8>,
    pub only_in: Option<Era>,
    pub skills: &'static [Skill],
    /// One more skill from each. Whatever is then short of eight is a free pick.
    pub choices: &'static [&'static [Offer]],
    /// What makes someone good at it, the greater first.
    pub strengths: [Characteristic; 2],
    pub ages: RangeInclusive<u8>,
    /// How readily the generator takes it when it suits.
    pub weight: u8,
    /// Three signature skills, and then good answers to its choices.
    pub preferred: &'static [Skill],
}

/// One option of a choice of skills.
#[derive(Clone, Copy)]
pub(crate) enum Offer {
    One(Skill),
    Any(Family),
}

pub(super) const SOCIAL: &[Offer] =
    &[One(Skill::Charm), One(Skill::FastTalk), One(Skill::Intimidate), One(Skill::Persuade)];
pub(super) const ART: &[Offer] = &[Any(Family::Art)];
pub(super) const FIGHTING: &[Offer] = &[Any(Family::Fighting)];
pub(super) const FIREARMS: &[Offer] = &[Any(Family::Firearms)];
pub(super) const LANGUAGE: &[Offer] = &[Any(Family::Language)];
pub(super) const SCIENCE: &[Offer] = &[Any(Family::Science)];
pub(super) const SURVIVAL: &[Offer] = &[Any(Family::Survival)];

impl OccupationRow {
    /// Whether `skill` can be the occupation's skill at `slot`, from 0 to 7.
    pub fn offers(&self, slot: usize, skill: Skill) -> bool {
        let has = |offer: &Offer| match *offer {
            One(offered) => offered == skill,
            Any(family) => skill.family() == Some(family),
        };
        match slot.checked_sub(self.skills.len()) {
            None => skill.counts_as(self.skills[slot]),
            Some(choice) => self.choices.get(choice).is_none_or(|offers| offers.iter().any(has)),
        }
    }
}
