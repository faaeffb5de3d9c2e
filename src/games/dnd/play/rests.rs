//! Short rests, long rests and hit dice.

use super::{
    Adventurer, Move,
    adventurer::Origin,
    payment::{Payment, Slots},
    state::{Cast, Inspiration},
    switches::Switch,
};
use crate::{
    base::{
        counter::Rest,
        dice::d,
        input::{Bounded, Error, Result},
    },
    games::dnd::rules::{
        Ability, Rules,
        conditions::Exhaustion,
        feature::{Amount, FeatureId, Play, Refill, Term},
        spells::{Duration, Span},
    },
    play::{Button, Expression, Outcome, Points, Resource, Roller},
    sheet::list,
};

/// A rest that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Resting {
    pub rest: Rest,
    /// The player knows that one like it has just ended.
    pub is_confirmed: bool,
    /// In 2014, exhaustion falls only with food and drink.
    pub is_fed: bool,
}

impl Resting {
    pub fn new(rest: Rest) -> Self {
        Self { rest, is_confirmed: false, is_fed: true }
    }
}

pub(super) fn rest_name(rest: Rest) -> &'static str {
    match rest {
        Rest::Short => "Short rest",
        Rest::Long => "Long rest",
    }
}

pub(super) fn regained(what: &[String]) -> String {
    if what.is_empty() { String::new() } else { format!("{}.", list(what)) }
}

fn hours(rest: Rest) -> i32 {
    match rest {
        Rest::Short => 1,
        Rest::Long => 8,
    }
}

impl Adventurer<'_> {
    pub fn rest(&mut self, resting: Resting) -> Result<Outcome> {
        let Resting { rest, is_confirmed, is_fed } = resting;
        let needs_hit_points = rest == Rest::Long || self.rules == Rules::Of2024;
        if self.is_dead() || needs_hit_points && self.hit_points() == 0 {
            return Err(Error::new("This rest needs at least 1 hit point to begin."));
        }
        let outcome = Outcome::new(rest_name(rest));
        if self.state.rested == Some(rest) && !is_confirmed {
            let gap = self.rules.of(["There is one in 24 hours.", "They are 16 hours apart."]);
            let again =
                Button::new("Rest again", Move::Rest(Resting { is_confirmed: true, ..resting }));
            let outcome = outcome.saying("You have only just had one.");
            return Ok(outcome.saying(if rest == Rest::Long { gap } else { "" }).offering([again]));
        }
        self.state.rested = Some(rest);
        self.state.relentless_tries = Default::default();

        let mut lines = self.let_time_pass(hours(rest));
        let mut back = if rest == Rest::Long { self.sleep(is_fed, &mut lines) } else { Vec::new() };
        back.extend(self.state.spent.rest(&self.counters(), rest));
        for (feature, play) in Vec::from_iter(self.all_plays()) {
            if let Play::AfterRest(after, refill) = play
                && after == rest
            {
                back.extend(self.refill(refill, feature));
            }
        }
        let back =
            if back.is_empty() { "Nothing was due back.".to_owned() } else { regained(&back) };
        let outcome = [back].into_iter().chain(lines).fold(outcome, Outcome::saying);
        Ok(outcome.offering(if rest == Rest::Short { self.while_resting() } else { Vec::new() }))
    }

    /// Ends whatever does not last beyond so many hours.
    fn let_time_pass(&mut self, hours: i32) -> Vec<String> {
        let rules = self.rules;
        let has_run_out = |cast: Cast| match cast.spell.details(rules).duration {
            Duration::Lasts(span) | Duration::UpTo(span) | Duration::Concentration(span) => {
                match span {
                    Span::Rounds(_) | Span::Minutes(_) => true,
                    Span::Hours(lasts) => i32::from(lasts) <= hours,
                    Span::Days(_) => false,
                }
            }
            _ => false,
        };
        let over =
            Vec::from_iter(self.state.casting.iter().copied().filter(|&own| has_run_out(own)));
        let mut ended = Vec::from_iter(over.into_iter().map(|cast| self.stop_casting(cast.spell)));
        ended.extend(self.end(|this, switch| match switch {
            Switch::Condition(_) => false,
            Switch::Spell(cast) => has_run_out(cast),
            // A beast's shape lasts an hour for every two of the druid's levels.
            Switch::Feature(feature) if this.wild_shape() == Some(feature) => {
                this.amount(Amount::PerLevel(1), Origin::Feature(feature, 0)) / 2 <= hours
            }
            Switch::Feature(_) => true,
        }));
        ended
    }

    /// What a long rest does besides refilling counters. It gives what came back.
    fn sleep(&mut self, is_fed: bool, lines: &mut Vec<String>) -> Vec<String> {
        let (before, mut back) = (self.hit_points(), Vec::new());
        if is_fed || self.rules == Rules::Of2024 {
            back.extend(self.refill(Refill::OneExhaustion, 0));
        }
        let is_drained =
            self.state.maximum_change.get() < 0 || self.state.lowered != [Bounded::default(); 6];
        if is_drained && self.rules == Rules::Of2024 {
            self.state.maximum_change = self.state.maximum_change.max(Bounded::default());
            self.state.lowered = Default::default();
            *self = Self::new(self.sheet.choices, self.state.clone());
            lines.push("What was lowered has returned.".to_owned());
        }
        if std::mem::take(&mut self.state.temporary).get() > 0 {
            lines.push("Temporary hit points end.".to_owned());
        }
        lines.extend(self.settle());
        self.state.damage = Points::default();
        if self.maximum > before {
            back.insert(0, format!("Hit points +{}", self.maximum - before));
        }

        let level = self.sheet.choices.level.get();
        let mut due = self.rules.of([(level / 2).max(1), level]);
        for (_, dice) in self.hit_dice() {
            let left = self.state.spent.left(&dice);
            back.extend(self.state.spent.regain(&dice, due));
            due -= self.state.spent.left(&dice) - left;
        }
        back
    }

    /// What else can be done in a short rest.
    fn while_resting(&self) -> Vec<Button> {
        let is_hurt = self.hit_points() < self.maximum;
        let dice = self.hit_die_buttons().into_iter().filter(|_| is_hurt);
        let features = self.all_plays().filter(|(_, play)| matches!(play, Play::AtRest));
        let features = features.flat_map(|(feature, _)| {
            self.feature_buttons(feature, self.sheet.features[feature].name)
        });
        dice.chain(features).filter(|button| button.is_enabled).collect()
    }

    pub fn hit_die_buttons(&self) -> Vec<Button> {
        let button = |(sides, dice): (u8, Resource)| {
            let left = self.state.spent.left(&dice);
            Button::new(format!("Spend a d{sides}"), Move::HitDie(sides))
                .captioned(format!("{left} left"))
                .enabled_if(left > 0)
        };
        self.hit_dice().into_iter().map(button).collect()
    }

    pub fn spend_hit_die(&mut self, sides: u8, roller: &mut Roller) -> Result<Outcome> {
        let dice = self.hit_dice().into_iter().find(|&(size, _)| size == sides);
        let (_, dice) = dice.ok_or_else(|| Error::new("You have no hit dice of that size."))?;
        self.check_hurt()?;
        self.state.spent.spend(&dice, 1)?;
        let healing =
            Expression::of(d(1, sides), "").plus("CON", self.sheet.modifier(Ability::Con));
        let roll = roller.roll(&healing).at_least(self.rules.of([0, 1]));
        let standing = self.regain(roll.total())?;
        Ok(Outcome::rolled("Hit die", roll).saying(standing).offering(self.while_resting()))
    }

    /// Says what came back.
    pub fn refill(&mut self, refill: Refill, feature: usize) -> Vec<String> {
        let number = |term| self.expression(&[term], Origin::Feature(feature, 0), "").maximum();
        let counter = |name| self.resource_of(&FeatureId::of(name)).cloned();
        let pact = self.slots_for(Payment::PactSlot).map(|slots| slots.counter.clone());
        let (counter, amount) = match refill {
            Refill::SlotLevels => return self.recover_slots(number(Term::Listed)),
            Refill::OneExhaustion => {
                let level = self.state.exhaustion.get();
                self.state.exhaustion = Exhaustion::clamped(level - 1);
                return Vec::from_iter((level > 0).then(|| "Exhaustion −1".to_owned()));
            }
            Refill::Inspiration => {
                let earlier = std::mem::replace(&mut self.state.inspiration, Inspiration::Held);
                return Vec::from_iter(
                    (earlier == Inspiration::None).then(|| "Inspiration".to_owned()),
                );
            }
            Refill::HalfThePactSlots => {
                let half = pact.as_ref().map(|slots| (slots.counter.max + 1) / 2);
                (pact, half)
            }
            Refill::PactSlots => (pact, None),
            Refill::Counter(name, term) => (counter(name), Some(number(term))),
            Refill::WholeCounter(name) => (counter(name), None),
        };
        let regain =
            |own: Resource| self.state.spent.regain(&own, amount.unwrap_or(own.counter.max));
        Vec::from_iter(counter.and_then(regain))
    }

    /// Takes the highest slots that fit, which is what most players would pick.
    fn recover_slots(&mut self, mut levels: i32) -> Vec<String> {
        let mut back = Vec::new();
        for Slots { payment, counter: slots, .. } in self.slots.iter().rev() {
            if let Payment::Slot(level @ ..=5) = *payment {
                let count = (slots.counter.max - self.state.spent.left(slots)).min(levels / level);
                back.extend(self.state.spent.regain(slots, count));
                levels -= count * level;
            }
        }
        back
    }
}
