//! Changing the inventory, and the user's own entries.

use crate::{
    base::input::{Error, Result},
    games::{
        dispatch::no_such_part,
        dnd::{
            character::{
                Choices,
                extras::{Extra, MOST_EFFECTS, MOST_EXTRAS},
                inventory::{Count, Goods, Item, ItemState, MOST_ITEMS},
            },
            edit::{ExtraEdit, ItemEdit},
            rules::items::Slot,
        },
    },
};

impl Choices {
    /// Something new goes into use at once, unless that would put other things out of it.
    pub(super) fn acquire(&mut self, goods: Goods) -> Result<()> {
        let derived = self.derive();
        let items = derived.items();
        let item = match items.iter().find(|item| item.goods == goods) {
            Some(&item) => Item { count: Count::clamped(item.count.get() + 1), ..item },
            None => {
                let is_worn = matches!(goods.slot(), Slot::Suit(_) | Slot::Shield);
                let is_in_the_way =
                    |item: &Item| item.is_equipped() && goods.clashes_with(item.goods);
                let state = derived.open_states(ItemState::Stowed, goods.fullest(self.rules)).pop();
                let state = state.filter(|_| !is_worn && !items.iter().any(is_in_the_way));
                Item {
                    state: state.unwrap_or(ItemState::Stowed),
                    ..Item::new(goods, 1, self.rules)
                }
            }
        };
        self.keep(item)
    }

    pub(super) fn change_item(&mut self, goods: Goods, edit: ItemEdit) -> Result<()> {
        let derived = self.derive();
        let items = derived.items();
        let item = *items.iter().find(|item| item.goods == goods).ok_or_else(no_such_part)?;
        match edit {
            ItemEdit::Count(count) if count == item.count => Ok(()),
            ItemEdit::Count(count) => self.keep(Item { count, ..item }),
            ItemEdit::State(state) if state == item.state => Ok(()),
            ItemEdit::State(state) => {
                if !derived.open_states(item.state, goods.fullest(self.rules)).contains(&state) {
                    return Err(too_many_attuned(derived.attunement().1));
                }
                let is_displaced = |other: &&Item| {
                    state > ItemState::Stowed
                        && other.is_equipped()
                        && goods.clashes_with(other.goods)
                };
                for &other in items.iter().filter(is_displaced) {
                    self.keep(Item { state: ItemState::Stowed, ..other })?;
                }
                self.keep(Item { state, ..item })
            }
            ItemEdit::Weapon(weapon) => {
                let remade = Goods::Magic(goods.magic().ok_or_else(no_such_part)?, weapon);
                if remade == goods {
                    return Ok(());
                }
                let count = Count::clamped(item.count.get() + derived.count_of(remade));
                self.keep(Item { goods: remade, count, ..item })?;
                self.keep(Item { count: Count::default(), ..item })
            }
        }
    }

    fn keep(&mut self, item: Item) -> Result<()> {
        let given = self.derive().starting_items();
        let is_given =
            given.iter().chain(&self.inventory.dealt).any(|other| other.goods == item.goods);
        self.inventory.set(item);
        if item.count.get() == 0 && !is_given {
            self.inventory.changes.retain(|own| own.goods != item.goods);
        }
        match self.inventory.is_within_limits() {
            true => Ok(()),
            false => Err(Error::new(format!("An inventory can have {MOST_ITEMS} kinds of thing."))),
        }
    }

    pub(super) fn add_extra(&mut self, extra: Extra) -> Result<()> {
        if self.extras.len() >= MOST_EXTRAS {
            return Err(Error::new(format!(
                "A character can have {MOST_EXTRAS} additions of your own."
            )));
        }
        self.extras.push(extra);
        Ok(())
    }

    pub(super) fn change_extra(&mut self, position: usize, edit: ExtraEdit) -> Result<()> {
        let (attuned, limit) = self.derive().attunement();
        let extra = self.extras.get_mut(position).ok_or_else(no_such_part)?;
        match edit {
            ExtraEdit::Text(text) => extra.rename(text),
            ExtraEdit::Total(total) => extra.total = total,
            ExtraEdit::Amount(amount) => extra.amount = amount,
            ExtraEdit::Holding(holding)
                if holding.state == ItemState::Attuned
                    && extra.holding.state != holding.state
                    && attuned >= limit =>
            {
                return Err(too_many_attuned(limit));
            }
            ExtraEdit::Holding(holding) => extra.holding = holding,
            ExtraEdit::AddEffect(_) if extra.effects.len() >= MOST_EFFECTS => {
                return Err(Error::new(format!("An entry can have {MOST_EFFECTS} effects.")));
            }
            ExtraEdit::AddEffect(effect) => extra.effects.push(effect),
            ExtraEdit::Effect(place, _) if place >= extra.effects.len() => {
                return Err(no_such_part());
            }
            ExtraEdit::Effect(place, Some(effect)) => extra.effects[place] = effect,
            ExtraEdit::Effect(place, None) => _ = extra.effects.remove(place),
            ExtraEdit::Remove => _ = self.extras.remove(position),
        }
        Ok(())
    }
}

fn too_many_attuned(limit: usize) -> Error {
    Error::new(format!("This character can be attuned to {limit} items. End one attunement first."))
}
