//! An item as one number in a link, so that most take three bytes.
//!
//! From the lowest bit it holds the kind of goods (3 bits), their code (10), the state (2), the
//! count (10), and 1 more than the code of a magic weapon's kind, or 0 (7).

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};

use super::{Count, Goods, Item};
use crate::base::catalogue::with_code;

impl Item {
    fn code(self) -> u32 {
        let (kind, code) = match self.goods {
            Goods::Gear(gear) => (0, gear as u32),
            Goods::Tool(tool) => (1, tool as u32),
            Goods::Weapon(weapon) => (2, weapon as u32),
            Goods::Armor(armor) => (3, armor as u32),
            Goods::Shield => (4, 0),
            Goods::Magic(item, _) => (5, item as u32),
            Goods::Components(spell) => (6, spell as u32),
        };
        let weapon =
            if let Goods::Magic(_, Some(weapon)) = self.goods { 1 + weapon as u32 } else { 0 };
        kind | code << 3
            | (self.state as u32) << 13
            | (self.count.get() as u32) << 15
            | weapon << 25
    }

    fn from_code(number: u32) -> Option<Self> {
        let bits = |from: u32, count: u32| (number >> from & ((1 << count) - 1)) as u16;
        let code = bits(3, 10);
        let goods = match bits(0, 3) {
            0 => Goods::Gear(with_code(code)?),
            1 => Goods::Tool(with_code(code)?),
            2 => Goods::Weapon(with_code(code)?),
            3 => Goods::Armor(with_code(code)?),
            4 => Goods::Shield,
            5 => Goods::Magic(with_code(code)?, bits(25, 7).checked_sub(1).and_then(with_code)),
            6 => Goods::Components(with_code(code)?),
            _ => return None,
        };
        let item = Self {
            goods,
            state: with_code(bits(13, 2))?,
            count: Count::clamped(bits(15, 10).into()),
        };
        (item.code() == number).then_some(item)
    }
}

impl<C> Encode<C> for Item {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        encoder.u32(self.code())?.ok()
    }
}

impl<C> Decode<'_, C> for Item {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        Self::from_code(decoder.u32()?).ok_or_else(|| decode::Error::message("item"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::catalogue::Listed,
        games::dnd::{
            character::inventory::ItemState,
            content::magic_items::MagicItem,
            rules::{spells::Spell, weapons::Weapon},
        },
    };

    #[test]
    fn an_item_keeps_its_code_and_one_that_is_unknown_does_not_open() {
        let goods = Goods::Magic(MagicItem::WeaponPlus2, Some(Weapon::ALL[0]));
        let item = Item { goods, count: Count::clamped(999), state: ItemState::Attuned };
        assert_eq!(item.code(), 5 + (1 << 3) + (2 << 13) + (999 << 15) + (1 << 25));
        let widest = [
            Goods::Components(Spell::ALL[Spell::ALL.len() - 1]),
            Goods::Magic(MagicItem::WeaponPlus1, Weapon::all().last()),
        ];
        for item in widest.map(|goods| Item { goods, ..item }) {
            assert_eq!(Item::from_code(item.code()), Some(item));
        }
        assert_eq!(
            [7, 1023 << 3, 3 << 13, 1000 << 15, 5 + (127 << 25)].map(Item::from_code),
            [None; 5]
        );
    }
}
