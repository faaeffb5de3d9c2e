//! Paying for a spell or a feature: with a slot, a use, or nothing.

use super::{
    Adventurer, Move,
    adventurer::resource,
    riders::{Hit, Rider},
};
use crate::{
    base::{
        catalogue::Listed,
        counter::Recharge,
        input::{Error, Result},
    },
    games::dnd::{
        character::derived::Derived,
        rules::{
            feature::{FeatureId, Play},
            spells::{PactSlots, Spell},
        },
    },
    play::{Button, Outcome, Resource, Roller},
};

/// Something that may have a price.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Use {
    Spell(Spell),
    /// The one at this position.
    Feature(usize),
    Rider(Hit, Rider),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Payment {
    Nothing,
    Ritual,
    /// What the feature at this position costs.
    Use(usize),
    Slot(i32),
    PactSlot,
}

/// The slots of one level.
#[derive(Clone)]
pub(super) struct Slots {
    pub payment: Payment,
    pub level: i32,
    pub counter: Resource,
}

/// The lowest first. Of one level, pact slots come first, as they return sooner.
pub(super) fn slots_of(sheet: &Derived) -> Vec<Slots> {
    let (shared, pact) = sheet.slots();
    let shared = (1..).zip(shared).filter(|&(_, count)| count > 0).map(|(level, count)| {
        let (id, name) = (format!("slots-{level}"), format!("Level {level} slots"));
        Slots {
            payment: Payment::Slot(level),
            level,
            counter: resource(id, name, count, Recharge::Long),
        }
    });
    let mut slots = Vec::from_iter(shared);
    if let Some(PactSlots { count, level }) = pact {
        let name = format!("Pact slots of level {level}");
        let counter = resource("pact-slots".to_owned(), name, count, Recharge::Short);
        let place = slots.partition_point(|lower| lower.level < level);
        slots.insert(place, Slots { payment: Payment::PactSlot, level, counter });
    }
    slots
}

impl Adventurer<'_> {
    /// `None` for a payment that is no slot.
    pub fn slots_for(&self, payment: Payment) -> Option<&Slots> {
        self.slots.iter().find(|slots| slots.payment == payment)
    }

    /// 0 for a payment that is no slot.
    pub fn slot_level(&self, payment: Payment) -> i32 {
        self.slots_for(payment).map_or(0, |slots| slots.level)
    }

    /// The slots of at least `level` that are not all spent.
    pub fn slots_from(&self, level: i32) -> Vec<Payment> {
        let is_open =
            |slots: &&Slots| slots.level >= level && self.state.spent.left(&slots.counter) > 0;
        self.slots.iter().filter(is_open).map(|slots| slots.payment).collect()
    }

    /// Every counter but the hit dice.
    pub fn counters(&self) -> Vec<Resource> {
        let slots = self.slots.iter().map(|slots| &slots.counter);
        slots.chain(&self.resources).cloned().collect()
    }

    /// The counter that a feature draws on, and how much one use takes from it.
    pub fn cost(&self, feature: usize) -> Option<(&Resource, i32)> {
        let own = self.sheet.counter(feature).map(|_| (self.sheet.features[feature].id.clone(), 1));
        let (id, amount) = own.or_else(|| {
            self.plays(feature).find_map(|play| match play {
                Play::Spends(name, amount) => Some((FeatureId::of(name), amount.into())),
                _ => None,
            })
        })?;
        Some((self.resource_of(&id)?, amount))
    }

    pub fn ways_to_use(&self, feature: usize) -> Vec<Payment> {
        if self.is_waiting(feature) {
            return Vec::new();
        }
        let slots = self.plays(feature).find_map(|play| match play {
            Play::SpendsSlot(level) => Some(self.slots_from(level.into())),
            Play::SpendsPactSlot => Some(self.pact_slot()),
            _ => None,
        });
        slots.unwrap_or_else(|| match self.cost(feature) {
            Some((counter, amount)) if self.state.spent.left(counter) < amount => Vec::new(),
            Some(_) => vec![Payment::Use(feature)],
            None => vec![Payment::Nothing],
        })
    }

    pub fn pact_slot(&self) -> Vec<Payment> {
        self.slots_from(1).into_iter().filter(|&slot| slot == Payment::PactSlot).collect()
    }

    /// The ways to pay that are open now, the cheapest first.
    pub fn ways(&self, used: &Use) -> Vec<Payment> {
        match *used {
            Use::Spell(spell) | Use::Rider(_, Rider::Smite(spell)) => self.ways_to_cast(spell),
            Use::Feature(feature) => self.ways_to_use(feature),
            // A feature that is switched on has been paid for.
            Use::Rider(_, Rider::Feature(feature)) if !self.is_a_switch(feature) => {
                self.ways_to_use(feature)
            }
            Use::Rider(..) => vec![Payment::Nothing],
        }
    }

    fn counter_for(&self, payment: Payment) -> Option<(Resource, i32)> {
        match payment {
            Payment::Use(feature) => self.cost(feature).map(|(own, amount)| (own.clone(), amount)),
            _ => self.slots_for(payment).map(|slots| (slots.counter.clone(), 1)),
        }
    }

    /// Says what is left, if anything was spent.
    pub fn pay(&mut self, payment: Payment) -> Result<String> {
        let Some((counter, amount)) = self.counter_for(payment) else { return Ok(String::new()) };
        self.state.spent.spend(&counter, amount)?;
        Ok(format!("{}: {} left.", counter.name, self.state.spent.left(&counter)))
    }

    fn name_of(&self, used: &Use) -> &str {
        match *used {
            Use::Spell(spell) => spell.name(),
            Use::Feature(feature) => self.sheet.features[feature].name,
            Use::Rider(_, rider) => self.rider_name(rider),
        }
    }

    pub fn use_and_pay(
        &mut self,
        used: Use,
        payment: Payment,
        roller: &mut Roller,
    ) -> Result<Outcome> {
        if !self.ways(&used).contains(&payment) {
            return Err(Error::new(format!("There is nothing left for {}.", self.name_of(&used))));
        }
        match used {
            Use::Spell(spell) => self.cast(spell, payment, roller),
            Use::Feature(feature) => self.use_feature(feature, payment, roller),
            Use::Rider(hit, rider) => self.add_rider(hit, rider, payment, roller),
        }
    }

    /// A button for the cheapest way to pay, and one that leads to any others. `words` gives the
    /// first its label and its caption.
    pub fn buttons(&self, used: Use, words: impl Fn(Payment) -> (String, String)) -> Vec<Button> {
        let ways = self.ways(&used);
        let cheapest = ways.first().copied().unwrap_or(Payment::Nothing);
        let (label, caption) = words(cheapest);
        let first = Button::new(label, Move::Use(used.clone(), cheapest)).captioned(caption);
        let others = (ways.len() > 1).then(|| Button::new("Slot…", Move::ChoosePayment(used)));
        [first.enabled_if(!ways.is_empty())].into_iter().chain(others).collect()
    }

    /// For a feature, whose row says what it costs.
    pub fn feature_buttons(&self, feature: usize, label: &str) -> Vec<Button> {
        self.buttons(Use::Feature(feature), |_| (label.to_owned(), String::new()))
    }

    pub fn choose_payment(&self, used: &Use) -> Outcome {
        let offer = |payment| {
            let left = self.counter_for(payment).map(|(own, _)| self.state.spent.left(&own));
            let left = left.map(|left| format!(", {left} left")).unwrap_or_default();
            let label = match payment {
                Payment::Nothing => "No slot".to_owned(),
                Payment::Ritual => "Ritual, 10 minutes more".to_owned(),
                Payment::Use(feature) => format!("{}{left}", self.sheet.features[feature].name),
                Payment::Slot(level) => format!("Level {level}{left}"),
                Payment::PactSlot => format!("Pact slot, level {}{left}", self.slot_level(payment)),
            };
            Button::new(label, Move::Use(used.clone(), payment))
        };
        Outcome::new(self.name_of(used)).offering(self.ways(used).into_iter().map(offer))
    }
}
