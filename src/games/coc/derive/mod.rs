//! Everything that follows from an investigator's choices. All division rounds down.

use super::{
    Ageing, Budget,
    Characteristic::{self, *},
    Choices, Method, Rolled, Skill,
    age::AgeBand,
    finances::Finances,
    methods,
    problem::Problem,
};
use crate::base::{
    catalogue::Listed,
    dice::{Formula, d},
    sum::Sum,
};

pub(crate) struct Derived {
    /// After ageing.
    pub characteristics: [Sum<'static>; 8],
    pub luck: i32,
    pub hit_points: i32,
    pub magic_points: i32,
    pub sanity: i32,
    pub movement: i32,
    pub damage_bonus: Formula,
    pub build: i32,
    pub finances: Finances,
    pub problems: Vec<Problem>,
}

/// The damage bonus and Build for STR + SIZ, which a new investigator never has above 180.
fn damage_bonus_and_build(strength_and_size: i32) -> (Formula, i32) {
    match strength_and_size {
        ..=64 => ((-2).into(), -2),
        65..=84 => ((-1).into(), -1),
        85..=124 => (0.into(), 0),
        125..=164 => (d(1, 4).into(), 1),
        165.. => (d(1, 6).into(), 2),
    }
}

/// Move before age slows it.
fn base_move(values: [i32; 8]) -> i32 {
    match [values[Str], values[Dex]] {
        both if both.iter().all(|&value| value < values[Siz]) => 7,
        both if both.iter().all(|&value| value > values[Siz]) => 9,
        _ => 8,
    }
}

impl Choices {
    pub(super) fn band(&self) -> &'static AgeBand {
        AgeBand::of(self.age)
    }

    pub(super) fn rolls(&self) -> [i32; 8] {
        self.rolled.map(Rolled::get)
    }

    /// After ageing.
    pub(super) fn characteristics(&self) -> [i32; 8] {
        self.ageing.apply(self.band(), self.rolls()).map(|sum| sum.total())
    }

    pub(super) fn luck(&self) -> Rolled {
        let [first, second] = self.luck;
        if self.band().better_luck { first.max(second) } else { first }
    }

    pub(super) fn most_sanity(&self) -> i32 {
        (99 - self.training.gained(Skill::CthulhuMythos)).max(0)
    }

    pub fn own_language(&self) -> Skill {
        self.homeland.language(self.era)
    }

    /// The name of the own language says which it is.
    pub fn skill_name(&self, skill: Skill) -> String {
        match skill {
            Skill::OwnLanguage => format!("Language (Own: {})", self.own_language().short_name()),
            _ => skill.name().to_owned(),
        }
    }

    pub fn derive(&self) -> Derived {
        let band = self.band();
        let characteristics = self.ageing.apply(band, self.rolls());
        let values = characteristics.each_ref().map(Sum::total);
        let (damage_bonus, build) = damage_bonus_and_build(values[Str] + values[Siz]);
        Derived {
            characteristics,
            luck: self.luck().get(),
            hit_points: (values[Con] + values[Siz]) / 10,
            magic_points: values[Pow] / 5,
            sanity: values[Pow].min(self.most_sanity()),
            movement: base_move(values) - band.move_loss,
            damage_bonus,
            build,
            finances: Finances::of(
                self.training.points(Budget::Occupation, Skill::CreditRating)
                    + self.training.gained(Skill::CreditRating),
                self.era,
            ),
            problems: self.problems(),
        }
    }

    fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        if Ageing::is_too_much(self.band(), self.rolls()) {
            problems.push(Problem::TooFrailForAge(self.age));
        }
        for characteristic in Characteristic::all() {
            if self.rolled[characteristic].get() < methods::least(characteristic) {
                problems.push(Problem::NeedsConsent(characteristic));
            }
        }
        if !self.occupation.exists_in(self.era) {
            problems.push(Problem::WrongEra(self.occupation));
        }
        match self.method.filter(|method| !method.can_give(self.rolls())) {
            Some(Method::PointBuy) => {
                problems.push(Problem::OverPointBuy(self.rolls().iter().sum()))
            }
            Some(method) => problems.push(Problem::NotOfMethod(method)),
            None => {}
        }
        problems.extend(self.limits().problems(&self.training));
        problems
    }
}

#[cfg(test)]
mod tests;
