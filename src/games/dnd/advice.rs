//! Which classes suit a set of scores, and why.

use rand::RngExt;

use super::{Ability, Class, Scores, ability::modifier, classes::Build, origin::Bonuses};
use crate::{
    catalogue::Listed,
    dice::{Seed, ranking},
};

/// Fit is counted so that a step in a modifier is worth ten times the weight of its need.
/// Classes that are this close take turns.
const NEAR_TIE: i32 = 90;

/// A reason admits that a score under this is low.
const RESPECTABLE: i32 = 12;

/// A class at its best with some scores.
#[derive(Clone, Copy)]
pub(crate) struct Suggestion {
    pub class: Class,
    pub(super) fit: i32,
    pub(super) build: &'static Build,
    pub(super) bonuses: Bonuses,
    scores: [i32; 6],
}

fn fit(build: &Build, scores: [i32; 6]) -> i32 {
    // An odd score is worth a little, since one more point will raise its modifier.
    let worth = |ability: Ability| 10 * modifier(scores[ability]) + scores[ability] % 2;
    let needed: i32 = build.iter().map(|need| need.weight * worth(need.ability)).sum();
    // So that a bonus which no need can use still raises some modifier.
    let general: i32 = scores.into_iter().map(|score| 30 * modifier(score)).sum();
    needed + general
}

/// `class` with whichever of its builds and of `placements` suit `base` best.
pub(super) fn at_best(class: Class, base: [i32; 6], placements: &[Bonuses]) -> Option<Suggestion> {
    let candidates = placements.iter().flat_map(|&bonuses| {
        let scores = bonuses.raise(base);
        let builds = class.row().builds.iter();
        builds.map(move |build| Suggestion {
            class,
            fit: fit(build, scores),
            build,
            bonuses,
            scores,
        })
    });
    candidates.max_by_key(|candidate| candidate.fit)
}

/// Every class, best first, each with the one of `placements` that it would take.
pub(super) fn rank(scores: &Scores, placements: &[Bonuses]) -> Vec<Suggestion> {
    let base = scores.base();
    let turns = &mut Seed::from(u64::from(scores.tiebreak)).stream(0);
    let mut all: Vec<_> = Class::all().filter_map(|c| at_best(c, base, placements)).collect();
    for suggestion in &mut all {
        suggestion.fit += turns.random_range(0..=NEAR_TIE);
    }
    let fits: Vec<_> = all.iter().map(|suggestion| suggestion.fit).collect();
    ranking(&fits).into_iter().map(|position| all[position]).collect()
}

impl Suggestion {
    /// Such as "DEX 17 for swift strikes, WIS 14 for …, but only CON 9 for hit points."
    pub fn reason(&self) -> String {
        let (mut good, mut poor) = (Vec::new(), Vec::new());
        for need in self.build {
            let score = self.scores[need.ability];
            let clause = format!("{} {score} for {}", need.ability.short(), need.purpose);
            if score >= RESPECTABLE { good.push(clause) } else { poor.push(clause) }
        }
        let (good, poor) = (good.join(", "), poor.join(", "));
        match (good.is_empty(), poor.is_empty()) {
            (_, true) => format!("{good}."),
            (true, _) => format!("Only {poor}."),
            _ => format!("{good}, but only {poor}."),
        }
    }
}
