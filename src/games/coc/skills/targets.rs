//! What a good player wants each skill to reach, the most pressing first. A skill can be listed
//! twice: early for a working minimum, and later for more. The values are model-labelled.

use rand::RngExt;

use super::{
    Budget, HOBBIES, Limits, PROFESSIONAL, QUIET_HOBBIES,
    Skill::{self, *},
    TALKING, Training,
    picks::SIGNATURES,
};
use crate::{
    base::{
        catalogue::Listed,
        dice::{Stream, pick, pick_weighted, ranking},
    },
    games::coc::Characteristic::{App, Siz, Str},
};

/// What the occupation's skills should reach, the signature ones first.
const OCCUPATION_LEVELS: [i32; 8] = [70, 65, 60, 50, 45, 40, 40, 40];
/// What someone has who has learned the rudiments.
const RUDIMENTS: i32 = 20;

/// A skill, and the value that it should reach.
pub(super) type Target = (Skill, i32);

impl Limits {
    /// The least that shows some training.
    fn grounding(&self, skill: Skill) -> Target {
        (skill, RUDIMENTS.max(self.base(skill) + 10))
    }

    /// Whether the investigator might take it up in their spare time.
    pub(super) fn suits_as_interest(&self, skill: Skill) -> bool {
        match skill {
            Brawl => !self.is_old && !self.occupation.is_gentle(),
            _ if skill.is_gun() => !self.is_minor && !self.occupation.is_gentle(),
            _ => true,
        }
    }

    pub(super) fn occupation_targets(&self, training: &Training, rng: &mut Stream) -> Vec<Target> {
        // A skill of the occupation with a base under 10 is useless untrained, so it comes early.
        let is_expert =
            |skill: Skill| self.base(skill) < 10 && self.occupation.row().skills.contains(&skill);
        let importance = training.picks.map(|skill| match self.preference(skill) {
            _ if self.is_too_young_for(skill) => -1,
            Some(place @ ..SIGNATURES) => 100 - place as i32,
            _ if skill.is_gun() => 50,
            _ => {
                i32::from(skill.row().usefulness)
                    + 7 * i32::from(is_expert(skill))
                    + rng.random_range(0..6)
            }
        });
        let (poorest, richest) = self.occupation.credit_rating().into_inner();
        let most_extra = ((richest - poorest) * 2 / 3).min(self.size(Budget::Occupation) / 10);
        let earns_more =
            training.points(Budget::Occupation, CreditRating) <= poorest && !self.is_minor;
        let credit = poorest + if earns_more { rng.random_range(0..=most_extra) } else { 0 };

        let (mut core, mut rest, mut wishes) = (Vec::new(), Vec::new(), Vec::new());
        for (slot, level) in ranking(&importance).into_iter().zip(OCCUPATION_LEVELS) {
            let skill = training.picks[slot];
            if self.is_too_young_for(skill) {
                // It takes only points that have nowhere else to go.
                wishes.push((skill, 0));
                continue;
            }
            let level = if level <= 50 && is_expert(skill) { 35 } else { level };
            let level = level + 5 * rng.random_range(-1..=1);
            if core.is_empty() {
                core.push((skill, level));
            } else if skill.is_gun() {
                core.insert(1, (skill, 40));
            } else if self.is_signature(skill) {
                core.push((skill, PROFESSIONAL));
            }
            rest.push(self.grounding(skill));
            wishes.push((skill, level));
        }
        wishes.insert(0, (CreditRating, credit));
        [core, rest, wishes].concat()
    }

    /// The social skill to train, unless the occupation has one.
    fn way_to_talk(&self, training: &Training, rng: &mut Stream) -> Option<Skill> {
        if training.picks.iter().any(|skill| TALKING.contains(skill)) {
            return None;
        }
        let is_imposing = self.values[Str] + self.values[Siz] >= 125 && !self.is_minor;
        let suited = [
            (Charm, 3 * u32::from(self.values[App] >= 50)),
            (FastTalk, 2),
            (Intimidate, 3 * u32::from(is_imposing)),
            (Persuade, 3),
        ];
        let trained = TALKING.into_iter().find(|&skill| training.is_trained(skill));
        trained.or_else(|| pick_weighted(&suited, rng))
    }

    pub(super) fn interest_targets(
        &self,
        training: &Training,
        hobby: Skill,
        rng: &mut Stream,
    ) -> Vec<Target> {
        let talk = self.way_to_talk(training, rng);
        let mut own = training.picks.to_vec();
        own.retain(|&skill| !self.is_too_young_for(skill));
        // Most tables play in English, and few get through the modern day without a computer.
        let mut targets = vec![(English, 40)];
        let first = own.iter().find(|&&skill| self.preference(skill) == Some(0));
        targets.extend(first.map(|&skill| (skill, PROFESSIONAL)));
        targets.extend([
            self.grounding(hobby),
            (ComputerUse, RUDIMENTS),
            self.grounding(SpotHidden),
        ]);
        targets.extend(own.iter().chain(&talk).map(|&skill| self.grounding(skill)));

        let mut fair = || 40 + 5 * rng.random_range(0..=2);
        targets.extend([(hobby, fair()), (SpotHidden, fair())]);
        targets.extend(talk.map(|skill| (skill, 35)));
        let has_gun = Skill::all().any(|skill| skill.is_gun() && training.is_trained(skill));
        let weigh = |skill: Skill| match skill {
            // The trade's skills that its own points left thin compete with the useful ones.
            _ if own.contains(&skill) && self.starting_value(training, skill).total() < 35 => 7,
            _ if !self.suits_as_interest(skill) || TALKING.contains(&skill) => 0,
            _ if has_gun && skill.is_gun() => 0,
            _ => u32::from(skill.row().usefulness),
        };
        let open = Skill::all().filter(|&skill| self.is_open(skill));
        let mut useful = Vec::from_iter(open.map(|skill| (skill, weigh(skill))));
        let second_hobby_at = targets.len() + 4;
        while let Some(skill) = pick_weighted(&useful, rng) {
            useful.retain(|&(other, _)| other != skill && !(other.is_gun() && skill.is_gun()));
            targets.push((skill, 40 + 5 * rng.random_range(0..=2)));
            if targets.len() == second_hobby_at {
                targets.extend(pick(QUIET_HOBBIES, rng).map(|second| (second, 30)));
            }
        }
        // Under a low cap the points must spread wide.
        targets.extend(HOBBIES.map(|hobby| (hobby, 30)));
        targets
    }
}
