//! Spending skill points as a good player would, around whatever is already spent and legal.

use rand::RngExt;

use super::{
    Budget, Limits,
    Skill::{self, *},
    Training,
};
use crate::base::{
    catalogue::Listed,
    dice::{Stream, pick, pick_weighted, ranking},
};

/// Each has its lines in the table of pastimes.
pub(in crate::games::coc) const HOBBIES: [Skill; 28] = [
    Anthropology,
    Appraise,
    Archaeology,
    Acting,
    Cooking,
    FineArt,
    Instrument,
    Photography,
    Singing,
    Disguise,
    ElectricalRepair,
    History,
    Hypnosis,
    Locksmith,
    MechanicalRepair,
    NaturalWorld,
    Navigate,
    Occult,
    Boat,
    Astronomy,
    Botany,
    Cryptography,
    SleightOfHand,
    Track,
    Climb,
    Ride,
    Swim,
    Sword,
];

/// How many of an occupation's preferred skills, from the first, are its signature skills.
const SIGNATURES: usize = 3;
/// What the occupation's skills should reach, the signature ones first.
const OCCUPATION_LEVELS: [i32; 8] = [70, 65, 60, 50, 45, 40, 40, 40];
/// A skill that would stay under this is not worth starting.
const WORTH_HAVING: i32 = 25;

/// A skill, and the value that it should reach.
type Target = (Skill, i32);

/// All but the last four, which need a fit body.
pub(in crate::games::coc) const QUIET_HOBBIES: &[Skill] = HOBBIES.split_at(HOBBIES.len() - 4).0;

pub(in crate::games::coc) const TALKING: [Skill; 4] = [Charm, FastTalk, Intimidate, Persuade];

impl Limits {
    /// Keeps what is legal in `training`, and spends whatever points that leaves.
    pub fn complete(&self, training: &mut Training, hobby: Skill, rng: &mut Stream) {
        self.fill_picks(training, rng);
        // Occupation points have fewer places to go, so they are spent first.
        let interests = std::mem::take(&mut training.budgets[Budget::Interest as usize]);
        self.trim(training, Budget::Occupation);
        let targets = self.occupation_targets(training, rng);
        self.spend(training, Budget::Occupation, &targets);

        training.budgets[Budget::Interest as usize] = interests;
        self.trim(training, Budget::Interest);
        let targets = self.interest_targets(training, hobby, rng);
        self.spend(training, Budget::Interest, &targets);
        training.drop_empty_entries();
    }

    /// Spends the points that are left, around all those that are spent.
    pub fn top_up(&self, training: &mut Training, hobby: Skill, rng: &mut Stream) {
        let targets = self.occupation_targets(training, rng);
        self.spend(training, Budget::Occupation, &targets);
        let targets = self.interest_targets(training, hobby, rng);
        self.spend(training, Budget::Interest, &targets);
    }

    /// Takes back only the points that break a limit. Under the cap, interest points go first.
    pub fn keep_legal_points(&self, training: &mut Training) {
        let interests = std::mem::take(&mut training.budgets[Budget::Interest as usize]);
        self.trim(training, Budget::Occupation);
        training.budgets[Budget::Interest as usize] = interests;
        self.trim(training, Budget::Interest);
        training.drop_empty_entries();
    }

    fn preference(&self, skill: Skill) -> Option<usize> {
        self.occupation.row().preferred.iter().position(|&preferred| preferred == skill)
    }

    /// Keeps the occupation skills that still have a place, and draws the rest.
    pub fn fill_picks(&self, training: &mut Training, rng: &mut Stream) {
        let (old, mut picks) = (training.picks, Vec::new());
        for slot in 0..old.len() {
            let is_available =
                |skill: &Skill| self.can_pick(slot, *skill) && !picks.contains(skill);
            // Only a free pick would offer Cthulhu Mythos.
            let is_free_pick = self.occupation.row().offers(slot, CthulhuMythos);
            let weigh = |skill: Skill| match self.preference(skill) {
                Some(..SIGNATURES) => (skill, 5000),
                Some(_) => (skill, 200),
                None => (skill, u32::from(skill.row().usefulness) * 4 + u32::from(!is_free_pick)),
            };
            let kept = [old[slot]].into_iter().chain(old).find(is_available);
            let drawn = || {
                let options: Vec<_> = Skill::all().filter(is_available).map(weigh).collect();
                pick_weighted(&options, rng)
            };
            picks.push(kept.or_else(drawn).unwrap_or(old[slot]));
        }
        training.picks.copy_from_slice(&picks);
    }

    /// Takes back points that are past a limit, and then those that the budget no longer has.
    pub fn trim(&self, training: &mut Training, budget: Budget) {
        let mut listed = training.listed(budget);
        if budget == Budget::Occupation && !listed.contains(&CreditRating) {
            listed.insert(0, CreditRating);
        }
        for &skill in &listed {
            let (least, most) = self.point_range(training, budget, skill).into_inner();
            training.set(budget, skill, training.points(budget, skill).min(most).max(least));
        }
        // Credit Rating leaves its range only if nothing else is left to take.
        for respects_range in [true, false] {
            for &skill in listed.iter().rev() {
                let least = if respects_range {
                    *self.point_range(training, budget, skill).start()
                } else {
                    0
                };
                let points = training.points(budget, skill);
                training.set(
                    budget,
                    skill,
                    (points + self.left(training, budget).min(0)).max(least),
                );
            }
        }
    }

    fn occupation_targets(&self, training: &Training, rng: &mut Stream) -> Vec<Target> {
        // A skill of the occupation with a base under 10 is useless untrained, so it comes early.
        let is_expert =
            |skill: Skill| self.base(skill) < 10 && self.occupation.row().skills.contains(&skill);
        let importance = training.picks.map(|skill| match self.preference(skill) {
            Some(place @ ..SIGNATURES) => 100 - place as i32,
            _ => {
                i32::from(skill.row().usefulness)
                    + 7 * i32::from(is_expert(skill))
                    + rng.random_range(0..6)
            }
        });
        let (poorest, richest) = self.occupation.credit_rating().into_inner();
        let most_extra = ((richest - poorest) * 2 / 3).min(self.size(Budget::Occupation) / 10);
        let is_new = training.spent(Budget::Occupation) <= poorest;
        let mut targets = vec![(
            CreditRating,
            poorest + if is_new { rng.random_range(0..=most_extra) } else { 0 },
        )];
        for (slot, target) in ranking(&importance).into_iter().zip(OCCUPATION_LEVELS) {
            let skill = training.picks[slot];
            let target = if target <= 50 && is_expert(skill) { 30 } else { target };
            targets.push((skill, target + 5 * rng.random_range(-1..=1)));
        }
        targets
    }

    fn interest_targets(&self, training: &Training, hobby: Skill, rng: &mut Stream) -> Vec<Target> {
        // Most tables play in English.
        let mut targets = Vec::from_iter(self.is_open(English).then_some((English, 40)));
        targets.extend([(hobby, 40 + 5 * rng.random_range(0..=2)), (SpotHidden, 45)]);
        let can_talk = TALKING.iter().any(|&skill| training.is_trained(skill));
        let mut useful: Vec<_> = Skill::all()
            .filter(|&skill| self.is_open(skill) && !(can_talk && TALKING.contains(&skill)))
            .map(|skill| (skill, u32::from(skill.row().usefulness)))
            .collect();
        while let Some(skill) = pick_weighted(&useful, rng) {
            useful.retain(|&(other, _)| other != skill);
            targets.push((skill, 40 + 5 * rng.random_range(0..=2)));
            if targets.len() == 6 {
                targets.extend(pick(QUIET_HOBBIES, rng).map(|second| (second, 30)));
            }
        }
        // Under a low cap the points must spread wide.
        targets.extend(HOBBIES.map(|hobby| (hobby, 30)));
        targets
    }

    fn spend(&self, training: &mut Training, budget: Budget, targets: &[Target]) {
        let give = |training: &mut Training, skill, wanted: i32| {
            let points = training.points(budget, skill);
            let given = wanted.min(self.allowed_points(training, budget, skill).end() - points);
            if given > 0 {
                training.set(budget, skill, points + given);
            }
            given > 0
        };
        for &(skill, target) in targets {
            let (value, left) =
                (self.starting_value(training, skill).total(), self.left(training, budget));
            if training.is_trained(skill) || left >= 10 && value + left >= WORTH_HAVING.min(target)
            {
                give(training, skill, target - value);
            }
        }
        // What is left tops up the skills that are trained, and only then starts others.
        for starts_others in [false, true] {
            let mut is_moving = true;
            while is_moving && self.left(training, budget) > 0 {
                is_moving = false;
                for &(skill, _) in targets {
                    if starts_others || training.is_trained(skill) && skill != CreditRating {
                        is_moving |= give(training, skill, 5);
                    }
                }
            }
        }
    }
}
