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
        feature::{Ask, Effect, Taste},
        gear::Gear,
        proficiencies::Training,
        spells::Spell,
        weapons::{
            FINESSE, HEAVY, LIGHT, LOADING, MARTIAL, Mastery, RANGED, THROWN, TWO_HANDED,
            VERSATILE, Weapon,
        },
    },
};

/// Whether it has a heavy pack and less than `strength` to carry it with. The weights themselves
/// are not in the generator's download.
fn is_laden(derived: &Derived, strength: i32) -> bool {
    let class = derived.choices.class_plan.class_levels.first().class();
    let kit = derived.rules.class(class).kit;
    // An artificer's tools weigh as much as one point of Strength carries.
    derived.score(Str) - i32::from(class == Class::Artificer) < strength
        && kit.iter().all(|(gear, _)| !matches!(gear, Gear::PriestsPack | Gear::ScholarsPack))
        && derived.features.iter().all(|held| held.id.as_str() != "powerful-build")
}

impl Preferences {
    /// What is carried comes first, hand by hand, and then what might be taken up instead.
    fn mastery_score(&self, derived: &Derived, weapon: Weapon) -> i32 {
        let hands = [Topic::Backup, Topic::OffHand, Topic::Weapon];
        match hands.iter().rposition(|&hand| derived.answer(hand) == Answer::Weapon(weapon)) {
            Some(rank) => (2 + rank as i32) * LAST_RESORT,
            None => self.weapon_score(derived, Topic::Weapon, weapon),
        }
    }

    pub(super) fn weapon_score(&self, derived: &Derived, topic: Topic, weapon: Weapon) -> i32 {
        if topic == Topic::Mastery {
            return self.mastery_score(derived, weapon);
        }
        let is = |properties| weapon.is(properties, derived.rules);
        let main_is_ranged = matches!(derived.answer(Topic::Weapon), Answer::Weapon(weapon) if weapon.is(RANGED, derived.rules));
        let suits = match (topic, self.taste) {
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
        // Not every table has firearms, a lance needs a mount, and the rest are curiosities.
        let is_odd = matches!(
            weapon,
            Weapon::Musket
                | Weapon::Pistol
                | Weapon::Lance
                | Weapon::Blowgun
                | Weapon::Trident
                | Weapon::Whip
                | Weapon::Greatclub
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
        let spoils_sneak_attack = topic == Topic::Weapon && self.sneaks && !is(FINESSE | RANGED);
        let takes_shillelagh = topic == Topic::Weapon
            && matches!(weapon, Weapon::Club | Weapon::Quarterstaff)
            && derived.knows(Spell::Shillelagh);
        // Nick frees the bonus action if it is on the second weapon, and is wasted on the first.
        let nicks = self.taste == Taste::TwoWeapons
            && weapon.row().mastery == Mastery::Nick
            && derived.any(&|effect| matches!(effect, Effect::Choose(_, Ask::Mastery)));
        let has_both_hands = is(VERSATILE) && self.taste == Taste::Fists && is_first;
        let takes_other_hand = topic == Topic::Weapon
            && !go_together(Answer::Weapon(weapon), self.off_hand, derived.rules);
        when(suits, DECISIVE)
            - when(takes_other_hand, LAST_RESORT)
            - when(is_unwieldy || is_odd, 2 * DECISIVE)
            - when(spoils_sneak_attack, LAST_RESORT)
            + when(takes_shillelagh, 2 * DECISIVE)
            + when(nicks, if topic == Topic::OffHand { 6 } else { -2 })
            + when(has_both_hands, 2)
            + 4 * derived.modifier(ability)
            + i32::from(dice.count * (dice.sides + 1))
            + reach
            - when(is(TWO_HANDED) && is(LOADING) && is_laden(derived, 10), 6)
            - when(is(LOADING) && self.taste != Taste::Spells, 4)
            + when(is_first && is(MARTIAL), 1)
            - when(topic == Topic::Weapon && !is_first, i32::from(weapon.row().price) / 4)
    }

    pub(super) fn armor_score(&self, derived: &Derived, armor: Option<Armor>) -> i32 {
        let Some(suit) = armor.map(Armor::row) else {
            return 100 * derived.defence(None).total() + 9;
        };
        let is_heavy = suit.weight == Training::HeavyArmor;
        let hinders =
            self.is_unarmored || is_heavy && derived.any(&|effect| matches!(effect, Effect::Rages));
        // Every noisy suit but padded armour weighs 40 lb or more.
        let is_a_burden = suit.noisy && is_laden(derived, if is_heavy { 12 } else { 10 });
        // Of two suits that protect alike, the quiet one wins, then the lighter and the cheaper.
        100 * derived.defence(armor).total()
            - when(suit.noisy, if self.style.main == Dex { 150 } else { 20 })
            - when(is_heavy, if self.style.main == Dex { 150 } else { 10 })
            - when(is_a_burden, if is_heavy { 450 } else { 130 })
            - when(hinders, 2 * LAST_RESORT)
            - i32::from(suit.price).min(1500) / 100
    }
}
