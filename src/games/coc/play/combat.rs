//! Weapons: ammunition, malfunctions and damage.

use super::{
    Investigator, Move,
    percentile::Level,
    rolls::{Attempt, Test},
};
use crate::{
    base::{
        catalogue::slug,
        counter::{Counter, Recharge},
        dice::Formula,
        input::{Error, Result},
    },
    games::coc::weapons::{Damage, Weapon},
    play::{Button, Expression, Outcome, Resource, Roll, Roller},
};

/// A roll of damage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Harm {
    pub weapon: usize,
    /// Which of a shotgun's ranges, from 0.
    pub range: usize,
    pub is_extreme: bool,
}

impl Weapon {
    pub(super) fn id(&self) -> String {
        slug(self.name)
    }

    /// `None` unless it is loaded.
    pub(super) fn shots(&self) -> Option<Resource> {
        let counter = Counter { max: self.capacity?.into(), recharge: Recharge::Long };
        Some(Resource { id: self.id(), name: format!("Shots in the {}", self.name), counter })
    }
}

impl Investigator {
    pub fn weapon(&self, position: usize) -> Result<&'static Weapon> {
        self.choices.weapons().nth(position).ok_or_else(|| Error::new("That weapon is gone."))
    }

    /// Spends a shot, and says how many are left.
    pub fn fire(&mut self, position: usize) -> Result<String> {
        let weapon = self.weapon(position)?;
        if self.state.jammed.contains(&weapon.id()) {
            return Err(Error::new(format!(
                "The {} is out of order. Clear it first.",
                weapon.name
            )));
        }
        let Some(shots) = weapon.shots() else { return Ok(String::new()) };
        self.state.spent.spend(&shots, 1).map_err(|_| Error::new("It is empty. Reload first."))?;
        Ok(format!("Shots left: {}.", self.state.spent.left(&shots)))
    }

    pub fn reload(&mut self, position: usize) -> Result<Outcome> {
        let weapon = self.weapon(position)?;
        weapon.shots().iter().for_each(|shots| self.state.spent.set(shots, shots.counter.max));
        Ok(Outcome::new(format!("{} reloaded", weapon.name)))
    }

    pub fn clear_jam(&mut self, position: usize) -> Result<Outcome> {
        let weapon = self.weapon(position)?;
        self.state.jammed.remove(&weapon.id());
        Ok(Outcome::new(format!("{} cleared", weapon.name)))
    }

    /// Says so if the roll has put its weapon out of order.
    pub fn check_for_jam(&mut self, attempt: &Attempt) -> Option<&'static str> {
        let Test::Weapon(position) = attempt.test else { return None };
        let weapon = self.weapon(position).ok()?;
        (attempt.roll.total() >= weapon.malfunction?.into()).then(|| {
            self.state.jammed.insert(weapon.id());
            "A malfunction. It does not fire until it is cleared."
        })
    }

    /// The weapon's own damage at each of its ranges, and the damage bonus with its divisor.
    fn damage_of(&self, weapon: &Weapon) -> (Vec<Formula>, Option<i32>) {
        match weapon.damage(&self.sheet.damage_bonus) {
            Damage::ByRange(ranges) => (ranges.into(), None),
            Damage::WithHalfBonus { own, .. } => (vec![own], Some(2)),
            Damage::Plain(all) => {
                (vec![weapon.base_damage()], (all != weapon.base_damage()).then_some(1))
            }
        }
    }

    /// One for each range.
    pub fn damage_buttons(&self, position: usize, is_extreme: bool) -> Vec<Button> {
        let Ok(weapon) = self.weapon(position) else { return Vec::new() };
        let (ranges, _) = self.damage_of(weapon);
        let button = |(range, formula): (usize, &Formula)| {
            let label = match (is_extreme, ranges.len()) {
                (true, 1) => "Extreme damage".to_owned(),
                (true, _) => format!("Extreme {formula:#}"),
                (false, 1) => {
                    format!("{} damage", weapon.damage(&self.sheet.damage_bonus).phrase())
                }
                (false, _) => format!("{formula:#} {}", ["near", "farther", "far"][range]),
            };
            Button::new(label, Move::Harm(Harm { weapon: position, range, is_extreme }))
        };
        ranges.iter().enumerate().map(button).collect()
    }

    /// After an extreme success the plain damage is there too, for one who is fighting back.
    pub fn damage_offers(&self, attempt: &Attempt) -> Vec<Button> {
        let Test::Weapon(position) = attempt.test else { return Vec::new() };
        let mut offers = self.damage_buttons(position, false);
        if self.level(attempt) >= Level::Extreme {
            let is_shot = self.weapon(position).is_ok_and(|weapon| weapon.capacity.is_some());
            offers.retain(|_| !is_shot);
            offers
                .iter_mut()
                .for_each(|offer| offer.label = format!("Fighting back: {}", offer.label));
            offers.splice(..0, self.damage_buttons(position, true));
        }
        offers
    }

    pub fn harm(
        &self,
        Harm { weapon, range, is_extreme }: Harm,
        roller: &mut Roller,
    ) -> Result<Outcome> {
        let weapon = self.weapon(weapon)?;
        let (ranges, divisor) = self.damage_of(weapon);
        let of = |formula, label| Expression::default().plus_formula(formula, label);
        let own = of(ranges.get(range).ok_or_else(|| Error::new("It has no such range."))?, "");
        let bonus = divisor.map(|divisor| (of(&self.sheet.damage_bonus, "damage bonus"), divisor));
        let roll = if is_extreme {
            let most = bonus.map_or(0, |(bonus, divisor)| bonus.maximum() / divisor);
            let roll = Roll::default().plus("at most", own.maximum()).plus("damage bonus", most);
            if weapon.can_impale() { roll.then(roller.roll(&own)) } else { roll }
        } else {
            bonus.into_iter().fold(roller.roll(&own), |roll, (bonus, divisor)| {
                let bonus = roller.roll(&bonus);
                let lost = bonus.total() / divisor - bonus.total();
                roll.then(bonus).plus("as it counts half", lost)
            })
        };
        let kind = if is_extreme { "extreme damage" } else { "damage" };
        Ok(Outcome::rolled(format!("{} {kind}", weapon.name), roll.at_least(0)))
    }
}
