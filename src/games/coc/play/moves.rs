//! All that a player can do.

use std::ops::RangeInclusive;

use super::{
    Investigator,
    combat::Harm,
    investigator::MOST_LUCK,
    rolls::{Attempt, Test},
    sanity::Stakes,
    state::{Day, Due, Insanity, Life, Percent, Task},
};
use crate::{
    base::{
        dice::d,
        input::{Result, number_within},
    },
    games::coc::{Skill, skills::Gain},
    play::{Button, Expression, GameMove, Outcome, Points, Resource, Roller},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Move {
    Attempt(Test),
    SetTask(Task),
    Push(Attempt),
    SpendLuck(Attempt, i32),
    Harm(Harm),
    /// Each for the weapon at this position.
    Reload(usize),
    ClearJam(usize),

    Damage(i32),
    Heal(i32),
    /// Healing that ends dying at once, as a spell may.
    Cure(i32),
    HoldOn,
    FirstAid,
    Medicine,

    SanityCheck(Stakes),
    LoseSanity(i32),
    GainSanity(i32),
    BoutLength,
    Settle(Due),
    Skip(Due),

    OfferMagic,
    NewDay,
    WeekOfRest,
    Develop,
    RegainLuck,
    Mark(Mark, bool),
    Set(Number, i32),
}

/// Something that is so or not, which can be set by hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    MajorWound,
    Life(Life),
    Insanity(Insanity),
    Bout,
    Tick(Skill),
}

/// A number that can be set by hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Number {
    HitPoints,
    Sanity,
    LostToday,
    Luck,
    Counter(Resource),
    Gained(Skill),
}

impl GameMove for Move {
    fn with_text(mut self, text: &str) -> Result<Self> {
        match &mut self {
            Self::Damage(amount)
            | Self::Heal(amount)
            | Self::LoseSanity(amount)
            | Self::GainSanity(amount)
            | Self::Set(_, amount) => *amount = Points::parse("The amount", text)?.get(),
            Self::SanityCheck(stakes) => *stakes = Stakes::parse(text)?,
            Self::SetTask(Task::Opposed(value)) => *value = Percent::parse("Their value", text)?,
            _ => {}
        }
        Ok(self)
    }
}

impl Investigator {
    pub fn make(&mut self, action: Move, roller: &mut Roller) -> Result<Outcome> {
        let outcome = match action {
            Move::Attempt(test) => self.attempt(test, roller)?,
            Move::SetTask(task) => {
                self.state.task = task;
                Outcome::new(format!("Next roll: {}", task.name()))
            }
            Move::Push(attempt) => self.push(attempt, roller),
            Move::SpendLuck(attempt, cost) => self.spend_luck(attempt, cost)?,
            Move::Harm(harm) => self.harm(harm, roller)?,
            Move::Reload(weapon) => self.reload(weapon)?,
            Move::ClearJam(weapon) => self.clear_jam(weapon)?,

            Move::Damage(amount) => self.take_damage(amount),
            Move::Heal(amount) if self.is_dying() => self.ask_what_heals(amount),
            Move::Heal(amount) | Move::Cure(amount) => {
                self.heal(amount, Outcome::new(format!("Healed {amount}")))?
            }
            Move::HoldOn => self.hold_on(roller)?,
            Move::FirstAid => self.first_aid()?,
            Move::Medicine => self.medicine(roller)?,

            Move::SanityCheck(stakes) => self.sanity_check(&stakes, roller),
            Move::LoseSanity(loss) => self.lose_sanity(loss, Outcome::new("Sanity")),
            Move::GainSanity(gain) => {
                self.set_sanity(self.sanity() + gain);
                Outcome::new(format!("Sanity: {}", self.sanity()))
            }
            Move::BoutLength => {
                Outcome::rolled("Rounds of madness", roller.roll(&Expression::of(d(1, 10), "")))
                    .offering([Self::end_of_bout()])
            }
            Move::Settle(Due::StayConscious) => self.stay_conscious(roller),
            Move::Settle(Due::Understand) => self.understand(roller),
            Move::Settle(Due::Cause) => self.blame_the_mythos(),
            Move::Skip(due) => {
                self.state.due.remove(&due);
                Outcome::new("Passed over")
            }

            Move::OfferMagic => self.offer_magic(),
            Move::NewDay => self.new_day()?,
            Move::WeekOfRest => self.week_of_rest(roller)?,
            Move::Develop => self.develop(roller)?,
            Move::RegainLuck => self.regain_luck(roller),
            Move::Mark(mark, is_on) => self.mark(mark, is_on),
            Move::Set(number, value) => self.set(&number, value)?,
        };
        self.follow_wounds();
        Ok(outcome)
    }

    fn offer_magic(&self) -> Outcome {
        let counter = self.magic_points();
        let left = self.state.spent.left(&counter);
        let spend = |cost: i32| {
            Button::new(
                format!("Spend {cost}"),
                Move::Set(Number::Counter(counter.clone()), left - cost),
            )
        };
        let costs = [1, 2, 3, 5, 10].into_iter().filter(|&cost| cost <= left);
        Outcome::new(format!("Magic points: {left}"))
            .saying("Set any other number under Status.")
            .offering(costs.map(spend))
    }

    pub fn offers_for(&self, due: Due) -> Vec<Button> {
        let (settle, skip) = match due {
            Due::StayConscious => ("CON roll".to_owned(), "Skip"),
            Due::Understand => ("INT roll".to_owned(), "Skip"),
            Due::Cause => (format!("The Mythos did it: +{}", self.insight()), "Something else did"),
        };
        vec![Button::new(settle, Move::Settle(due)), Button::new(skip, Move::Skip(due))]
    }

    /// A mark's name, and whether it is on.
    pub fn marked(&self, mark: Mark) -> (String, bool) {
        let state = &self.state;
        let (name, is_on) = match mark {
            Mark::MajorWound => ("Major wound", state.has_major_wound),
            Mark::Life(life @ Life::Dead) => ("Dead", state.life == life),
            Mark::Life(life) => ("Unconscious", state.life == life),
            Mark::Insanity(own @ Insanity::Indefinite) => {
                ("Indefinite insanity", state.insanity == own)
            }
            Mark::Insanity(own) => ("Temporary insanity", state.insanity == own),
            Mark::Bout => ("Bout of madness", state.is_in_a_bout),
            Mark::Tick(skill) => {
                return (self.choices.skill_name(skill), state.ticks.contains(&skill));
            }
        };
        (name.to_owned(), is_on)
    }

    fn mark(&mut self, mark: Mark, is_on: bool) -> Outcome {
        match mark {
            Mark::MajorWound => self.state.has_major_wound = is_on,
            Mark::Life(life) => self.state.life = if is_on { life } else { Life::Alive },
            Mark::Insanity(own) => self.state.insanity = if is_on { own } else { Insanity::None },
            Mark::Bout => self.state.is_in_a_bout = is_on,
            Mark::Tick(skill) if is_on => _ = self.tick(skill),
            Mark::Tick(skill) => self.state.ticks.retain(|&ticked| ticked != skill),
        }
        let words = if let Mark::Tick(_) = mark { ["unticked", "ticked"] } else { ["off", "on"] };
        Outcome::new(format!("{}: {}", self.marked(mark).0, words[usize::from(is_on)]))
    }

    /// A number's name, its value, and what it can be.
    pub fn number(&self, number: &Number) -> (String, i32, RangeInclusive<i32>) {
        let (name, value, range) = match number {
            Number::HitPoints => ("Hit points", self.hit_points(), 0..=self.sheet.hit_points),
            Number::Sanity => ("Sanity", self.sanity(), 0..=self.choices.most_sanity()),
            Number::LostToday => ("Sanity lost today", self.today().lost.get(), Points::RANGE),
            Number::Luck => ("Luck", self.luck(), 0..=MOST_LUCK),
            Number::Counter(own) => (&*own.name, self.state.spent.left(own), 0..=own.counter.max),
            Number::Gained(skill) => {
                let name = format!("{} gained", self.choices.skill_name(*skill));
                return (name, self.choices.training.gained(*skill), Gain::RANGE);
            }
        };
        (name.to_owned(), value, range)
    }

    fn set(&mut self, number: &Number, value: i32) -> Result<Outcome> {
        let (name, _, range) = self.number(number);
        let value = number_within(&name, value, range)?;
        match number {
            Number::HitPoints => {
                self.set_hit_points(value);
                if self.is_dying() || value > 0 && self.state.life == Life::Dead {
                    self.state.life = Life::Alive;
                }
            }
            Number::Sanity => self.set_sanity(value),
            Number::LostToday => {
                self.state.today = Some(Day { lost: Points::clamped(value), ..self.today() })
            }
            Number::Luck => self.set_luck(value),
            Number::Counter(own) => self.state.spent.set(own, value),
            Number::Gained(skill) => self.set_gain(*skill, value),
        }
        Ok(Outcome::new(format!("{name}: {value}")))
    }
}

impl Task {
    pub(super) fn name(self) -> String {
        match self {
            Self::Needs(level) => level.name().to_owned(),
            Self::Opposed(value) => format!("Opposed by {value}"),
        }
    }
}
