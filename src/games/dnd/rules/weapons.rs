//! Weapons.

use Mastery::*;

use super::{
    DamageType::{self, *},
    Rules,
};
use crate::base::catalogue::catalogue;

/// A bit for each property.
pub(crate) type Properties = u16;

pub(crate) const MARTIAL: Properties = 1;
pub(crate) const RANGED: Properties = 1 << 1;
pub(crate) const FINESSE: Properties = 1 << 2;
pub(crate) const HEAVY: Properties = 1 << 3;
pub(crate) const LIGHT: Properties = 1 << 4;
pub(crate) const LOADING: Properties = 1 << 5;
pub(crate) const REACH: Properties = 1 << 6;
pub(crate) const THROWN: Properties = 1 << 7;
pub(crate) const TWO_HANDED: Properties = 1 << 8;
pub(crate) const VERSATILE: Properties = 1 << 9;

/// The properties that a player needs to be told, from [`FINESSE`] on.
const PROPERTY_NAMES: [&str; 8] =
    ["finesse", "heavy", "light", "loading", "reach", "thrown", "two-handed", "versatile"];

catalogue! {
    enum Mastery("mastery") {
        Cleave = 0, "Cleave";
        Graze = 1, "Graze";
        Nick = 2, "Nick";
        Push = 3, "Push";
        Sap = 4, "Sap";
        Slow = 5, "Slow";
        Topple = 6, "Topple";
        Vex = 7, "Vex";
    }
}

/// How many, and their sides.
pub(crate) type Dice = (u8, u8);

pub(crate) struct Arm {
    /// In 2014, if it is there, and in 2024.
    forms: [Option<(Dice, Properties)>; 2],
    pub damage_type: DamageType,
    /// Normal and long, in feet, or zeros.
    pub range: (u16, u16),
    /// In gold pieces, and at least 1.
    pub price: u16,
    pub mastery: Mastery,
}

const fn arm(
    dice: Dice,
    damage_type: DamageType,
    properties: Properties,
    range: (u16, u16),
    price: u16,
    mastery: Mastery,
) -> Arm {
    Arm { forms: [Some((dice, properties)); 2], damage_type, range, price, mastery }
}

impl Arm {
    const fn in_2014(self, dice: Dice, properties: Properties) -> Self {
        Self { forms: [Some((dice, properties)), self.forms[1]], ..self }
    }

    const fn new_in_2024(self) -> Self {
        Self { forms: [None, self.forms[1]], ..self }
    }
}

impl Weapon {
    pub fn is_in(self, rules: Rules) -> bool {
        rules.of(self.row().forms).is_some()
    }

    pub fn dice(self, rules: Rules) -> Dice {
        rules.of(self.row().forms).unwrap_or_default().0
    }

    /// Whether it has any of `properties`.
    pub fn is(self, properties: Properties, rules: Rules) -> bool {
        rules.of(self.row().forms).unwrap_or_default().1 & properties != 0
    }

    pub fn properties(self, rules: Rules) -> impl Iterator<Item = &'static str> {
        (0..)
            .zip(PROPERTY_NAMES)
            .filter_map(move |(bit, name)| self.is(FINESSE << bit, rules).then_some(name))
    }
}

catalogue! {
    enum Weapon("weapon") -> Arm {
        Battleaxe = 0, "Battleaxe" => arm((1, 8), Slashing, MARTIAL | VERSATILE, (0, 0), 10, Topple);
        Blowgun = 1, "Blowgun" => arm((1, 1), Piercing, MARTIAL | RANGED | LOADING, (25, 100), 10, Vex);
        Club = 2, "Club" => arm((1, 4), Bludgeoning, LIGHT, (0, 0), 1, Slow);
        Dagger = 3, "Dagger" => arm((1, 4), Piercing, FINESSE | LIGHT | THROWN, (20, 60), 2, Nick);
        Dart = 4, "Dart" => arm((1, 4), Piercing, RANGED | FINESSE | THROWN, (20, 60), 1, Vex);
        Flail = 5, "Flail" => arm((1, 8), Bludgeoning, MARTIAL, (0, 0), 10, Sap);
        Glaive = 6, "Glaive" => arm((1, 10), Slashing, MARTIAL | HEAVY | REACH | TWO_HANDED, (0, 0), 20, Graze);
        Greataxe = 7, "Greataxe" => arm((1, 12), Slashing, MARTIAL | HEAVY | TWO_HANDED, (0, 0), 30, Cleave);
        Greatclub = 8, "Greatclub" => arm((1, 8), Bludgeoning, TWO_HANDED, (0, 0), 1, Push);
        Greatsword = 9, "Greatsword" => arm((2, 6), Slashing, MARTIAL | HEAVY | TWO_HANDED, (0, 0), 50, Graze);
        Halberd = 10, "Halberd" => arm((1, 10), Slashing, MARTIAL | HEAVY | REACH | TWO_HANDED, (0, 0), 20, Cleave);
        HandCrossbow = 11, "Hand Crossbow" => arm((1, 6), Piercing, MARTIAL | RANGED | LIGHT | LOADING, (30, 120), 75, Vex);
        Handaxe = 12, "Handaxe" => arm((1, 6), Slashing, LIGHT | THROWN, (20, 60), 5, Vex);
        HeavyCrossbow = 13, "Heavy Crossbow" => arm((1, 10), Piercing, MARTIAL | RANGED | HEAVY | LOADING | TWO_HANDED, (100, 400), 50, Push);
        Javelin = 14, "Javelin" => arm((1, 6), Piercing, THROWN, (30, 120), 1, Slow);
        Lance = 15, "Lance" => arm((1, 10), Piercing, MARTIAL | HEAVY | REACH | TWO_HANDED, (0, 0), 10, Topple).in_2014((1, 12), MARTIAL | REACH);
        LightCrossbow = 16, "Light Crossbow" => arm((1, 8), Piercing, RANGED | LOADING | TWO_HANDED, (80, 320), 25, Slow);
        LightHammer = 17, "Light Hammer" => arm((1, 4), Bludgeoning, LIGHT | THROWN, (20, 60), 2, Nick);
        Longbow = 18, "Longbow" => arm((1, 8), Piercing, MARTIAL | RANGED | HEAVY | TWO_HANDED, (150, 600), 50, Slow);
        Longsword = 19, "Longsword" => arm((1, 8), Slashing, MARTIAL | VERSATILE, (0, 0), 15, Sap);
        Mace = 20, "Mace" => arm((1, 6), Bludgeoning, 0, (0, 0), 5, Sap);
        Maul = 21, "Maul" => arm((2, 6), Bludgeoning, MARTIAL | HEAVY | TWO_HANDED, (0, 0), 10, Topple);
        Morningstar = 22, "Morningstar" => arm((1, 8), Piercing, MARTIAL, (0, 0), 15, Sap);
        Musket = 23, "Musket" => arm((1, 12), Piercing, MARTIAL | RANGED | LOADING | TWO_HANDED, (40, 120), 500, Slow).new_in_2024();
        Pike = 24, "Pike" => arm((1, 10), Piercing, MARTIAL | HEAVY | REACH | TWO_HANDED, (0, 0), 5, Push);
        Pistol = 25, "Pistol" => arm((1, 10), Piercing, MARTIAL | RANGED | LOADING, (30, 90), 250, Vex).new_in_2024();
        Quarterstaff = 26, "Quarterstaff" => arm((1, 6), Bludgeoning, VERSATILE, (0, 0), 1, Topple);
        Rapier = 27, "Rapier" => arm((1, 8), Piercing, MARTIAL | FINESSE, (0, 0), 25, Vex);
        Scimitar = 28, "Scimitar" => arm((1, 6), Slashing, MARTIAL | FINESSE | LIGHT, (0, 0), 25, Nick);
        Shortbow = 29, "Shortbow" => arm((1, 6), Piercing, RANGED | TWO_HANDED, (80, 320), 25, Vex);
        Shortsword = 30, "Shortsword" => arm((1, 6), Piercing, MARTIAL | FINESSE | LIGHT, (0, 0), 10, Vex);
        Sickle = 31, "Sickle" => arm((1, 4), Slashing, LIGHT, (0, 0), 1, Nick);
        Sling = 32, "Sling" => arm((1, 4), Bludgeoning, RANGED, (30, 120), 1, Slow);
        Spear = 33, "Spear" => arm((1, 6), Piercing, THROWN | VERSATILE, (20, 60), 1, Sap);
        Trident = 34, "Trident" => arm((1, 8), Piercing, MARTIAL | THROWN | VERSATILE, (20, 60), 5, Topple).in_2014((1, 6), MARTIAL | THROWN | VERSATILE);
        WarPick = 35, "War Pick" => arm((1, 8), Piercing, MARTIAL | VERSATILE, (0, 0), 5, Sap).in_2014((1, 8), MARTIAL);
        Warhammer = 36, "Warhammer" => arm((1, 8), Bludgeoning, MARTIAL | VERSATILE, (0, 0), 15, Push);
        Whip = 37, "Whip" => arm((1, 4), Slashing, MARTIAL | FINESSE | REACH, (0, 0), 2, Slow);
    }
}
