//! Hit points and hit dice.

use crate::{
    base::{
        catalogue::Listed,
        dice::{Dice, d},
        sum::Sum,
    },
    games::dnd::{
        character::{Choices, derived::Derived},
        rules::{
            Ability::Con,
            Class,
            feature::{Effect, Plain, Total},
        },
    },
};

impl Choices {
    /// The first level gives the whole hit die, and each later one its roll or its fixed average.
    pub fn hit_die_gives(&self, level: i32, class: Class) -> i32 {
        let die = class.row().hit_die;
        match self.level_up_to(level).and_then(|gained| gained.roll) {
            _ if level == 1 => die,
            Some(roll) => roll.get().min(die),
            None => die / 2 + 1,
        }
    }
}

impl<'a> Derived<'a> {
    /// The current Constitution modifier counts for every level.
    pub fn hit_points(&self) -> Sum<'a> {
        let (mut sum, mut from_constitution) = (Sum::default(), 0);
        for (level, subclass) in
            (1..).zip(self.choices.class_plan.class_levels.steps(self.choices.level))
        {
            let gain = self.choices.hit_die_gives(level, subclass.class());
            sum.add_to(subclass.class().name(), gain);
            // Each level gives at least one hit point.
            from_constitution += self.modifier(Con).max(1 - gain);
        }
        self.total(
            sum.plus("CON", from_constitution),
            &[Total::Plain(Plain::HitPoints)],
            &|active| match active.effect {
                Effect::HitPoints(amount) => self.amount(amount, active.level),
                _ => 0,
            },
        )
    }

    /// The hit dice by size, such as "2d10 + 3d6".
    pub fn hit_dice(&self) -> String {
        self.hit_dice_by_size().iter().map(Dice::to_string).collect::<Vec<_>>().join(" + ")
    }

    /// The largest first.
    pub fn hit_dice_by_size(&self) -> Vec<Dice> {
        let classes = self.choices.class_plan.class_levels.classes(self.choices.level);
        let of_size = |die| {
            let count: i32 = classes
                .iter()
                .filter(|(subclass, _)| subclass.class().row().hit_die == die)
                .map(|(_, levels)| levels)
                .sum();
            (count > 0).then(|| d(count as u8, die as u8))
        };
        [12, 10, 8, 6].into_iter().filter_map(of_size).collect()
    }
}
