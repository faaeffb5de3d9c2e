//! Choosing an occupation's eight skills. The weights are model-labelled.

use super::{
    Family, Limits,
    Skill::{self, *},
    TALKING, Training,
};
use crate::base::{
    catalogue::Listed,
    dice::{Stream, pick_weighted},
};

/// How many of an occupation's preferred skills, from the first, are its signature skills.
pub(super) const SIGNATURES: usize = 3;

impl Limits {
    /// Where the skill comes among those that the occupation prefers.
    pub(super) fn preference(&self, skill: Skill) -> Option<usize> {
        self.occupation.row().preferred.iter().position(|&preferred| skill.counts_as(preferred))
    }

    pub(super) fn is_signature(&self, skill: Skill) -> bool {
        self.preference(skill).is_some_and(|place| place < SIGNATURES)
    }

    /// A minor goes without a gun, unless the user has put them in a trade of adults that has one.
    pub(super) fn is_too_young_for(&self, skill: Skill) -> bool {
        self.is_minor && skill.is_gun() && *self.occupation.ages().start() < 18
    }

    /// Keeps the occupation skills that still have a place, and draws the rest.
    pub fn fill_picks(&self, training: &mut Training, rng: &mut Stream) {
        let (old, mut picks) = (training.picks, Vec::new());
        for slot in 0..old.len() {
            let is_available =
                |skill: &Skill| self.can_pick(slot, *skill) && !picks.contains(skill);
            let kept = [old[slot]].into_iter().chain(old).find(is_available);
            let drawn = || {
                let weigh = |skill| (skill, self.pick_weight(slot, skill, &picks));
                pick_weighted(&Vec::from_iter(Skill::all().filter(is_available).map(weigh)), rng)
            };
            picks.push(kept.or_else(drawn).unwrap_or(old[slot]));
        }
        training.picks.copy_from_slice(&picks);
    }

    /// How readily `skill` is taken at `slot`, after the `earlier` picks.
    fn pick_weight(&self, slot: usize, skill: Skill, earlier: &[Skill]) -> u32 {
        let row = self.occupation.row();
        let is_free_pick = slot >= row.skills.len() + row.choices.len();
        let is_instrument = |skill: &Skill| skill.counts_as(Instrument);
        let usefulness = 40 * u32::from(skill.row().usefulness);
        if skill == Instrument || is_instrument(&skill) && earlier.iter().any(is_instrument) {
            return 0;
        }
        if slot < row.skills.len() {
            return 1;
        }
        if self.is_too_young_for(skill) {
            return u32::from(!is_free_pick && skill.row().standard);
        }
        match (self.preference(skill), skill.family()) {
            // The trade is not itself without its first skill.
            (Some(0), _) => 100_000_000,
            (Some(..SIGNATURES), _) => 50_000,
            (Some(place), _) => 4000 - 300 * place as u32,
            // A trade that wants a weapon or one more way to talk lists it.
            (None, Some(Family::Fighting | Family::Firearms)) if is_free_pick => 0,
            _ if is_free_pick && TALKING.contains(&skill) => 0,
            _ if is_free_pick => usefulness / 2,
            (None, None | Some(Family::Language | Family::Science)) => usefulness + 10,
            // This rules out the flamethrower, and crafts that have nothing to do with the trade.
            (None, Some(_)) => usefulness,
        }
    }

    /// What a new occupation leaves of `training`: the points in its own signature skills, and
    /// the interests that owed nothing to the old one.
    pub fn change_trade(&self, training: &mut Training) {
        let old = std::mem::replace(&mut training.picks, Training::unspent().picks);
        let [occupation, interest] = &mut training.budgets;
        occupation.retain(|&(skill, _)| self.is_signature(skill));
        interest.retain(|&(skill, _)| {
            skill == SpotHidden || !old.contains(&skill) && !skill.is_weapon()
        });
    }
}
