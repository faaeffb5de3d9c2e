//! What a character owns beyond, or in place of, what its class and its picks give it.

mod code;

use minicbor::{Decode, Encode};

use crate::{
    base::{
        catalogue::{Listed, catalogue},
        input::Bounded,
    },
    games::dnd::{
        content::magic_items::MagicItem,
        rules::{
            Rules,
            armor::Armor,
            gear::Gear,
            items::{ItemRarity, Slot},
            proficiencies::Tool,
            spells::Spell,
            weapons::Weapon,
        },
    },
};

/// Of different kinds, in each of an inventory's lists.
pub(crate) const MOST_ITEMS: usize = 200;
pub(crate) const MOST_GOLD: i32 = 9_999_999;

pub(crate) type Count = Bounded<0, 999>;

catalogue! {
    #[derive(PartialOrd, Ord)]
    enum ItemState("state") {
        Stowed = 0, "Stowed";
        Equipped = 1, "Equipped";
        Attuned = 2, "Attuned";
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Goods {
    Gear(Gear),
    Tool(Tool),
    Weapon(Weapon),
    Armor(Armor),
    Shield,
    /// A magic weapon that names no kind is the main weapon, whichever that is.
    Magic(MagicItem, Option<Weapon>),
    /// The costly ones for one casting.
    Components(Spell),
}

impl Goods {
    pub fn slot(self) -> Slot {
        match self {
            Self::Weapon(weapon) => Slot::Weapon(weapon.alone()),
            Self::Armor(armor) => Slot::Suit(armor),
            Self::Shield => Slot::Shield,
            Self::Magic(item, _) => item.row().slot,
            Self::Gear(_) | Self::Tool(_) | Self::Components(_) => Slot::Other,
        }
    }

    pub fn magic(self) -> Option<MagicItem> {
        if let Self::Magic(item, _) = self { Some(item) } else { None }
    }

    pub fn rarity(self) -> Option<ItemRarity> {
        Some(self.magic()?.row().rarity)
    }

    /// The state in which it does all that it can. What is only carried stays stowed.
    pub fn fullest(self, rules: Rules) -> ItemState {
        match self {
            Self::Magic(item, _) if item.row().needs_attunement(rules) => ItemState::Attuned,
            Self::Gear(_) | Self::Tool(_) | Self::Components(_) => ItemState::Stowed,
            _ if self.slot() == Slot::Potion => ItemState::Stowed,
            _ => ItemState::Equipped,
        }
    }

    /// Whether only one of the two can be worn at a time.
    pub fn clashes_with(self, other: Self) -> bool {
        match (self.slot(), other.slot()) {
            (Slot::Weapon(_) | Slot::Focus | Slot::Potion | Slot::Other, _) => false,
            (Slot::Suit(_), Slot::Suit(_)) => true,
            // An enchantment goes with plain armour, but not with armour that has its own.
            (Slot::Armor, Slot::Suit(_)) => other.magic().is_some(),
            (Slot::Suit(_), Slot::Armor) => self.magic().is_some(),
            (own, others) => own == others,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Item {
    pub goods: Goods,
    pub count: Count,
    pub state: ItemState,
}

impl Item {
    /// In use, if it can be.
    pub fn new(goods: Goods, count: i32, rules: Rules) -> Self {
        Self { goods, count: Count::clamped(count), state: goods.fullest(rules) }
    }

    pub fn is_equipped(self) -> bool {
        self.count.get() > 0 && self.state >= ItemState::Equipped
    }

    /// Whether its magic works.
    pub fn is_in_force(self, rules: Rules) -> bool {
        self.count.get() > 0 && self.state >= self.goods.fullest(rules)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Inventory {
    /// What the generator gave for the level.
    #[n(0)]
    pub dealt: Vec<Item>,
    /// The user's own entries. Each stands in place of any other of the same goods.
    #[n(1)]
    pub changes: Vec<Item>,
    /// The gold that has gone on anything but weapons and armour. It is below zero after gains.
    #[n(2)]
    pub spent: i32,
    /// Whether the generator is to deal nothing.
    #[n(3)]
    pub is_mundane: bool,
    /// It varies what is dealt, and lets a return to a level deal the same again.
    #[n(4)]
    pub seed: u16,
}

impl Inventory {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_within_limits(&self) -> bool {
        self.dealt.len().max(self.changes.len()) <= MOST_ITEMS
    }

    /// Every entry that is in effect, with those that are counted down to none.
    pub fn entries(&self) -> impl Iterator<Item = Item> {
        let is_unchanged = |dealt: &&Item| self.changes.iter().all(|own| own.goods != dealt.goods);
        self.dealt.iter().filter(is_unchanged).chain(&self.changes).copied()
    }

    /// For what the character's picks give, which is in use unless an entry says otherwise.
    pub fn leaves_in_use(&self, goods: Goods) -> bool {
        self.changes.iter().all(|own| own.goods != goods || own.is_equipped())
    }

    pub fn equipped(&self) -> impl Iterator<Item = Goods> {
        self.entries().filter(|item| item.is_equipped()).map(|item| item.goods)
    }

    pub fn set(&mut self, item: Item) {
        match self.changes.iter_mut().find(|own| own.goods == item.goods) {
            Some(own) => *own = item,
            None => self.changes.push(item),
        }
    }
}
