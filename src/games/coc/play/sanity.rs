//! Sanity checks, and insanity.

use super::{
    Investigator, Move,
    moves::Mark,
    percentile::{self, Level, mood},
    state::{Day, Due, Insanity},
};
use crate::{
    base::{
        dice::d,
        input::{Error, Result, quoted},
    },
    games::coc::{Characteristic, Skill},
    play::{Button, Expression, Outcome, Points, Roller},
};

/// A loss of this much at once calls for an INT roll.
const SHOCK: i32 = 5;

/// What a sight costs on a success, and on a failure.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stakes {
    success: Expression,
    failure: Expression,
}

impl Stakes {
    /// Reads `1/1D6`, also with "SAN" before or after it.
    pub fn parse(text: &str) -> Result<Self> {
        let is_a_word = |letter: char| letter.is_whitespace() || "sanSAN".contains(letter);
        let is_a_loss =
            |half: &str| !half.trim().is_empty() && !half.trim().starts_with(['-', '−']);
        let halves = text.trim_matches(is_a_word).split_once(['/', '\\']);
        let Some((success, failure)) =
            halves.filter(|(one, other)| is_a_loss(one) && is_a_loss(other))
        else {
            let given = if text.trim().is_empty() {
                String::new()
            } else {
                format!(", not {}", quoted(text))
            };
            return Err(Error::new(format!(
                "Write the loss as the Keeper says it, such as 1/1D6{given}. A tap on Sanity has a loss with no roll."
            )));
        };
        Ok(Self { success: Expression::parse(success)?, failure: Expression::parse(failure)? })
    }
}

impl Day {
    /// The loss that brings indefinite insanity.
    pub(super) fn limit(self) -> i32 {
        (self.start.get() / 5).max(1)
    }
}

impl Investigator {
    pub fn today(&self) -> Day {
        self.state
            .today
            .unwrap_or(Day { start: Points::clamped(self.sanity()), lost: Points::default() })
    }

    /// It takes no bonus or penalty dice, and can be neither pushed nor bought.
    pub fn sanity_check(&mut self, stakes: &Stakes, roller: &mut Roller) -> Outcome {
        let (sanity, roll) = (self.sanity(), percentile::roll(0, roller));
        let level = Level::of(roll.total(), sanity, Level::Regular);
        let (loss, verdict) = match level {
            Level::Fumble => {
                (stakes.failure.maximum(), "Fumble: the most that it can cost.".to_owned())
            }
            _ => {
                let stake = if level.is_success() { &stakes.success } else { &stakes.failure };
                let loss = roller.roll(stake);
                let word = if level.is_success() { "Success" } else { "Failure" };
                let has_dice = loss.0.iter().any(|part| part.dice.is_some());
                (
                    loss.total(),
                    if has_dice { format!("{word}: {loss}.") } else { format!("{word}.") },
                )
            }
        };
        let outcome = Outcome::rolled(format!("Sanity {sanity}"), roll).saying(verdict);
        self.lose_sanity(loss.max(0), outcome.in_mood(mood(level.is_success())))
    }

    pub fn lose_sanity(&mut self, loss: i32, outcome: Outcome) -> Outcome {
        if self.state.is_in_a_bout {
            return outcome.saying("Nothing is lost during a bout of madness.");
        }
        if loss == 0 {
            return outcome.saying("Nothing is lost.");
        }
        let before = self.today();
        let today = Day { lost: Points::clamped(before.lost.get() + loss), ..before };
        self.state.today = Some(today);
        self.set_sanity(self.sanity() - loss);
        let outcome = outcome.saying(format!("You lose {loss}, and Sanity is {}.", self.sanity()));
        if self.sanity() == 0 {
            outcome.saying("Your mind is gone for good.")
        } else if today.lost.get() >= today.limit() && self.state.insanity != Insanity::Indefinite {
            let line = format!("That is {} today: indefinite insanity.", today.lost);
            self.go_insane(Insanity::Indefinite, outcome.saying(line))
        } else if self.state.insanity != Insanity::None {
            self.begin_bout(outcome)
        } else if loss >= SHOCK {
            self.state.due.insert(Due::Understand);
            outcome.saying("That is a shock.").offering(self.offers_for(Due::Understand))
        } else {
            outcome
        }
    }

    /// It is success that does the harm.
    pub fn understand(&mut self, roller: &mut Roller) -> Outcome {
        self.state.due.remove(&Due::Understand);
        let (level, outcome) = self.must_roll(Characteristic::Int, roller);
        let outcome = outcome.in_mood(mood(!level.is_success()));
        if !level.is_success() {
            return outcome.saying("Your mind shuts it out.");
        }
        let hours = roller.roll(&Expression::of(d(1, 10), "")).total();
        let line = format!("You understand too well. Hours of temporary insanity: {hours}.");
        self.go_insane(Insanity::Temporary, outcome.saying(line))
    }

    fn go_insane(&mut self, insanity: Insanity, outcome: Outcome) -> Outcome {
        if insanity > self.state.insanity {
            self.state.insanity = insanity;
        }
        self.state.due.remove(&Due::Understand);
        self.state.due.insert(Due::Cause);
        self.begin_bout(outcome).offering(self.offers_for(Due::Cause))
    }

    fn begin_bout(&mut self, outcome: Outcome) -> Outcome {
        self.state.is_in_a_bout = true;
        outcome.saying("A bout of madness begins.").offering([Self::bout_length()])
    }

    pub fn bout_length() -> Button {
        Button::new("1D10 rounds", Move::BoutLength)
    }

    pub fn end_of_bout() -> Button {
        Button::new("It is over", Move::Mark(Mark::Bout, false))
    }

    /// What an insanity that the Mythos caused adds to the skill.
    pub fn insight(&self) -> i32 {
        if self.state.has_seen_the_truth { 1 } else { 5 }
    }

    pub fn blame_the_mythos(&mut self) -> Outcome {
        let (gain, skill) = (self.insight(), Skill::CthulhuMythos);
        self.state.due.remove(&Due::Cause);
        self.state.has_seen_the_truth = true;
        self.set_gain(skill, self.choices.training.gained(skill) + gain);
        let line = format!(
            "It is now {}, and Sanity can be {} at most.",
            self.skill(skill),
            self.choices.most_sanity()
        );
        Outcome::new(format!("Cthulhu Mythos +{gain}")).saying(line)
    }
}
