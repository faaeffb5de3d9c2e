//! Damage, healing and dying.

use super::{
    Adventurer, Move,
    d20::Test,
    moves::Number,
    state::{DeathSaves, Fate, Form},
};
use crate::{
    base::{
        dice::d,
        input::{Error, Result},
    },
    games::dnd::rules::{conditions::Exhaustion, feature::Change},
    play::{Button, Expression, Mood, Outcome, Points, Roller},
};

/// Damage as it arrives, after any adjustment but resistance and vulnerability.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Blow {
    pub amount: i32,
    pub is_resisted: bool,
    pub is_vulnerable: bool,
    pub is_critical: bool,
}

impl Adventurer<'_> {
    pub fn is_dead(&self) -> bool {
        self.state.fate == Fate::Dead || self.state.exhaustion.get() == *Exhaustion::RANGE.end()
    }

    pub fn hit_points(&self) -> i32 {
        let is_down = self.is_dead() || self.state.is_down;
        if is_down { 0 } else { (self.maximum - self.state.damage.get()).max(0) }
    }

    /// Any hit points at all end dying, and even death.
    pub fn set_hit_points(&mut self, hit_points: i32) {
        self.state.damage = Points::clamped(self.maximum - hit_points.max(0));
        self.state.is_down = hit_points <= 0;
        if hit_points > 0 {
            self.state.fate = Fate::default();
        }
    }

    pub fn standing(&self) -> String {
        match self.state.form {
            Some(form) => format!("The beast has {} of {}.", form.hit_points(), form.maximum),
            None => format!("{} of {} hit points.", self.hit_points(), self.maximum),
        }
    }

    pub fn take_damage(&mut self, blow: Blow) -> Outcome {
        let resists_all = self.cause(|change| matches!(change, Change::ResistsAll)).is_some();
        let is_halved = blow.is_resisted || resists_all;
        let taken = blow.amount / (1 + i32::from(is_halved)) * (1 + i32::from(blow.is_vulnerable));
        let mut outcome = Outcome::new(format!("Took {taken} damage"));
        if taken != blow.amount {
            outcome = outcome.saying(format!("It was {} at first.", blow.amount));
        }

        let absorbed = taken.min(self.state.temporary.get());
        self.state.temporary = Points::clamped(self.state.temporary.get() - absorbed);
        if absorbed > 0 {
            outcome = outcome.saying(format!("Temporary hit points took {absorbed}."));
        }
        let mut left = taken - absorbed;
        if let Some(form) = self.state.form {
            let damage = Points::clamped(form.damage.get() + left);
            self.state.form = Some(Form { damage, ..form });
            if left >= form.hit_points() {
                outcome = outcome.saying(self.leave_form());
            }
            left = (left - form.hit_points()).max(0);
        }

        let before = self.hit_points();
        let is_overwhelming = left - before >= self.maximum;
        self.set_hit_points(before - left);
        match (before, self.hit_points()) {
            (_, 1..) => self.call_for_concentration(taken, outcome.saying(self.standing())),
            (_, _) if taken == 0 || self.is_dead() => outcome,
            _ if is_overwhelming => {
                self.state.fate = Fate::Dead;
                outcome.saying("That is enough to kill outright. You are dead.").in_mood(Mood::Bad)
            }
            (1.., _) => {
                self.state.fate = Fate::default();
                self.note_the_brink(taken);
                let outcome = outcome.saying("You drop to 0 hit points, and fall unconscious.");
                outcome.in_mood(Mood::Bad).offering(self.ways_to_endure())
            }
            _ => self.count_death_saves(0, 1 + i32::from(blow.is_critical), outcome),
        }
    }

    /// Refuses what takes an action from one who can take none.
    pub fn check_able(&self) -> Result<()> {
        match self.cause(|change| matches!(change, Change::Incapacitated)) {
            Some(_) if self.is_dead() => Err(Error::new("The dead take no actions.")),
            Some(cause) => Err(Error::new(format!("You can take no action: {cause}."))),
            None => Ok(()),
        }
    }

    /// Refuses healing that would be wasted.
    pub fn check_hurt(&self) -> Result<()> {
        let is_whole = match self.state.form {
            Some(form) => form.damage.get() == 0,
            None => self.hit_points() == self.maximum,
        };
        if is_whole { Err(Error::new("You have all your hit points.")) } else { Ok(()) }
    }

    /// Heals, and says how the character stands.
    pub fn regain(&mut self, amount: i32) -> Result<String> {
        if self.is_dead() {
            return Err(Error::new("Healing does not raise the dead."));
        }
        let before = self.hit_points();
        match &mut self.state.form {
            Some(form) => form.damage = Points::clamped(form.damage.get() - amount.max(0)),
            None => self.set_hit_points(before + amount.max(0)),
        }
        let waking = if before == 0 && self.hit_points() > 0 { "You wake. " } else { "" };
        Ok(format!("{waking}{}", self.standing()))
    }

    /// Temporary hit points never add up. The higher stay, and the player is offered the lower.
    pub fn gain_temporary(&mut self, amount: i32, outcome: Outcome) -> Outcome {
        let (earlier, amount) = (self.state.temporary.get(), amount.max(0));
        let (kept, other) = (earlier.max(amount), earlier.min(amount));
        self.state.temporary = Points::clamped(kept);
        let outcome = outcome.saying(format!("You have {kept} temporary hit points."));
        if other == 0 || other == kept {
            return outcome;
        }
        let instead = Move::Set(Number::Temporary, other);
        let instead = Button::new(format!("Have {other} instead"), instead);
        outcome.saying("They never add up.").offering([instead])
    }

    pub fn death_save(&mut self, roller: &mut Roller) -> Result<Outcome> {
        if self.hit_points() > 0 || self.is_dead() || self.state.fate == Fate::Stable {
            return Err(Error::new("Only the dying make death saves."));
        }
        let roll = self.roll_test(Test::Death, &self.modifier(Test::Death), roller);
        let (natural, total) = (roll.natural(), roll.total());
        let rallies = self
            .cause(|change| matches!(change, Change::RalliesFrom(from) if natural >= from.into()));
        let outcome = Outcome::rolled(Test::Death.name(), roll);
        Ok(match (natural, total) {
            _ if natural == 20 || rallies.is_some() => {
                outcome.saying(self.regain(1)?).in_mood(Mood::Good)
            }
            (1, _) => self.count_death_saves(0, 2, outcome.saying("A 1 counts twice.")),
            (_, 10..) => self.count_death_saves(1, 0, outcome),
            _ => self.count_death_saves(0, 1, outcome),
        })
    }

    /// The successes and the failures so far. One who is stable starts anew.
    pub fn death_saves(&self) -> (i32, i32) {
        match self.state.fate {
            Fate::Dying { successes, failures } => (successes.get(), failures.get()),
            Fate::Stable | Fate::Dead => (0, 0),
        }
    }

    pub fn count_death_saves(&mut self, made: i32, failed: i32, outcome: Outcome) -> Outcome {
        let (successes, failures) = self.death_saves();
        let (successes, failures) = (successes + made, failures + failed);
        let (fate, line) = match (DeathSaves::try_from(successes), DeathSaves::try_from(failures)) {
            (_, Err(_)) => (Fate::Dead, "Three failures. You are dead.".to_owned()),
            (Err(_), _) => (Fate::Stable, "Three successes. You are stable.".to_owned()),
            (Ok(successes), Ok(failures)) => (
                Fate::Dying { successes, failures },
                format!("Death saves: {successes} made, {failures} failed."),
            ),
        };
        self.state.fate = fate;
        outcome.saying(line).in_mood(if failed > 0 { Mood::Bad } else { Mood::Good })
    }

    pub fn stabilise(&mut self) -> Outcome {
        if self.hit_points() == 0 && !self.is_dead() {
            self.state.fate = Fate::Stable;
        }
        Outcome::new("Stabilised")
    }

    pub fn come_round(&mut self, roller: &mut Roller) -> Result<Outcome> {
        let hours = roller.roll(&Expression::of(d(1, 4), "hours"));
        Ok(Outcome::rolled("Hours until you wake", hours).saying(self.regain(1)?))
    }

    pub fn revive(&mut self) -> Outcome {
        self.state.exhaustion = self.state.exhaustion.min(Exhaustion::clamped(5));
        self.set_hit_points(1);
        Outcome::new("Back from the dead").saying(self.standing())
    }
}
