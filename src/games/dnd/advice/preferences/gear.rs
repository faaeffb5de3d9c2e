//! How well a weapon or a suit of armour serves a character.

use super::{DECISIVE, LAST_RESORT, Preferences, when};
use crate::games::dnd::{
    character::{
        answers::{Answer, Topic},
        derived::Derived,
        resolver::go_together,
    },
    rules::{
        Ability::*,
        Class,
        armor::Armor,
        feature::{Effect, Taste},
        proficiencies::Training,
        weapons::{
            FINESSE, HEAVY, LIGHT, LOADING, MARTIAL, Mastery, RANGED, THROWN, TWO_HANDED,
            VERSATILE, Weapon,
        },
    },
};

impl Preferences {
    pub(super) fn weapon_score(&self, derived: &Derived, topic: Topic, weapon: Weapon) -> i32 {
        let is = |properties| weapon.is(properties, derived.rules);
        let main_is_ranged = matches!(derived.answer(Topic::Weapon), Answer::Weapon(weapon) if weapon.is(RANGED, derived.rules));
        let suits = match (topic, self.taste) {
            (Topic::Mastery, _) => {
                derived.picks.iter().any(|pick| pick.answer == Answer::Weapon(weapon))
            }
            (Topic::Backup, _) if main_is_ranged => !is(RANGED),
            (Topic::Backup, _) => is(THROWN) || is(RANGED) && !derived.has_shield(),
            (Topic::OffHand, _) if self.uses_nick => weapon == Weapon::Dagger,
            (Topic::OffHand, taste) => taste == Taste::TwoWeapons,
            (_, Taste::GreatWeapon) => is(TWO_HANDED | VERSATILE) && !is(RANGED),
            (_, Taste::TwoWeapons) => is(LIGHT) && !is(RANGED),
            (_, Taste::Fencing) => is(FINESSE) && !is(RANGED),
            (_, Taste::Bow) => is(RANGED),
            (_, Taste::Fists) => derived.is_monk_weapon(weapon) && (is(LIGHT) || !self.uses_nick),
            (_, Taste::SwordAndShield | Taste::Spells) => !is(TWO_HANDED | RANGED),
        };
        let is_unwieldy = is(HEAVY)
            && match derived.rules.row().heavy_goes_by_size {
                true => derived.choices.origin.species.is_small(),
                false => derived.score(if is(RANGED) { Dex } else { Str }) < 13,
            };
        // Not every table has firearms, and a lance needs a mount.
        let is_odd = matches!(
            weapon,
            Weapon::Musket | Weapon::Pistol | Weapon::Lance | Weapon::Blowgun | Weapon::Trident
        );
        let dice = weapon.dice(derived.rules);
        let ability = derived.attack_ability(weapon, topic == Topic::Weapon);
        let reach = when(
            topic == Topic::Backup
                && !main_is_ranged
                && weapon.row().range.is_some_and(|range| range.normal > 20),
            2,
        );
        let is_first = topic == Topic::Weapon && self.taste != Taste::Spells;
        let spoils_sneak_attack = topic == Topic::Weapon
            && !is(FINESSE | RANGED)
            && derived.choices.class_plan.class_levels.has(Class::Rogue);
        let is_nick = weapon.row().mastery == Mastery::Nick
            && derived.answer(Topic::OffHand) == Answer::Weapon(weapon);
        let takes_other_hand = topic == Topic::Weapon
            && !go_together(Answer::Weapon(weapon), self.off_hand, derived.rules);
        when(suits, DECISIVE)
            - when(takes_other_hand, LAST_RESORT)
            - when(is_unwieldy || is_odd, 2 * DECISIVE)
            - when(spoils_sneak_attack, DECISIVE / 2)
            + when(topic == Topic::Mastery && is_nick, DECISIVE / 2)
            + 4 * derived.modifier(ability)
            + i32::from(dice.count * (dice.sides + 1))
            + reach
            - when(is(LOADING) && self.taste != Taste::Spells, 4)
            + when(is_first && is(MARTIAL), 1)
            - when(topic == Topic::Weapon && !is_first, i32::from(weapon.row().price) / 4)
    }

    pub(super) fn armor_score(&self, derived: &Derived, armor: Option<Armor>) -> i32 {
        let Some(suit) = armor.map(Armor::row) else {
            return 100 * derived.defence(None).total() + 9;
        };
        let hinders = self.taste == Taste::Fists
            || suit.weight == Training::HeavyArmor
                && derived.any(&|effect| matches!(effect, Effect::Rages));
        // Of two suits that protect alike, the quiet one wins, and then the cheap one.
        100 * derived.defence(armor).total()
            - when(suit.noisy, if self.style.main == Dex { 150 } else { 20 })
            - when(hinders, LAST_RESORT)
            - i32::from(suit.price).min(1500) / 100
    }
}
