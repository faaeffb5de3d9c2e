//! Staying up in place of dropping to 0 hit points: Relentless Endurance and Relentless Rage.

use super::{
    Adventurer, Move,
    adventurer::Origin,
    d20::Test,
    payment::Payment,
    state::{Brink, State},
};
use crate::{
    base::input::{Bounded, Error, Result},
    games::dnd::rules::{
        Ability,
        feature::{FeatureId, Play, Term},
    },
    play::{Button, Mood, Outcome, Points, Roller},
};

impl Adventurer<'_> {
    pub fn note_the_brink(&mut self, taken: i32) {
        let State { features_on, spells_on, casting, .. } = self.state.clone();
        let taken = Points::clamped(taken);
        self.state.brink =
            Some(Brink { features_on, spells_on, casting, taken, has_tried_to_rage_on: false });
    }

    fn relentless_dc(&self) -> i32 {
        10 + 5 * self.state.relentless_tries.get()
    }

    pub fn ways_to_endure(&self) -> Vec<Button> {
        let Some(brink) = &self.state.brink else { return Vec::new() };
        let can_rage_on = brink.features_on.contains(FeatureId::of("Rage").as_str())
            && !brink.has_tried_to_rage_on;
        let button = |(feature, play): (usize, Play)| {
            let name = self.sheet.features[feature].name;
            let label = match play {
                Play::Endures if !self.ways_to_use(feature).is_empty() => name.to_owned(),
                Play::RagesOn(_) if can_rage_on => format!("{name}, DC {}", self.relentless_dc()),
                _ => return None,
            };
            Some(Button::new(label, Move::Endure(feature)))
        };
        self.all_plays().filter_map(button).collect()
    }

    pub fn endure(&mut self, feature: usize, roller: &mut Roller) -> Result<Outcome> {
        let brink = self.state.brink.take();
        let brink =
            brink.ok_or_else(|| Error::new("That is for when you drop to 0 hit points."))?;
        let rages_on = self
            .plays(feature)
            .find_map(|play| if let Play::RagesOn(amount) = play { Some(amount) } else { None });
        let origin = Origin::Feature(feature, 0);
        let hit_points = match rages_on {
            Some(amount) => self.amount(amount, origin),
            None => 1 + self.expression(&[Term::Listed], origin, "").maximum(),
        };
        let mut outcome = Outcome::new(self.sheet.features[feature].name);
        // The save is made on the character's feet, with all that was going on.
        let fallen = self.state.clone();
        let Brink { features_on, spells_on, casting, taken, .. } = brink.clone();
        self.state = State { features_on, spells_on, casting, ..fallen.clone() };
        self.set_hit_points(hit_points);
        self.follow_state();
        if rages_on.is_none() {
            outcome = outcome.saying(self.pay(Payment::Use(feature))?);
        } else {
            let (dc, save) = (self.relentless_dc(), Test::Save(Ability::Con));
            let relentless_tries = Bounded::clamped(fallen.relentless_tries.get() + 1);
            let roll = self.roll_test(save, &self.modifier(save), roller);
            let holds = roll.total() >= dc;
            outcome.roll = Some(roll);
            self.state.relentless_tries = relentless_tries;
            if !holds {
                let brink = Some(Brink { has_tried_to_rage_on: true, ..brink });
                self.state = State { brink, relentless_tries, ..fallen };
                self.follow_state();
                let outcome = outcome.saying(format!("That misses DC {dc}.")).in_mood(Mood::Bad);
                return Ok(outcome.offering(self.ways_to_endure()));
            }
        }
        let outcome = outcome.saying(format!("You stay up. {}", self.standing()));
        Ok(self.call_for_concentration(taken.get(), outcome.in_mood(Mood::Good)))
    }
}
