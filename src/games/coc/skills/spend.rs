//! Spending skill points as a good player would, around whatever is already spent and legal.

use super::{
    Budget, Limits,
    Skill::{self, CreditRating},
    Training,
    targets::Target,
};
use crate::base::dice::Stream;

/// A skill that would stay under this, and under its target, is not worth starting.
const WORTH_HAVING: i32 = 25;

impl Limits {
    /// Keeps what is legal and suitable in `training`, and spends whatever points that leaves.
    pub fn complete(&self, training: &mut Training, hobby: Skill, rng: &mut Stream) {
        self.fill_picks(training, rng);
        // Occupation points have fewer places to go, so they are spent first.
        let mut interests = std::mem::take(&mut training.budgets[Budget::Interest as usize]);
        interests.retain(|&(skill, _)| self.suits_as_interest(skill));
        training.budgets[Budget::Occupation as usize]
            .retain(|&(skill, _)| !self.is_too_young_for(skill));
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
