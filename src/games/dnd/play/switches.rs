//! Conditions, spells and features that are switched on and off.

use super::{
    Adventurer,
    adventurer::{Active, Origin},
    state::{Cast, Form},
};
use crate::{
    base::catalogue::Listed,
    games::{
        Editing,
        dnd::{
            Choices,
            character::derived::Derived,
            content::spells::SpellEffect,
            rules::{
                conditions::Condition,
                feature::{Change, Effect, FeatureId, Play},
                spells::{Duration, Span, Spell},
            },
        },
    },
    play::{Outcome, Points},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Switch {
    Condition(Condition),
    Spell(Cast),
    /// The one at this position.
    Feature(usize),
}

impl<'a> Adventurer<'a> {
    pub fn switch_name(&self, switch: Switch) -> &'a str {
        match switch {
            Switch::Condition(condition) => condition.name(),
            Switch::Spell(cast) => cast.spell.name(),
            Switch::Feature(feature) => self.sheet.features[feature].name,
        }
    }

    pub fn is_a_switch(&self, feature: usize) -> bool {
        self.plays(feature).any(|play| matches!(play, Play::While(_)))
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Condition(condition) => self.state.conditions.contains(&condition),
            Switch::Spell(cast) => self.state.spells_on.iter().any(|on| on.spell == cast.spell),
            Switch::Feature(feature) => {
                self.state.features_on.contains(self.sheet.features[feature].id.as_str())
            }
        }
    }

    pub fn feature_switches(&self) -> impl Iterator<Item = Switch> {
        (0..self.sheet.features.len()).filter(|&own| self.is_a_switch(own)).map(Switch::Feature)
    }

    /// Whether it needs another feature that is not switched on.
    pub fn is_waiting(&self, feature: usize) -> bool {
        self.plays(feature).any(|play| {
            matches!(play, Play::During(name)
                if !self.state.features_on.contains(FeatureId::of(name).as_str()))
        })
    }

    /// Every spell that changes the numbers of whoever it is on, at its own level.
    pub fn spell_switches(&self) -> impl Iterator<Item = Switch> {
        let spells = Spell::all().filter(|&spell| !self.changes_of(spell).is_empty());
        spells.map(|spell| Switch::Spell(Cast::new(spell, 0)))
    }

    fn changes_of(&self, spell: Spell) -> &'static [Change] {
        match spell.effect(self.rules) {
            Some(SpellEffect::Helps(changes) | SpellEffect::Hinders(changes)) => changes,
            _ => &[],
        }
    }

    pub fn switches_on(&self) -> Vec<Switch> {
        let conditions = self.state.conditions.iter().copied().map(Switch::Condition);
        let spells = self.state.spells_on.iter().copied().map(Switch::Spell);
        let features = self.feature_switches().filter(|&switch| self.is_on(switch));
        conditions.chain(features).chain(spells).collect()
    }

    /// The changes of lasting features, and of all that is switched on.
    pub fn switched_on(&self) -> Vec<Active<'a>> {
        let mut all = Vec::new();
        let mut add = |name, changes: &[Change], origin| {
            all.extend(changes.iter().map(|&change| Active { name, change, origin }));
        };
        for (feature, play) in self.all_plays() {
            let changes = match play {
                Play::Always(changes) if !self.is_waiting(feature) => changes,
                Play::While(changes) if self.is_on(Switch::Feature(feature)) => changes,
                _ => continue,
            };
            add(self.sheet.features[feature].name, changes, Origin::Feature(feature, 0));
        }
        for &cast in &self.state.spells_on {
            add(cast.spell.name(), self.changes_of(cast.spell), Origin::Spell(cast));
        }
        for condition in &self.state.conditions {
            add(condition.name(), condition.changes(self.rules), Origin::Condition);
        }
        all
    }

    /// Says that it is on, and what that has ended.
    pub fn switch_on(&mut self, switch: Switch) -> String {
        self.switch_off(switch);
        let ended = self.settle();
        match switch {
            Switch::Condition(condition) => self.state.conditions.push(condition),
            Switch::Spell(cast) => self.state.spells_on.push(cast),
            Switch::Feature(feature) => {
                self.state.features_on.insert(self.sheet.features[feature].id.to_string());
            }
        }
        let maximum = self.maximum;
        let ended = [ended, self.settle()].concat();
        // What raises the maximum raises the hit points with it, unless the character is dead.
        let _ = self.regain(self.maximum - maximum);
        [vec![format!("{} is on.", self.switch_name(switch))], ended].concat().join(" ")
    }

    pub fn switch_off(&mut self, switch: Switch) {
        match switch {
            Switch::Condition(condition) => self.state.conditions.retain(|&on| on != condition),
            Switch::Spell(cast) => self.state.spells_on.retain(|on| on.spell != cast.spell),
            Switch::Feature(feature) => {
                self.state.features_on.remove(self.sheet.features[feature].id.as_str());
                self.state.form.take_if(|_| is_wild_shape(&self.sheet, feature));
            }
        }
    }

    pub fn switch(&mut self, switch: Switch, is_on: bool) -> Outcome {
        let name = self.switch_name(switch);
        if !is_on {
            self.switch_off(switch);
            return Outcome::new(format!("{name} is off"));
        }
        let meaning = match switch {
            Switch::Condition(_) => Choices::glossary().explain(name).concat(),
            Switch::Spell(cast) => cast.spell.summary(self.rules),
            Switch::Feature(feature) => self.sheet.summary_of(feature),
        };
        Outcome::new(name).saying(self.switch_on(switch)).saying(meaning)
    }

    /// Switches off whatever `has_run_out`, and says so.
    pub fn end(&mut self, has_run_out: impl Fn(&Self, Switch) -> bool) -> Vec<String> {
        let mut ending = self.switches_on();
        ending.retain(|&switch| has_run_out(self, switch));
        ending.iter().for_each(|&switch| self.switch_off(switch));
        ending.iter().map(|&switch| format!("{} ends.", self.switch_name(switch))).collect()
    }

    /// Play keeps no count of turns. An attack or a spell shows that a new one has begun, which
    /// ends a spell such as Shield.
    pub fn start_turn(&mut self) -> Vec<String> {
        self.end(|this, switch| {
            matches!(switch, Switch::Spell(cast)
                if cast.spell.details(this.rules).duration == Duration::Lasts(Span::Rounds(1)))
        })
    }

    pub fn end_what_cannot_last(&mut self) -> Vec<String> {
        self.forget_free_casts();
        let is_helpless = |change| matches!(change, Change::Incapacitated);
        let is_down =
            self.hit_points() == 0 || self.is_on(Switch::Condition(Condition::Unconscious));
        // In 2014, a rage or a beast's shape outlasts all but unconsciousness.
        let ends_features = self.rules.of([is_down, self.cause(is_helpless).is_some()]);
        let mut ended = self.end(|this, switch| matches!(switch, Switch::Feature(own) if ends_features || this.is_waiting(own)));
        let is_distracted = self.hit_points() == 0
            || self
                .cause(|change| is_helpless(change) || matches!(change, Change::NoConcentration))
                .is_some();
        if let Some(cast) = self.concentration().filter(|_| is_distracted) {
            ended.push(self.stop_casting(cast.spell));
        }
        ended
    }

    pub fn wild_shape(&self) -> Option<usize> {
        (0..self.sheet.features.len()).find(|&feature| is_wild_shape(&self.sheet, feature))
    }

    pub fn is_form(&self, active: &Active) -> bool {
        matches!(active.origin, Origin::Feature(feature, _) if is_wild_shape(&self.sheet, feature))
    }

    /// In 2014, the druid takes on a beast's hit points with its shape.
    pub fn take_form(&mut self, hit_points: i32) {
        let maximum = Points::clamped(hit_points.max(1));
        self.state.form = Some(Form { maximum, damage: Points::default() });
    }

    pub fn leave_form(&mut self) -> &'static str {
        self.wild_shape().into_iter().for_each(|own| self.switch_off(Switch::Feature(own)));
        self.state.form = None;
        "You are back in your own shape."
    }
}

fn is_wild_shape(sheet: &Derived, feature: usize) -> bool {
    sheet.effects_of(feature).any(|active| matches!(active.effect, Effect::Shapes(_)))
}
