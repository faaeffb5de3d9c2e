//! Armour class.

use crate::{
    base::{catalogue::Listed, sum::Sum},
    games::dnd::{
        character::derived::Derived,
        rules::{
            Ability::Dex,
            armor::Armor,
            feature::{Effect, Plain, Total},
            proficiencies::Training,
        },
    },
};

impl<'a> Derived<'a> {
    pub fn armor_class(&self) -> Sum<'a> {
        self.defence(self.armor())
    }

    /// The armour class in `armor`, or with none by the best formula.
    pub fn defence(&self, armor: Option<Armor>) -> Sum<'a> {
        self.defence_with(armor, None)
    }

    /// As [`Self::defence`], with one more base that DEX is added to without armour, and its name.
    pub fn defence_with(&self, armor: Option<Armor>, base: Option<(&'a str, i32)>) -> Sum<'a> {
        let (dexterity, shield) = (self.modifier(Dex), self.has_shield());
        let mut best = match armor {
            None => {
                let (name, base) = base.unwrap_or(("without armour", 10));
                Sum::of(name, base).plus("DEX", dexterity)
            }
            Some(armor) => {
                let counted = match armor.row().weight {
                    Training::HeavyArmor => 0,
                    Training::MediumArmor => dexterity.min(
                        2 + i32::from(
                            self.any(&|effect| matches!(effect, Effect::MediumArmorMaster)),
                        ),
                    ),
                    _ => dexterity,
                };
                Sum::of(armor.name(), armor.row().base.into()).plus("DEX", counted)
            }
        };
        for active in &self.effects {
            if let Effect::Unarmored(base, second, wearing) = active.effect
                && self.would_be(wearing, armor, shield)
            {
                let sum =
                    Sum::of(self.features[active.feature].name, base.into()).plus("DEX", dexterity);
                let sum = second
                    .into_iter()
                    .fold(sum, |sum, ability| sum.plus(ability.short(), self.modifier(ability)));
                best = if sum.total() > best.total() { sum } else { best };
            }
        }
        self.total(
            best.plus("Shield", if shield { 2 } else { 0 }),
            &[Total::Plain(Plain::ArmorClass)],
            &|active| match active.effect {
                Effect::ArmorClass(bonus, wearing) if self.would_be(wearing, armor, shield) => {
                    bonus.into()
                }
                _ => 0,
            },
        )
    }
}
