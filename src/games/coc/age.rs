//! What age does to an investigator.

use std::ops::RangeInclusive;

use minicbor::{Decode, Encode};

use super::Characteristic::{self, *};
use crate::{
    base::{dice::Stream, input::Bounded, sum::Sum},
    sheet::list,
};

pub(crate) type Age = Bounded<15, 89>;

/// An age that the generator picks leaves every characteristic at least this high.
const PLAYABLE: i32 = 15;
/// No age takes a characteristic below this.
const FLOOR: i32 = 1;
const EDUCATION_CAP: i32 = 99;

/// One row of the age table. Rows do not stack.
#[derive(Debug, PartialEq)]
pub(super) struct AgeBand {
    from: i32,
    /// How many chances there are to raise EDU.
    pub checks: usize,
    /// Points that the player splits any way between the `payers`.
    pub deduction: i32,
    /// The characteristics that the deduction comes from.
    pub payers: &'static [Characteristic],
    pub appearance_loss: i32,
    pub education_loss: i32,
    pub move_loss: i32,
    /// Whether Luck is the better of two rolls.
    pub better_luck: bool,
}

const fn adult(
    from: i32,
    checks: usize,
    deduction: i32,
    appearance_loss: i32,
    move_loss: i32,
) -> AgeBand {
    let payers = &[Str, Con, Dex];
    AgeBand {
        from,
        checks,
        deduction,
        payers,
        appearance_loss,
        education_loss: 0,
        move_loss,
        better_luck: false,
    }
}

static BANDS: [AgeBand; 7] = [
    AgeBand { payers: &[Str, Siz], education_loss: 5, better_luck: true, ..adult(15, 0, 5, 0, 0) },
    adult(20, 1, 0, 0, 0),
    adult(40, 2, 5, 5, 1),
    adult(50, 3, 10, 10, 2),
    adult(60, 4, 20, 15, 3),
    adult(70, 4, 40, 20, 4),
    adult(80, 4, 80, 25, 5),
];

impl AgeBand {
    pub fn of(age: Age) -> &'static Self {
        BANDS.iter().rfind(|band| band.from <= age.get()).unwrap_or(&BANDS[0])
    }

    /// Whether the band's losses can leave everything at `floor` or more.
    fn leaves_at_least(&self, rolled: [i32; 8], floor: i32) -> bool {
        let spare: i32 = self.payers.iter().map(|&payer| rolled[payer] - floor).sum();
        spare >= self.deduction
            && rolled[App] - self.appearance_loss >= floor
            && rolled[Edu] - self.education_loss >= floor
    }

    /// Adds to `taken` until the deduction is paid or no payer has more to give.
    ///
    /// It takes five points at a time, so that few fifth values drop, and takes most from the
    /// highest, so that the characteristics keep their order.
    fn pay(&self, taken: &mut [i32; 8], rolled: [i32; 8]) {
        for floor in [PLAYABLE, FLOOR] {
            loop {
                let due = self.deduction - taken.iter().sum::<i32>();
                let spare = |payer| rolled[payer] - taken[payer] - floor;
                let able = self.payers.iter().copied().filter(|&payer| due > 0 && spare(payer) > 0);
                let Some(payer) =
                    able.max_by_key(|&payer| 1000 * spare(payer) / (taken[payer] + 5))
                else {
                    break;
                };
                taken[payer] += due.min(5).min(spare(payer));
            }
        }
    }
}

/// The age that suits the rolls. Those whose best roll is EDU are 20 to 39, and those whose best is
/// APP are 15 to 24. Within a range, age rises with INT and falls with POW and EDU.
pub(super) fn automatic(rolled: [i32; 8]) -> Age {
    let lead = f64::from(rolled[Int] - rolled[Pow] - rolled[Edu]);
    // The standard `exp` differs between platforms.
    let maturity = 1.0 / (1.0 + libm::exp(-3.0 - lead / 16.0));
    let best =
        [Str, Dex, App, Pow, Edu].map(|characteristic| rolled[characteristic]).into_iter().max();
    let (youngest, span) = match best {
        best if best == Some(rolled[Edu]) => (20.0, 20.0),
        best if best == Some(rolled[App]) => (15.0, 10.0),
        _ => (15.0, 64.0),
    };
    playable_age(Age::clamped((youngest + span * maturity) as i32), rolled)
}

/// `age`, lowered until it leaves every characteristic playable. A teenager, who cannot be
/// younger, becomes 20.
pub(super) fn playable_age(age: Age, rolled: [i32; 8]) -> Age {
    let mut younger = (*Age::RANGE.start()..=age.get()).rev().map(Age::clamped);
    younger
        .find(|&age| AgeBand::of(age).leaves_at_least(rolled, PLAYABLE))
        .unwrap_or(Age::clamped(20))
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
struct EducationCheck {
    #[n(0)]
    roll: Bounded<1, 100>,
    #[n(1)]
    gain: Bounded<1, 10>,
}

/// The user's split of one band's deduction, in the order of its payers.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
struct Split {
    #[n(0)]
    band: Age,
    #[n(1)]
    amounts: Vec<Bounded<0, 80>>,
}

/// The dice and decisions for every age at once. Those that the present age does not use lie
/// dormant, which is what lets the age change and change back.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct Ageing {
    #[n(0)]
    checks: [EducationCheck; 4],
    #[n(1)]
    splits: Vec<Split>,
}

impl Ageing {
    pub fn roll(rng: &mut Stream) -> Self {
        let check = |_| EducationCheck { roll: Bounded::roll(rng), gain: Bounded::roll(rng) };
        Self { checks: std::array::from_fn(check), splits: Vec::new() }
    }

    /// Each roll and each split, in a few words.
    pub fn chosen(&self) -> impl Iterator<Item = String> {
        let checks = self.checks.iter().zip(1..).map(|(EducationCheck { roll, gain }, number)| {
            format!("EDU check {number}: {roll} for {gain}")
        });
        let splits = self.splits.iter().map(|Split { band, amounts }| {
            format!("Taken from age {band}: {}", list(amounts.iter().map(ToString::to_string)))
        });
        checks.chain(splits)
    }

    /// What the deduction takes from each characteristic: the user's split while it is legal.
    pub fn deductions(&self, band: &AgeBand, rolled: [i32; 8]) -> [i32; 8] {
        let mut taken = [0; 8];
        if let Some(split) = self.splits.iter().find(|split| split.band.get() == band.from) {
            let mut due = band.deduction;
            for (&payer, amount) in band.payers.iter().zip(&split.amounts) {
                taken[payer] = amount.get().min(due).min(rolled[payer] - FLOOR);
                due -= taken[payer];
            }
        }
        band.pay(&mut taken, rolled);
        taken
    }

    /// How much of the deduction `payer` can take, given what the others can.
    pub fn share(band: &AgeBand, rolled: [i32; 8], payer: Characteristic) -> RangeInclusive<i32> {
        let others = band.payers.iter().filter(|&&other| other != payer);
        let others_spare: i32 = others.map(|&other| rolled[other] - FLOOR).sum();
        let most = band.deduction.min(rolled[payer] - FLOOR);
        (band.deduction - others_spare).clamp(0, most)..=most
    }

    /// Has `payer` take `amount` of the deduction. The difference falls on the payers after it,
    /// so that going down the list can reach any split.
    pub fn move_deduction(
        &mut self,
        band: &AgeBand,
        rolled: [i32; 8],
        payer: Characteristic,
        amount: i32,
    ) {
        let mut taken = self.deductions(band, rolled);
        let mut difference = taken[payer] - amount;
        taken[payer] = amount;
        let from_payer = band.payers.iter().cycle().skip_while(|&&other| other != payer);
        for &other in from_payer.skip(1).take(band.payers.len() - 1) {
            let moved = difference.clamp(-taken[other], rolled[other] - FLOOR - taken[other]);
            taken[other] += moved;
            difference -= moved;
        }
        let amounts = band.payers.iter().map(|&payer| Bounded::clamped(taken[payer])).collect();
        self.splits.retain(|split| split.band.get() != band.from);
        self.splits.push(Split { band: Age::clamped(band.from), amounts });
    }

    /// Each characteristic after ageing.
    pub fn apply(&self, band: &AgeBand, rolled: [i32; 8]) -> [Sum<'static>; 8] {
        let mut losses = self.deductions(band, rolled);
        losses[App] = band.appearance_loss.min(rolled[App] - FLOOR);
        losses[Edu] = band.education_loss;
        let improve = |education: i32, check: &EducationCheck| match check.roll.get() > education {
            true => (education + check.gain.get()).min(EDUCATION_CAP),
            false => education,
        };
        let learned = self.checks[..band.checks].iter().fold(rolled[Edu], improve) - rolled[Edu];
        Characteristic::each(|characteristic| {
            let gain = if characteristic == Edu { learned } else { 0 };
            Sum::of("", rolled[characteristic]).plus("age", gain - losses[characteristic])
        })
    }

    /// Whether the age takes more than the investigator has.
    pub fn is_too_much(band: &AgeBand, rolled: [i32; 8]) -> bool {
        !band.leaves_at_least(rolled, FLOOR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ageing(checks: [(i32, i32); 4]) -> Ageing {
        let check = |(roll, gain)| EducationCheck {
            roll: Bounded::clamped(roll),
            gain: Bounded::clamped(gain),
        };
        Ageing { checks: checks.map(check), splits: Vec::new() }
    }

    fn education(ageing: &Ageing, age: i32, rolled: i32) -> i32 {
        ageing.apply(AgeBand::of(Age::clamped(age)), [rolled; 8])[Edu].total()
    }

    #[test]
    fn each_education_check_must_beat_the_result_of_the_one_before() {
        let dice = ageing([(61, 10), (70, 9), (71, 3), (100, 1)]);
        let by_age = [19, 20, 39, 40, 50, 60, 89].map(|age| education(&dice, age, 60));
        assert_eq!(by_age, [55, 70, 70, 70, 73, 74, 74]);
    }

    #[test]
    fn education_stops_at_99() {
        assert_eq!(education(&ageing([(100, 10); 4]), 60, 90), 99);
    }

    #[test]
    fn going_down_the_list_reaches_any_split() {
        let (mut dice, band) = (ageing([(1, 1); 4]), AgeBand::of(Age::clamped(70)));
        dice.move_deduction(band, [60; 8], Str, 7);
        dice.move_deduction(band, [60; 8], Con, 31);
        assert_eq!(dice.deductions(band, [60; 8]), [7, 31, 0, 2, 0, 0, 0, 0]);
    }
}
