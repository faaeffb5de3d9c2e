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
    pub notes: &'static str,
    only_in: Option<Era>,
}

const fn melee(
    name: &'static str,
    skill: Skill,
    damage: &'static str,
    notes: &'static str,
) -> Weapon {
    Weapon { name, skill, damage, bonus_halves: 2, notes, only_in: None }
}

const fn gun(
    name: &'static str,
    skill: Skill,
    era: Era,
    damage: &'static str,
    notes: &'static str,
) -> Weapon {
    Weapon { name, skill, damage, bonus_halves: 0, notes, only_in: Some(era) }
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
    Weapon { bonus_halves: 1, ..melee("Bow", Bow, "1D6", "30 yards. Fails on 97 or more.") },
    gun("Chainsaw", Chainsaw, Era::Modern, "2D8", "Can impale. Stalls on 95 or more."),
    gun(".38 revolver", Handgun, Era::Twenties, "1D10", "15 yards, 1 (3) shots a round, 6 loaded. Jams on 100."),
    gun("Glock 17", Handgun, Era::Modern, "1D10", "15 yards, 1 (3) shots a round, 17 loaded. Jams on 98 or more."),
    gun("12-gauge double shotgun", RifleShotgun, Era::Twenties, "4D6/2D6/1D6", "10/20/50 yards, 1 or 2 shots a round, 2 loaded. Jams on 100."),
    gun("12-gauge pump shotgun", RifleShotgun, Era::Modern, "4D6/2D6/1D6", "10/20/50 yards, 1 shot a round, 5 loaded. Jams on 100."),
    gun("Thompson", SubmachineGun, Era::Twenties, "1D10+2", "20 yards, 1 shot or automatic, 20 loaded. Jams on 96 or more."),
    gun("Uzi", SubmachineGun, Era::Modern, "1D10", "20 yards, 1 (2) shots or automatic, 32 loaded. Jams on 98 or more."),
];

impl Weapon {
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
