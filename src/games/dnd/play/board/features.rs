//! A feature as a row, with its numbers filled in.

use crate::games::dnd::play::{Adventurer, Move, switches::Switch};
use crate::{
    games::dnd::{
        character::derive::{Attack, AttackSource, features::Uses},
        rules::{
            ActionCost, Rules,
            feature::{FeatureId, Gain, Play, Unit},
        },
    },
    play::{Button, Row},
    sheet::list,
};

impl Adventurer<'_> {
    /// What it takes from a turn. One that costs nothing to switch on takes no action for that.
    pub(super) fn cost_of(&self, feature: usize) -> Option<ActionCost> {
        let description = self.sheet.feature(feature);
        let is_a_stance =
            self.is_a_switch(feature) && description.uses.is_none() && self.cost(feature).is_none();
        description.costs.first().copied().filter(|_| !is_a_stance)
    }

    /// The attack that is a use of the feature, as with a spell of the user's own.
    pub(super) fn own_attack(&self, feature: usize) -> Option<&Attack<'_>> {
        self.attacks.iter().find(|attack| {
            attack.feature == Some(feature)
                && matches!(attack.source, AttackSource::Feature(_))
                && self.sheet.features[feature].own.is_some()
        })
    }

    /// Whether it belongs with the attacks, the riders or the rests.
    pub(super) fn is_shown_elsewhere(&self, feature: usize) -> bool {
        let only_attacks = self.own_attack(feature).is_some() && self.gain(feature, 0).is_none();
        only_attacks
            || self.plays(feature).any(|play| match play {
                Play::OnHit(..) => !self.is_a_switch(feature),
                play => matches!(play, Play::AtRest),
            })
    }

    /// Such as "2 left", or "costs 1 from Ki, 5 left".
    pub(super) fn left_for(&self, feature: usize) -> Option<String> {
        let slot = self.plays(feature).find_map(|play| match play {
            Play::SpendsSlot(level) => Some(format!("takes a slot of level {level} or higher")),
            _ => None,
        });
        let Some((counter, amount)) = self.cost(feature).filter(|_| slot.is_none()) else {
            return slot;
        };
        let left = self.state.spent.left(counter);
        Some(if counter.id == self.sheet.features[feature].id.as_str() {
            format!("{left} left")
        } else {
            format!("costs {amount} from {}, {left} left", counter.name)
        })
    }

    pub(super) fn feature_row(&self, feature: usize) -> Row {
        let numbers = match self.gain(feature, 1) {
            Some((Gain::OwnHealing, roll)) => format!("regain {roll}"),
            Some((Gain::Healing, roll)) => format!("heal {roll}"),
            Some((Gain::TemporaryHitPoints, roll)) => format!("{roll} temporary hit points"),
            Some((Gain::Damage, roll)) => format!("deal {roll}"),
            Some((Gain::LessDamage, roll)) => format!("take {roll} less"),
            Some((Gain::Bonus, roll)) => roll.to_string(),
            None => String::new(),
        };
        let is_wild_shape = self.wild_shape() == Some(feature);
        let figures = (numbers.is_empty() || is_wild_shape).then(|| self.sheet.figures(feature));
        let detail = figures.into_iter().chain([numbers]).chain(self.left_for(feature));
        let row = Row::new(self.sheet.features[feature].name, self.sheet.summary_of(feature))
            .detailed(list(detail.filter(|words| !words.is_empty())));

        let switch = Switch::Feature(feature);
        if self.is_a_switch(feature) && self.is_on(switch) {
            row.with([Button::new("End", Move::Switch(switch, false))])
        } else if is_wild_shape && self.rules == Rules::Of2014 {
            let shape = Button::new("Take its shape", Move::TakeForm { feature, hit_points: 0 });
            let shape = shape.enabled_if(!self.ways_to_use(feature).is_empty());
            Row { field: Some("The beast’s hit points"), ..row.with([shape]) }
        } else if let Some(Uses::Pool(_, Unit::HitPoints)) = self.sheet.feature(feature).uses {
            let heal =
                |label, is_own| Button::new(label, Move::HealFrom { feature, amount: 0, is_own });
            Row {
                field: Some("Points"),
                ..row.with([heal("On another", false), heal("On myself", true)])
            }
        } else if self.plays(feature).any(|play| matches!(play, Play::TradesSlots)) {
            row.with([Button::new("Trade…", Move::OfferTrades(feature))])
        } else if self.can_be_used(feature) {
            let label = match self.is_a_switch(feature) {
                true => "Start",
                false if self.sheet.features[feature].is_own_spell() => "Cast",
                false => "Use",
            };
            row.with(self.feature_buttons(feature, label))
        } else {
            row
        }
    }

    /// Whether it rolls, heals or switches something on.
    pub(super) fn is_for_a_fight(&self, feature: usize) -> bool {
        matches!(self.sheet.feature(feature).uses, Some(Uses::Pool(..)))
            || self
                .plays(feature)
                .any(|play| matches!(play, Play::Gives(..) | Play::Strikes(_) | Play::While(_)))
    }

    /// False for one that only describes, and for a counter that other things draw on.
    fn can_be_used(&self, feature: usize) -> bool {
        let does_something = self.plays(feature).any(|play| {
            matches!(
                play,
                Play::Gives(..)
                    | Play::Strikes(_)
                    | Play::While(_)
                    | Play::Restores(_)
                    | Play::SpendsSlot(_)
            )
        });
        let is_fuel = || {
            let id = &self.sheet.features[feature].id;
            let is_drawn_on = self.all_plays().any(
                |(_, play)| matches!(play, Play::Spends(name, _) if FeatureId::of(name) == *id),
            );
            is_drawn_on && self.cost_of(feature).is_none() || self.pays_for_spells(feature)
        };
        let endures = self.plays(feature).any(|play| matches!(play, Play::Endures));
        does_something || self.cost(feature).is_some() && !endures && !is_fuel()
    }
}
