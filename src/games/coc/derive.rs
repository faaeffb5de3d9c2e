//! Everything that follows from an investigator's choices. All division rounds down.

use super::{
    Ageing,
    Characteristic::{self, *},
    Choices, Method, Rolled, Skill,
    age::Band,
    finances::Finances,
    methods,
};
use crate::{
    base::{catalogue::Listed, sum::Sum},
    parts::Budget,
};

pub(crate) struct Stats {
    /// After ageing.
    pub characteristics: [Sum<'static>; 8],
    pub luck: i32,
    pub hit_points: i32,
    pub magic_points: i32,
    pub sanity: i32,
    pub movement: i32,
    pub damage_bonus: &'static str,
    pub build: i32,
    pub finances: Finances,
    pub problems: Vec<String>,
}

/// The damage bonus and Build for STR + SIZ, which a new investigator never has above 180.
fn bulk(strength_and_size: i32) -> (&'static str, i32) {
    match strength_and_size {
        ..=64 => ("-2", -2),
        65..=84 => ("-1", -1),
        85..=124 => ("0", 0),
        125..=164 => ("+1D4", 1),
        165.. => ("+1D6", 2),
    }
}

/// Move before age slows it.
fn pace(values: [i32; 8]) -> i32 {
    match [values[Str], values[Dex]] {
        both if both.iter().all(|&value| value < values[Siz]) => 7,
        both if both.iter().all(|&value| value > values[Siz]) => 9,
        _ => 8,
    }
}

impl Choices {
    pub(super) fn band(&self) -> &'static Band {
        Band::of(self.age)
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

    pub fn own_language(&self) -> Skill {
        self.homeland.language(self.era)
    }

    pub fn derive(&self) -> Stats {
        let band = self.band();
        let characteristics = self.ageing.apply(band, self.rolls());
        let values = characteristics.each_ref().map(Sum::total);
        let (damage_bonus, build) = bulk(values[Str] + values[Siz]);
        Stats {
            characteristics,
            luck: self.luck().get(),
            hit_points: (values[Con] + values[Siz]) / 10,
            magic_points: values[Pow] / 5,
            sanity: values[Pow],
            movement: pace(values) - band.move_loss,
            damage_bonus,
            build,
            finances: Finances::of(
                self.training.points(Budget::Occupation, Skill::CreditRating),
                self.era,
            ),
            problems: self.problems(),
        }
    }

    fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        if Ageing::is_too_much(self.band(), self.rolls()) {
            problems.push(format!(
                "Age {} takes more than these characteristics can give, so they stop at 1.",
                self.age
            ));
        }
        for characteristic in Characteristic::all() {
            let lowest = methods::least(characteristic);
            if self.rolled[characteristic].get() < lowest {
                let name = characteristic.short();
                problems.push(format!("{name} under {lowest} needs the Keeper’s consent."));
            }
        }
        if !self.occupation.exists_in(self.era) {
            problems.push(format!("{} belongs to another era.", self.occupation.name()));
        }
        if self.method == Some(Method::PointBuy)
            && self.rolls().iter().sum::<i32>() > methods::BUDGET
        {
            problems.push(format!("{} points cannot buy these characteristics.", methods::BUDGET));
        }
        problems.extend(self.limits().problems(&self.training));
        problems
    }
}
