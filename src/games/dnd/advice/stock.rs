//! What a character who starts above level 1 has found and bought.

use super::preferences::Preferences;
use crate::{
    base::{
        catalogue::Listed,
        dice::{Seed, one_of_the_best},
    },
    games::dnd::{
        character::{
            Choices,
            derive::CARRIED,
            derived::{Basis, Derived},
            inventory::{Goods, Item, ItemState},
        },
        content::magic_items::MagicItem::{self, *},
        rules::{
            feature::{Effect, Taste, reached},
            items::{ItemRarity, Slot},
            weapons::Weapon,
        },
    },
};

/// How many items are common, uncommon, rare and very rare from each level on, by SRD 5.2.
const USUAL: [(u8, [usize; 4]); 4] =
    [(2, [1, 0, 0, 0]), (5, [1, 1, 0, 0]), (11, [2, 3, 1, 0]), (17, [2, 4, 3, 1])];

struct Potion {
    item: MagicItem,
    gold: i32,
    /// How many, from each level on.
    wanted: &'static [(u8, i32)],
}

const POTIONS: [Potion; 3] = [
    Potion { item: PotionOfHealing, gold: 50, wanted: &[(2, 1), (4, 2), (5, 3), (11, 2)] },
    Potion { item: PotionOfGreaterHealing, gold: 200, wanted: &[(7, 1), (9, 2), (11, 3)] },
    Potion { item: PotionOfSuperiorHealing, gold: 2000, wanted: &[(11, 1), (15, 2), (17, 3)] },
];

/// Items that do the same job.
const ALIKE: [&[MagicItem]; 2] = [
    &[WingedBoots, WingsOfFlying, BroomOfFlying, CarpetOfFlying],
    &[WandOfTheWarMagePlus1, WandOfTheWarMagePlus2, WandOfTheWarMagePlus3],
];

/// The gold that is kept for each level. The rest has gone on living.
const PURSE: i32 = 25;

const LEEWAY: i32 = 12;

impl Choices {
    /// Whether what was dealt for `before` may no longer suit.
    pub fn needs_restocking(&self, before: &Self) -> bool {
        let basis = |choices: &Self| {
            let derived = choices.derive();
            let spells = Vec::from_iter(derived.spells.iter().map(|known| known.spell));
            (
                choices.rules,
                choices.class_plan.clone(),
                CARRIED.map(|topic| derived.answer(topic)),
                spells,
            )
        };
        self.level != before.level
            || !self.inventory.dealt.is_empty() && basis(self) != basis(before)
    }

    /// Deals anew. The same character always gets the same things.
    pub fn restock(&mut self) {
        (self.inventory.dealt, self.inventory.spent) = (Vec::new(), 0);
        let usual = reached(&USUAL, self.level.get()).filter(|_| !self.inventory.is_mundane);
        let (Some(usual), Some(preferences)) = (usual, Preferences::of(self)) else { return };
        let derived = self.derive();
        let mut dealt = magic_items(&derived, preferences.taste, usual);
        let gold = derived.gold;
        let left = shop(&derived, &mut dealt).min(PURSE * self.level.get());
        (self.inventory.dealt, self.inventory.spent) = (dealt, gold - left);
    }
}

/// The rarest are dealt first, since they have the first claim to attunement.
fn magic_items(derived: &Derived, taste: Taste, usual: [usize; 4]) -> Vec<Item> {
    let choices = derived.choices;
    let seed =
        Seed::from(u64::from(choices.inventory.seed) << 8 | u64::from(choices.scores.tiebreak));
    // A Soulknife or an Armorer fights with what its subclass gives it.
    let has_its_own = derived.any(&|effect| matches!(effect, Effect::Strike(own) if !own.is_a_use));
    let appealing = MagicItem::all().filter(|item| item.row().appeal > 0);
    let suitable =
        Vec::from_iter(appealing.filter_map(|item| rated(derived, taste, has_its_own, item)));
    let (mut attuned, limit) = derived.attunement();
    let mut dealt: Vec<Item> = Vec::new();
    for (&rarity, count) in ItemRarity::ALL.iter().zip(usual).rev() {
        let rng = &mut seed.stream(rarity as u32);
        for _ in 0..count {
            let is_open = |&&(goods, _): &&(Goods, i32)| {
                let mut held = dealt.iter().copied().chain(choices.inventory.entries());
                goods.rarity() == Some(rarity)
                    && (goods.fullest(derived.rules) != ItemState::Attuned || attuned < limit)
                    && held.all(|item| !is_redundant(goods, item.goods))
            };
            let open = Vec::from_iter(suitable.iter().filter(is_open).copied());
            let item =
                one_of_the_best(&open, LEEWAY, rng).map(|goods| Item::new(goods, 1, derived.rules));
            attuned += usize::from(item.is_some_and(|item| item.state == ItemState::Attuned));
            dealt.extend(item);
        }
    }
    dealt
}

/// One magic weapon is enough, and one item of each of the `ALIKE` groups.
fn is_redundant(goods: Goods, held: Goods) -> bool {
    let (Some(item), Some(other)) = (goods.magic(), held.magic()) else { return false };
    item == other
        || goods.clashes_with(held)
        || matches!((goods.slot(), held.slot()), (Slot::Weapon(_), Slot::Weapon(_)))
        || ALIKE.iter().any(|group| group.contains(&item) && group.contains(&other))
}

/// The form in which the character would have `item`, and its score. `None` if it is of no use.
fn rated(
    derived: &Derived,
    taste: Taste,
    has_its_own: bool,
    item: MagicItem,
) -> Option<(Goods, i32)> {
    let (row, effects) = (item.row(), item.row().effects(derived.rules));
    let works = |effect: &Effect| match *effect {
        Effect::Suits(tastes) => tastes.contains(&taste),
        Effect::ArmorClass(_, wearing) | Effect::Unarmored(_, _, wearing) => derived.is(wearing),
        // Scores stay as they were rolled and built.
        Effect::SetsScore(..) | Effect::Raises(..) => false,
        _ => true,
    };
    let fights = !matches!(taste, Taste::Spells | Taste::Fists) && !has_its_own;
    let is_replicated = || derived.features.iter().any(|held| held.name.ends_with(item.name()));
    let main = derived.weapon_for(Basis::MainWeapon);
    let (weapon, is_central) = match row.slot {
        Slot::Weapon([]) if fights => (main.and(Some(None))?, true),
        Slot::Weapon(kinds) if fights => (Some(main.filter(|main| kinds.contains(main))?), true),
        Slot::Weapon(&[staff @ Weapon::Quarterstaff]) if !has_its_own => (Some(staff), true),
        Slot::Armor if derived.armor().is_some() => (None, false),
        Slot::Suit(armor) if derived.armor() == Some(armor) => (None, false),
        Slot::Shield if derived.has_shield() => (None, false),
        Slot::Weapon(_) | Slot::Armor | Slot::Suit(_) | Slot::Shield | Slot::Potion => return None,
        slot => (None, slot == Slot::Focus && taste == Taste::Spells),
    };
    let score = 10 * i32::from(row.appeal) + if is_central { 8 } else { 0 };
    (effects.iter().all(works) && derived.meets(effects) && !is_replicated())
        .then_some((Goods::Magic(item, weapon), score))
}

/// Buys the costly components of its spells, the cheapest first, and then potions. It gives the
/// gold that is left.
fn shop(derived: &Derived, dealt: &mut Vec<Item>) -> i32 {
    let rituals = derived
        .book()
        .map(|(spell, _)| spell)
        .filter(|spell| spell.version(derived.rules).is_ritual);
    let spells = derived.spells.iter().map(|known| known.spell).chain(rituals);
    let mut wanted = Vec::from_iter(spells.filter_map(|spell| {
        Some((Goods::Components(spell), i32::from(spell.component_price(derived.rules)?), 1))
    }));
    wanted.sort_by_key(|&(_, price, _)| price);
    wanted.extend(POTIONS.map(|Potion { item, gold, wanted }| {
        (Goods::Magic(item, None), gold, reached(wanted, derived.choices.level.get()).unwrap_or(0))
    }));
    let mut gold = derived.gold;
    for (goods, price, count) in wanted {
        let count = count.min(gold / price);
        if count > 0 && dealt.iter().all(|item| item.goods != goods) {
            gold -= count * price;
            dealt.push(Item::new(goods, count, derived.rules));
        }
    }
    gold
}
