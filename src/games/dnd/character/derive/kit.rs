//! What a character carries, and its hit dice.

use crate::{
    base::{
        catalogue::Listed,
        dice::{Dice, d},
    },
    games::dnd::{
        character::{
            answers::{Answer, Topic},
            derived::Derived,
        },
        rules::proficiencies::{Tool, ToolKind},
    },
};

/// The questions whose answers are worn or wielded.
pub(crate) const CARRIED: [Topic; 4] = [Topic::Armor, Topic::Weapon, Topic::OffHand, Topic::Backup];

impl Derived<'_> {
    /// All that is carried besides weapons and armour.
    pub fn belongings(&self) -> Vec<&'static str> {
        let kit = self.rules.class(self.choices.class_plan.class_levels.first().class()).kit;
        let mut belongings: Vec<_> = kit.iter().map(|&(name, _)| name).collect();
        belongings.extend(self.has_ammunition().then_some("20 pieces of ammunition"));
        // It carries one tool of each kind that it can use, and every kit.
        let mut kinds = Vec::new();
        for answer in &self.has {
            if let &Answer::Tool(tool) = answer
                && !matches!(tool, Tool::LandVehicles | Tool::WaterVehicles)
                && (*tool.row() == ToolKind::Other || !kinds.contains(tool.row()))
            {
                kinds.push(*tool.row());
                belongings.push(tool.name());
            }
        }
        belongings
    }

    pub fn has_ammunition(&self) -> bool {
        CARRIED.into_iter().any(
            |topic| matches!(self.answer(topic), Answer::Weapon(weapon) if weapon.shoots(self.rules)),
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
