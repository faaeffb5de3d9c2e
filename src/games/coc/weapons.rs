//! The weapons that an investigator's skills suggest.

use super::{
    Choices, Era,
    skills::Skill::{self, *},
};

pub(crate) struct Weapon {
    pub name: &'static str,
    pub skill: Skill,
    damage: &'static str,
    /// How much of the damage bonus it adds, in halves.
    bonus_halves: u8,
    notes: &'static str,
    /// How many it holds, and the lowest roll on which it fails. Each is 0 if it has none.
    pub shots: u8,
    pub fails_on: u8,
    only_in: Option<Era>,
}

const fn melee(
    name: &'static str,
    skill: Skill,
    damage: &'static str,
    notes: &'static str,
) -> Weapon {
    Weapon { name, skill, damage, bonus_halves: 2, notes, only_in: None, shots: 0, fails_on: 0 }
}

const fn gun(
    name: &'static str,
    skill: Skill,
    era: Era,
    damage: &'static str,
    notes: &'static str,
) -> Weapon {
    Weapon {
        name,
        skill,
        damage,
        bonus_halves: 0,
        notes,
        only_in: Some(era),
        shots: 0,
        fails_on: 0,
    }
}

static UNARMED: Weapon = melee("Brawl", Brawl, "1D3", "");

#[rustfmt::skip]
static WEAPONS: [Weapon; 15] = [
    melee("Small knife", Brawl, "1D4", "Can impale."),
    melee("Hatchet", Axe, "1D6+1", "Can impale."),
    melee("Light sword", Sword, "1D6", "Can impale."),
    melee("Garrote", Garrote, "1D6", ""),
    melee("Flail", Flail, "1D8", ""),
    Weapon { bonus_halves: 0, ..melee("Spear", Spear, "1D8+1", "Can impale.") },
    Weapon { bonus_halves: 1, ..melee("Bullwhip", Whip, "1D3", "Reaches 10 feet.") },
    Weapon { bonus_halves: 1, ..melee("Bow", Bow, "1D6", "30 yards.").loaded(1, 97) },
    gun("Chainsaw", Chainsaw, Era::Modern, "2D8", "Can impale.").loaded(0, 95),
    gun(".38 revolver", Handgun, Era::Twenties, "1D10", "15 yards, 1 (3) shots a round.").loaded(6, 100),
    gun("Glock 17", Handgun, Era::Modern, "1D10", "15 yards, 1 (3) shots a round.").loaded(17, 98),
    gun("12-gauge double shotgun", RifleShotgun, Era::Twenties, "4D6/2D6/1D6", "10/20/50 yards, 1 or 2 shots a round.").loaded(2, 100),
    gun("12-gauge pump shotgun", RifleShotgun, Era::Modern, "4D6/2D6/1D6", "10/20/50 yards, 1 shot a round.").loaded(5, 100),
    gun("Thompson", SubmachineGun, Era::Twenties, "1D10+2", "20 yards, 1 shot or automatic.").loaded(20, 96),
    gun("Uzi", SubmachineGun, Era::Modern, "1D10", "20 yards, 1 (2) shots or automatic.").loaded(32, 98),
];

impl Weapon {
    const fn loaded(self, shots: u8, fails_on: u8) -> Self {
        Self { shots, fails_on, ..self }
    }

    pub fn notes(&self) -> String {
        let shots = if self.shots > 1 { format!(" Holds {}.", self.shots) } else { String::new() };
        let fails = if self.fails_on > 0 {
            format!(" Malfunctions from {}.", self.fails_on)
        } else {
            String::new()
        };
        format!("{}{shots}{fails}", self.notes)
    }

    /// At the shortest range, and with "+DB" if it adds the whole damage bonus.
    pub fn closest_damage(&self) -> String {
        let dice = self.damage.split('/').next().unwrap_or_default();
        format!("{dice}{}", if self.bonus_halves == 2 { "+DB" } else { "" })
    }

    /// With `bonus`, which is such as "0", "-1" or "+1D4".
    pub fn damage(&self, bonus: &str) -> String {
        match (self.bonus_halves, bonus) {
            (0, _) | (_, "0") => self.damage.to_owned(),
            (1, _) => format!("{} and half of {bonus}", self.damage),
            _ => format!("{}{bonus}", self.damage),
        }
    }
}

impl Choices {
    /// Bare hands, and one weapon for each fighting skill that has points in it.
    pub fn weapons(&self) -> impl Iterator<Item = &'static Weapon> {
        let is_suggested = |it: &&Weapon| {
            self.training.is_trained(it.skill) && it.only_in.is_none_or(|only| only == self.era)
        };
        [&UNARMED].into_iter().chain(WEAPONS.iter().filter(is_suggested))
    }
}
