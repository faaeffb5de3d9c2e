//! Damage, dying and healing.

use super::{
    Investigator, Move,
    percentile::Level,
    state::{Due, Insanity, Life},
};
use crate::{
    base::{
        dice::d,
        input::{Error, Result},
    },
    games::coc::Characteristic::Con,
    play::{Button, Expression, Mood, Outcome, Roller},
};

impl Investigator {
    fn standing(&self) -> String {
        format!("{} of {} hit points.", self.hit_points(), self.sheet.hit_points)
    }

    fn check_alive(&self) -> Result<()> {
        if self.state.life == Life::Dead {
            Err(Error::new("The dead do not heal."))
        } else {
            Ok(())
        }
    }

    pub fn is_dying(&self) -> bool {
        matches!(self.state.life, Life::Dying | Life::Stabilised)
    }

    /// At 0 hit points, a major wound is fatal unless it is treated.
    pub fn follow_wounds(&mut self) {
        let is_down = self.state.damage.get() >= self.sheet.hit_points;
        self.state.life = match self.state.life {
            Life::Alive | Life::Unconscious if is_down && self.state.has_major_wound => Life::Dying,
            Life::Dying | Life::Stabilised if !(is_down && self.state.has_major_wound) => {
                Life::Alive
            }
            life => life,
        };
        if is_down || self.state.life != Life::Alive {
            self.state.due.remove(&Due::StayConscious);
        }
    }

    pub fn take_damage(&mut self, amount: i32) -> Outcome {
        let (outcome, maximum) =
            (Outcome::new(format!("Took {amount} damage")), self.sheet.hit_points);
        if amount == 0 || self.state.life == Life::Dead {
            return outcome;
        }
        self.set_hit_points(self.hit_points() - amount);
        let is_major = 2 * amount >= maximum;
        if is_major {
            self.state.has_major_wound = true;
            self.state.due.insert(Due::StayConscious);
        }
        match self.state.life {
            _ if amount > maximum => self.state.life = Life::Dead,
            Life::Stabilised => self.state.life = Life::Dying,
            _ => {}
        }
        self.follow_wounds();
        let outcome = outcome.saying(self.standing());
        let line = match (self.state.life, self.hit_points()) {
            (Life::Dead, _) => "You are dead.",
            (Life::Dying, _) => "You are dying.",
            (_, 0) => "You fall unconscious.",
            _ if is_major => "A major wound. You fall.",
            _ => return outcome,
        };
        let due = self.state.due.get(&Due::StayConscious).map(|&due| self.offers_for(due));
        outcome.saying(line).in_mood(Mood::Bad).offering(due.unwrap_or_default())
    }

    pub fn stay_conscious(&mut self, roller: &mut Roller) -> Outcome {
        self.state.due.remove(&Due::StayConscious);
        let (level, outcome) = self.must_roll(Con, roller);
        if level.is_success() {
            return outcome.saying("You stay conscious.");
        }
        if self.state.life == Life::Alive {
            self.state.life = Life::Unconscious;
        }
        outcome.saying("You pass out.")
    }

    /// The roll of each round while dying, and of each hour once stabilised.
    pub fn hold_on(&mut self, roller: &mut Roller) -> Result<Outcome> {
        let (level, outcome) = self.must_roll(Con, roller);
        let (life, line) = match self.state.life {
            life @ (Life::Dying | Life::Stabilised) if level.is_success() => (life, "You hold on."),
            Life::Dying => (Life::Dead, "You are dead."),
            Life::Stabilised => (Life::Dying, "You are dying again."),
            _ => return Err(Error::new("You are not dying.")),
        };
        self.state.life = life;
        Ok(outcome.saying(line))
    }

    pub fn heal(&mut self, amount: i32, outcome: Outcome) -> Result<Outcome> {
        self.check_alive()?;
        if amount == 0 {
            return Ok(outcome.saying(self.standing()));
        }
        self.state.life = Life::Alive;
        self.set_hit_points(self.hit_points() + amount);
        let closes = self.state.has_major_wound && 2 * self.hit_points() >= self.sheet.hit_points;
        self.state.has_major_wound &= !closes;
        Ok(outcome.saying(self.standing()).saying(if closes {
            "The major wound has healed."
        } else {
            ""
        }))
    }

    /// First Aid and Medicine each have a rule of their own for the dying.
    pub fn ask_what_heals(&self, amount: i32) -> Outcome {
        Outcome::new("What heals you?").offering([
            match self.state.life {
                Life::Dying => Button::new("Given First Aid", Move::FirstAid),
                _ => Button::new("Given Medicine", Move::Medicine),
            },
            Button::new(format!("Something else, for {amount}"), Move::Cure(amount)),
        ])
    }

    pub fn first_aid(&mut self) -> Result<Outcome> {
        let outcome = Outcome::new("First Aid");
        if !self.is_dying() {
            return self.heal(1, outcome);
        }
        self.state.life = Life::Stabilised;
        Ok(outcome.saying("You are stabilised, with 1 temporary hit point. You need Medicine."))
    }

    pub fn medicine(&mut self, roller: &mut Roller) -> Result<Outcome> {
        if self.state.life == Life::Dying {
            return Err(Error::new("The dying need First Aid before Medicine."));
        }
        // The point from First Aid becomes a lasting one.
        self.set_hit_points(self.hit_points());
        let roll = roller.roll(&Expression::of(d(1, 3), ""));
        self.heal(roll.total(), Outcome::rolled("Medicine", roll))
    }

    pub fn new_day(&mut self) -> Result<Outcome> {
        let mut outcome =
            Outcome::new("A new day").saying("The day’s Sanity loss starts again at 0.");
        self.state.today = None;
        self.state.is_in_a_bout = false;
        if self.state.insanity == Insanity::Temporary {
            self.state.insanity = Insanity::None;
            outcome = outcome.saying("The temporary insanity has passed.");
        }
        let magic = self.magic_points();
        let regained = self.state.spent.regain(&magic, magic.counter.max);
        let outcome = outcome.saying(regained.map(|line| format!("{line}.")).unwrap_or_default());
        let is_mending = self.hit_points() < self.sheet.hit_points
            && !self.state.has_major_wound
            && self.state.life != Life::Dead;
        if is_mending { self.heal(1, outcome) } else { Ok(outcome) }
    }

    pub fn week_of_rest(&mut self, roller: &mut Roller) -> Result<Outcome> {
        if !self.state.has_major_wound || self.is_dying() {
            return Err(Error::new("That is for a major wound, once you are out of danger."));
        }
        let (level, outcome) = self.must_roll(Con, roller);
        let count = match level {
            Level::Fumble | Level::Failure => {
                return self.heal(0, outcome.saying("No better this week."));
            }
            Level::Regular | Level::Hard => 1,
            Level::Extreme | Level::Critical => 2,
        };
        let healing = roller.roll(&Expression::of(d(count, 3), ""));
        let outcome =
            self.heal(healing.total(), outcome.saying(format!("You regain {healing}.")))?;
        let closes = level >= Level::Extreme && std::mem::take(&mut self.state.has_major_wound);
        Ok(outcome.saying(if closes { "The major wound has healed." } else { "" }))
    }
}
