//! The weapons that are at hand, and the items and features that belong to each.

use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::{
            answers::{Answer, Owner, Topic},
            derived::{Basis, Derived},
            inventory::Goods,
        },
        rules::weapons::Weapon,
    },
};

#[derive(Clone, Copy)]
pub(crate) struct Wielded {
    pub weapon: Weapon,
    /// [`Topic::Weapon`], [`Topic::OffHand`] or [`Topic::Backup`].
    pub hand: Topic,
    /// Its position among the features, if it is a magic item or the user's own.
    pub item: Option<usize>,
    pub is_proficient: bool,
}

impl Wielded {
    pub(super) fn spare(weapon: Weapon) -> Self {
        Self { weapon, hand: Topic::Backup, item: None, is_proficient: true }
    }
}

impl Derived<'_> {
    pub fn weapon_for(&self, basis: Basis) -> Option<Weapon> {
        match (basis, self.answer(Topic::Weapon)) {
            (Basis::Weapon(weapon), _) | (Basis::MainWeapon, Answer::Weapon(weapon)) => {
                Some(weapon)
            }
            (Basis::MainWeapon, _) => None,
        }
    }

    /// An item takes the place of a plain weapon of its kind.
    pub fn wielded(&self) -> Vec<Wielded> {
        let (mut all, inventory) = (Vec::new(), &self.choices.inventory);
        for hand in [Topic::Weapon, Topic::OffHand, Topic::Backup] {
            if let Answer::Weapon(weapon) = self.answer(hand)
                && inventory.leaves_in_use(Goods::Weapon(weapon))
            {
                all.push(Wielded { hand, ..Wielded::spare(weapon) });
            }
        }
        for goods in inventory.equipped() {
            if let Goods::Weapon(weapon) = goods
                && all.iter().all(|held| held.weapon != weapon)
            {
                all.push(self.spare(weapon));
            }
        }
        let items = self.features.iter().enumerate().filter(|(_, held)| held.owner == Owner::Gear);
        for (position, held) in items {
            let Some(weapon) = held.basis.and_then(|basis| self.weapon_for(basis)) else {
                continue;
            };
            let item = Some(position);
            match all.iter_mut().find(|plain| plain.weapon == weapon && plain.item.is_none()) {
                Some(plain) => plain.item = item,
                None => all.push(Wielded { item, ..self.spare(weapon) }),
            }
        }
        all
    }

    fn spare(&self, weapon: Weapon) -> Wielded {
        let is_proficient = self.proficient_weapons().contains(&weapon);
        Wielded { is_proficient, ..Wielded::spare(weapon) }
    }

    /// Whether what the feature at `position` does for weapons applies to this one.
    pub fn reaches(&self, position: usize, Wielded { weapon, item, .. }: Wielded) -> bool {
        self.applies_to(position, Some(weapon), item)
    }

    /// As [`Self::reaches`], for an attack that may have no weapon.
    pub fn applies_to(&self, position: usize, weapon: Option<Weapon>, item: Option<usize>) -> bool {
        let held = &self.features[position];
        held.basis.is_none_or(|basis| match held.owner {
            Owner::Gear => item == Some(position),
            _ => weapon.is_some() && self.weapon_for(basis) == weapon,
        })
    }

    pub(super) fn weapon_name(&self, Wielded { weapon, item, .. }: Wielded) -> String {
        item.map_or_else(
            || weapon.name().to_owned(),
            |item| named(self.features[item].name, weapon),
        )
    }
}

/// Such as "Longsword +1" or "Flame Tongue (Longsword)".
pub(crate) fn named(item: &str, weapon: Weapon) -> String {
    if item.to_lowercase().contains(&weapon.name().to_lowercase()) {
        item.to_owned()
    } else if item.contains("Weapon") {
        item.replace("Weapon", weapon.name())
    } else {
        format!("{item} ({})", weapon.name())
    }
}
