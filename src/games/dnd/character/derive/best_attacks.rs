//! Which attack to reach for first.

use super::{
    attacks::{Attack, AttackSource},
    features::Figure,
};
use crate::{
    base::dice::Formula,
    games::dnd::{
        character::derived::{ActiveEffect, Derived},
        rules::{
            feature::{Effect, Play},
            weapons::Property,
        },
    },
};

impl<'a> Derived<'a> {
    /// The attacks by the damage that an action with each deals on average, most first. A second
    /// weapon follows the first, since it is used only with that.
    pub fn best_attacks(&self) -> Vec<Attack<'a>> {
        let (mut rated, mut damage) = (Vec::new(), 0.0);
        for attack in self.attacks() {
            if !matches!(attack.source, AttackSource::SecondWeapon(_)) {
                damage = self.expected_damage(&attack);
            }
            rated.push((damage, attack));
        }
        rated.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        rated.into_iter().map(|(_, attack)| attack).collect()
    }

    /// Against a foe whose armour class and saves keep pace with the character's proficiency.
    fn expected_damage(&self, attack: &Attack) -> f32 {
        let (armor_class, save) = (11 + self.proficiency(), self.proficiency());
        let winning_faces = match attack.save {
            Some(_) => attack.roll.total() - save - 1,
            None => 21 + attack.roll.total() - armor_class,
        };
        let hits = self.swings(attack);
        let damage = f32::from(hits) * attack.damage().average() + self.sneak_attack(attack);
        // What takes a slot or a use is no attack for every turn.
        let is_paid_for =
            matches!(attack.source, AttackSource::Feature(place) if self.has_a_price(place));
        winning_faces.clamp(1, 19) as f32 / 20.0 * if is_paid_for { 0.0 } else { damage }
    }

    fn has_a_price(&self, place: usize) -> bool {
        let active = &self.effects[place];
        let is_a_price = |active: &ActiveEffect| {
            matches!(active.effect, Effect::Uses(..) | Effect::InPlay(Play::SpendsSlot(_)))
        };
        matches!(active.effect, Effect::Strike(own) if own.is_a_use)
            && self.effects_of(active.feature).any(is_a_price)
    }

    fn sneak_attack(&self, attack: &Attack) -> f32 {
        let suits =
            !attack.is_spell && (attack.has(Property::Finesse) || attack.is_ranged(self.rules));
        let position = self.features.iter().position(|held| held.id.as_str() == "sneak-attack");
        let figures = position.filter(|_| suits).map(|position| self.feature(position).figures);
        match figures.as_deref() {
            Some(&[Figure::Dice(dice), ..]) => Formula::from(dice).average(),
            _ => 0.0,
        }
    }
}
