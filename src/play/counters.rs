//! How much of each counter has been spent, and what a rest brings back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::{
    counter::{Counter, Recharge, Rest},
    input::{Bounded, Error, Result},
};

/// An amount of damage, of healing or of anything else that is counted in play.
pub(crate) type Points = Bounded<0, 9999>;

/// A counter that a character has.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Resource {
    /// What the play record calls it, which never changes.
    pub id: String,
    pub name: String,
    pub counter: Counter,
}

/// It holds what is spent and not what is left, so that a new level needs no repair.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spent(BTreeMap<String, Points>);

impl Spent {
    pub fn left(&self, resource: &Resource) -> i32 {
        let spent = self.0.get(&resource.id).map_or(0, |spent| spent.get());
        (resource.counter.max - spent).max(0)
    }

    pub fn is_full(&self, resource: &Resource) -> bool {
        self.left(resource) == resource.counter.max
    }

    /// Leaves so many, or as near as the counter allows.
    pub fn set(&mut self, resource: &Resource, left: i32) {
        match resource.counter.max - left.max(0) {
            ..=0 => self.0.remove(&resource.id),
            spent => self.0.insert(resource.id.clone(), Points::clamped(spent)),
        };
    }

    pub fn spend(&mut self, resource: &Resource, amount: i32) -> Result<()> {
        match self.left(resource) {
            left if left >= amount => self.set(resource, left - amount),
            0 => return Err(Error::new(format!("{}: none left.", resource.name))),
            left => return Err(Error::new(format!("{}: only {left} left.", resource.name))),
        }
        Ok(())
    }

    /// Gives back up to `amount`, and says what returned, such as "Rage +1".
    pub fn regain(&mut self, resource: &Resource, amount: i32) -> Option<String> {
        let before = self.left(resource);
        self.set(resource, before + amount);
        let regained = self.left(resource) - before;
        (regained > 0).then(|| format!("{} +{regained}", resource.name))
    }

    /// Says what returned to each counter that `rest` helped.
    pub fn rest(&mut self, resources: &[Resource], rest: Rest) -> Vec<String> {
        let returning = |resource: &Resource| match (rest, resource.counter.recharge) {
            (_, Recharge::Other) => 0,
            (Rest::Long, _) | (Rest::Short, Recharge::Short) => resource.counter.max,
            (Rest::Short, Recharge::OneShort) => 1,
            (Rest::Short, Recharge::Long) => 0,
        };
        resources.iter().filter_map(|resource| self.regain(resource, returning(resource))).collect()
    }
}
