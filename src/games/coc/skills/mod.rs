//! An investigator's skills: which are the occupation's, and where the points went.

mod hobbies;
mod list;
mod picks;
mod spend;
mod targets;

use std::ops::RangeInclusive;

use minicbor::{Decode, Encode};

use super::{Characteristic::*, Choices, Era, Occupation, problem::Problem};
use crate::base::{catalogue::Listed, input::Bounded, sum::Sum};
pub(super) use hobbies::{HOBBIES, QUIET_HOBBIES};
pub(crate) use list::{Family, Skill};

pub(super) const TALKING: [Skill; 4] =
    [Skill::Charm, Skill::FastTalk, Skill::Intimidate, Skill::Persuade];

/// The highest value that points can raise a skill to. Credit Rating is exempt.
pub(crate) type Cap = Bounded<30, 99>;

pub(super) const DEFAULT_CAP: i32 = 75;

/// A skill of this value or more is good enough to earn a living by.
pub(super) const PROFESSIONAL: i32 = 50;

/// What a skill has gained in play.
pub(crate) type Gain = Bounded<0, 200>;

/// One of an investigator's two pools of skill points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    Occupation,
    Interest,
}

impl Budget {
    pub const BOTH: [Self; 2] = [Self::Occupation, Self::Interest];

    pub fn name(self) -> &'static str {
        match self {
            Self::Occupation => "Occupation points",
            Self::Interest => "Interest points",
        }
    }
}

/// Which skills the occupation has, and the points that are spent on each skill.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Training {
    /// The occupation's skills, each in the place that its table gives it.
    #[n(0)]
    pub picks: [Skill; 8],
    /// Occupation points, and then interest points.
    #[n(1)]
    budgets: [Vec<(Skill, Bounded<0, 99>)>; 2],
    /// No budget or cap counts these. `None` keeps a link without any as it always was.
    #[n(2)]
    gains: Option<Vec<(Skill, Gain)>>,
}

impl Training {
    pub(super) fn unspent() -> Self {
        Self { picks: [Skill::CthulhuMythos; 8], budgets: Default::default(), gains: None }
    }

    /// With no points spent, and all that was gained in play.
    pub(super) fn retrained(&self) -> Self {
        Self { gains: self.gains.clone(), ..Self::unspent() }
    }

    pub fn gained(&self, skill: Skill) -> i32 {
        let entry = self.gains.iter().flatten().find(|(listed, _)| *listed == skill);
        entry.map_or(0, |(_, gain)| gain.get())
    }

    pub fn set_gained(&mut self, skill: Skill, gain: i32) {
        let mut gains = self.gains.take().unwrap_or_default();
        gains.retain(|(listed, _)| *listed != skill);
        gains.extend((gain > 0).then(|| (skill, Gain::clamped(gain))));
        self.gains = Some(gains).filter(|gains| !gains.is_empty());
    }

    pub fn points(&self, budget: Budget, skill: Skill) -> i32 {
        let entry = self.budgets[budget as usize].iter().find(|(listed, _)| *listed == skill);
        entry.map_or(0, |(_, points)| points.get())
    }

    /// The skills that `budget` has an entry for, even one of no points.
    pub fn listed(&self, budget: Budget) -> Vec<Skill> {
        self.budgets[budget as usize].iter().map(|&(skill, _)| skill).collect()
    }

    pub fn set(&mut self, budget: Budget, skill: Skill, points: i32) {
        let entries = &mut self.budgets[budget as usize];
        match entries.iter_mut().find(|(listed, _)| *listed == skill) {
            Some(entry) => entry.1 = Bounded::clamped(points),
            None => entries.push((skill, Bounded::clamped(points))),
        }
    }

    pub fn spent(&self, budget: Budget) -> i32 {
        self.budgets[budget as usize].iter().map(|(_, points)| points.get()).sum()
    }

    pub fn is_trained(&self, skill: Skill) -> bool {
        Budget::BOTH.iter().any(|&budget| self.points(budget, skill) > 0)
    }

    /// Whether a sheet lists it first: it is above its base, or every investigator relies on it.
    pub fn is_known(&self, skill: Skill) -> bool {
        [Skill::CreditRating, Skill::Dodge, Skill::OwnLanguage].contains(&skill)
            || self.is_trained(skill)
            || self.gained(skill) > 0
    }

    /// Takes back all the points of `budget`.
    pub fn refund(&mut self, budget: Budget) {
        self.budgets[budget as usize].clear();
    }

    fn drop_empty_entries(&mut self) {
        for entries in &mut self.budgets {
            entries.retain(|(_, points)| points.get() > 0);
        }
    }

    /// The points of `old` in `budget` go to `new`.
    pub fn transfer(&mut self, budget: Budget, old: Skill, new: Skill) {
        let points = self.points(budget, old) + self.points(budget, new);
        self.budgets[budget as usize].retain(|&(skill, _)| skill != old);
        self.set(budget, new, points);
    }
}

/// What decides where an investigator's points may go.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Limits {
    era: Era,
    /// After ageing.
    values: [i32; 8],
    occupation: Occupation,
    own_language: Skill,
    cap: i32,
    /// No rule reads these two. They tell the generator which skills would be out of character.
    is_minor: bool,
    is_old: bool,
}

impl Choices {
    pub fn limits(&self) -> Limits {
        Limits {
            era: self.era,
            values: self.characteristics(),
            occupation: self.occupation,
            own_language: self.own_language(),
            cap: self.cap.get(),
            is_minor: self.age.get() < 18,
            is_old: self.age.get() >= 60,
        }
    }
}

impl Limits {
    pub fn base(&self, skill: Skill) -> i32 {
        match skill {
            Skill::Dodge => self.values[Dex] / 2,
            Skill::OwnLanguage => self.values[Edu],
            _ => skill.row().base.into(),
        }
    }

    pub fn value(&self, training: &Training, skill: Skill) -> Sum<'static> {
        self.starting_value(training, skill).plus("gained in play", training.gained(skill))
    }

    /// What the cap applies to.
    pub fn starting_value(&self, training: &Training, skill: Skill) -> Sum<'static> {
        Sum::of("base", self.base(skill))
            .plus("occupation", training.points(Budget::Occupation, skill))
            .plus("interest", training.points(Budget::Interest, skill))
    }

    pub fn size(&self, budget: Budget) -> i32 {
        match budget {
            Budget::Occupation => self.occupation.points(self.values),
            Budget::Interest => 2 * self.values[Int],
        }
    }

    pub fn left(&self, training: &Training, budget: Budget) -> i32 {
        self.size(budget) - training.spent(budget)
    }

    pub fn exists(&self, skill: Skill) -> bool {
        skill.row().only_in.is_none_or(|only| only == self.era)
    }

    /// The skills on the sheet and the families' bases, in the order of their names.
    pub fn on_the_sheet(&self, training: &Training) -> Vec<Skill> {
        let is_own = |skill| training.picks.contains(&skill) || training.is_known(skill);
        Skill::all()
            .filter(|&skill| skill.row().standard && self.exists(skill) || is_own(skill))
            .collect()
    }

    /// Whether it can be an occupation skill, or take interest points.
    pub fn is_open(&self, skill: Skill) -> bool {
        self.exists(skill)
            && !skill.row().is_family
            && ![Skill::CreditRating, Skill::CthulhuMythos, self.own_language].contains(&skill)
    }

    pub fn can_pick(&self, slot: usize, skill: Skill) -> bool {
        self.is_open(skill) && self.occupation.row().offers(slot, skill)
    }

    /// How many points of `budget` the skill may hold, whatever is left in it.
    fn point_range(
        &self,
        training: &Training,
        budget: Budget,
        skill: Skill,
    ) -> RangeInclusive<i32> {
        let is_allowed = match budget {
            Budget::Occupation if skill == Skill::CreditRating => {
                return self.occupation.credit_rating();
            }
            Budget::Occupation => training.picks.contains(&skill),
            Budget::Interest => self.is_open(skill),
        };
        let others = self.starting_value(training, skill).total() - training.points(budget, skill);
        0..=if is_allowed { (self.cap - others).max(0) } else { 0 }
    }

    /// How many points of `budget` the skill can be given now.
    pub fn allowed_points(
        &self,
        training: &Training,
        budget: Budget,
        skill: Skill,
    ) -> RangeInclusive<i32> {
        let (least, most) = self.point_range(training, budget, skill).into_inner();
        let most = most.min(training.points(budget, skill) + self.left(training, budget).max(0));
        least.min(most)..=most
    }

    pub(super) fn problems(&self, training: &Training) -> Vec<Problem> {
        let mut problems = Vec::new();
        let picks = &training.picks;
        if picks
            .iter()
            .enumerate()
            .any(|(slot, pick)| !self.can_pick(slot, *pick) || picks[..slot].contains(pick))
        {
            problems.push(Problem::WrongSkills(self.occupation));
        }
        let (least, _) = self.occupation.credit_rating().into_inner();
        if training.points(Budget::Occupation, Skill::CreditRating) < least {
            problems.push(Problem::LowCreditRating { occupation: self.occupation, least });
        }
        for budget in Budget::BOTH {
            let is_overfull = |&skill: &Skill| {
                training.points(budget, skill) > *self.point_range(training, budget, skill).end()
            };
            if self.left(training, budget) < 0 || training.listed(budget).iter().any(is_overfull) {
                problems.push(Problem::Overspent(budget));
            }
        }
        problems
    }
}
