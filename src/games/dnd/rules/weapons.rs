//! Weapons.

use enumset::{EnumSet, EnumSetType, enum_set};

use self::{Mastery::*, Property::*};
use super::{
    DamageType::{self, *},
    Rules,
};
use crate::base::{
    catalogue::catalogue,
    dice::{Dice, d},
};

#[derive(Debug, EnumSetType)]
pub(crate) enum Property {
    Martial,
    Ranged,
    Finesse,
    Heavy,
    Light,
    Loading,
    Reach,
    Thrown,
    TwoHanded,
    Versatile,
}

impl Property {
    pub fn name(self) -> &'static str {
        match self {
            Martial => "martial",
            Ranged => "ranged",
            Finesse => "finesse",
            Heavy => "heavy",
            Light => "light",
            Loading => "loading",
            Reach => "reach",
            Thrown => "thrown",
            TwoHanded => "two-handed",
            Versatile => "versatile",
        }
    }
}

pub(crate) type Properties = EnumSet<Property>;

// Sets of one, so that `RANGED` and `RANGED | THROWN` have the same type.
pub(crate) const MARTIAL: Properties = enum_set!(Martial);
pub(crate) const RANGED: Properties = enum_set!(Ranged);
pub(crate) const FINESSE: Properties = enum_set!(Finesse);
pub(crate) const HEAVY: Properties = enum_set!(Heavy);
pub(crate) const LIGHT: Properties = enum_set!(Light);
pub(crate) const LOADING: Properties = enum_set!(Loading);
pub(crate) const THROWN: Properties = enum_set!(Thrown);
pub(crate) const TWO_HANDED: Properties = enum_set!(TwoHanded);
pub(crate) const VERSATILE: Properties = enum_set!(Versatile);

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

/// In feet. An attack beyond the normal range has disadvantage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WeaponRange {
    pub normal: u16,
    pub long: u16,
}

/// A weapon as one edition has it.
#[derive(Clone, Copy)]
struct Version {
    dice: Dice,
    properties: Properties,
}

pub(crate) struct WeaponStats {
    /// `None` if that edition lacks the weapon.
    of_2014: Option<Version>,
    of_2024: Version,
    pub damage_type: DamageType,
    /// `None` unless it shoots or can be thrown.
    pub range: Option<WeaponRange>,
    /// In gold pieces, and at least 1.
    pub price: u16,
    pub mastery: Mastery,
}

const fn weapon(
    dice: Dice,
    damage_type: DamageType,
    properties: Properties,
    price: u16,
    mastery: Mastery,
) -> WeaponStats {
    let version = Version { dice, properties };
    WeaponStats {
        of_2014: Some(version),
        of_2024: version,
        damage_type,
        range: None,
        price,
        mastery,
    }
}

impl WeaponStats {
    const fn range(self, normal: u16, long: u16) -> Self {
        Self { range: Some(WeaponRange { normal, long }), ..self }
    }

    const fn in_2014(self, dice: Dice, properties: Properties) -> Self {
        Self { of_2014: Some(Version { dice, properties }), ..self }
    }

    const fn new_in_2024(self) -> Self {
        Self { of_2014: None, ..self }
    }
}

impl Weapon {
    pub fn is_in(self, rules: Rules) -> bool {
        rules == Rules::Of2024 || self.row().of_2014.is_some()
    }

    /// A weapon that 2014 lacks keeps its numbers of 2024.
    fn version(self, rules: Rules) -> Version {
        let stats = self.row();
        rules.of([stats.of_2014.unwrap_or(stats.of_2024), stats.of_2024])
    }

    pub fn dice(self, rules: Rules) -> Dice {
        self.version(rules).dice
    }

    /// Whether it has any of `properties`.
    pub fn is(self, properties: Properties, rules: Rules) -> bool {
        !self.version(rules).properties.is_disjoint(properties)
    }

    /// Whether each attack with it uses up a piece of ammunition.
    pub fn shoots(self, rules: Rules) -> bool {
        self.is(RANGED, rules) && !self.is(THROWN, rules)
    }

    /// What the books list as its properties. Martial and ranged are categories there.
    pub fn properties(self, rules: Rules) -> impl Iterator<Item = Property> {
        (self.version(rules).properties - MARTIAL - RANGED).iter()
    }
}

catalogue! {
    enum Weapon("weapon") -> WeaponStats {
        Battleaxe = 0, "Battleaxe" => weapon(d(1, 8), Slashing, enum_set!(Martial | Versatile), 10, Topple);
        Blowgun = 1, "Blowgun" => weapon(d(1, 1), Piercing, enum_set!(Martial | Ranged | Loading), 10, Vex).range(25, 100);
        Club = 2, "Club" => weapon(d(1, 4), Bludgeoning, enum_set!(Light), 1, Slow);
        Dagger = 3, "Dagger" => weapon(d(1, 4), Piercing, enum_set!(Finesse | Light | Thrown), 2, Nick).range(20, 60);
        Dart = 4, "Dart" => weapon(d(1, 4), Piercing, enum_set!(Ranged | Finesse | Thrown), 1, Vex).range(20, 60);
        Flail = 5, "Flail" => weapon(d(1, 8), Bludgeoning, enum_set!(Martial), 10, Sap);
        Glaive = 6, "Glaive" => weapon(d(1, 10), Slashing, enum_set!(Martial | Heavy | Reach | TwoHanded), 20, Graze);
        Greataxe = 7, "Greataxe" => weapon(d(1, 12), Slashing, enum_set!(Martial | Heavy | TwoHanded), 30, Cleave);
        Greatclub = 8, "Greatclub" => weapon(d(1, 8), Bludgeoning, enum_set!(TwoHanded), 1, Push);
        Greatsword = 9, "Greatsword" => weapon(d(2, 6), Slashing, enum_set!(Martial | Heavy | TwoHanded), 50, Graze);
        Halberd = 10, "Halberd" => weapon(d(1, 10), Slashing, enum_set!(Martial | Heavy | Reach | TwoHanded), 20, Cleave);
        HandCrossbow = 11, "Hand Crossbow" => weapon(d(1, 6), Piercing, enum_set!(Martial | Ranged | Light | Loading), 75, Vex).range(30, 120);
        Handaxe = 12, "Handaxe" => weapon(d(1, 6), Slashing, enum_set!(Light | Thrown), 5, Vex).range(20, 60);
        HeavyCrossbow = 13, "Heavy Crossbow" => weapon(d(1, 10), Piercing, enum_set!(Martial | Ranged | Heavy | Loading | TwoHanded), 50, Push).range(100, 400);
        Javelin = 14, "Javelin" => weapon(d(1, 6), Piercing, enum_set!(Thrown), 1, Slow).range(30, 120);
        Lance = 15, "Lance" => weapon(d(1, 10), Piercing, enum_set!(Martial | Heavy | Reach | TwoHanded), 10, Topple).in_2014(d(1, 12), enum_set!(Martial | Reach));
        LightCrossbow = 16, "Light Crossbow" => weapon(d(1, 8), Piercing, enum_set!(Ranged | Loading | TwoHanded), 25, Slow).range(80, 320);
        LightHammer = 17, "Light Hammer" => weapon(d(1, 4), Bludgeoning, enum_set!(Light | Thrown), 2, Nick).range(20, 60);
        Longbow = 18, "Longbow" => weapon(d(1, 8), Piercing, enum_set!(Martial | Ranged | Heavy | TwoHanded), 50, Slow).range(150, 600);
        Longsword = 19, "Longsword" => weapon(d(1, 8), Slashing, enum_set!(Martial | Versatile), 15, Sap);
        Mace = 20, "Mace" => weapon(d(1, 6), Bludgeoning, enum_set!(), 5, Sap);
        Maul = 21, "Maul" => weapon(d(2, 6), Bludgeoning, enum_set!(Martial | Heavy | TwoHanded), 10, Topple);
        Morningstar = 22, "Morningstar" => weapon(d(1, 8), Piercing, enum_set!(Martial), 15, Sap);
        Musket = 23, "Musket" => weapon(d(1, 12), Piercing, enum_set!(Martial | Ranged | Loading | TwoHanded), 500, Slow).range(40, 120).new_in_2024();
        Pike = 24, "Pike" => weapon(d(1, 10), Piercing, enum_set!(Martial | Heavy | Reach | TwoHanded), 5, Push);
        Pistol = 25, "Pistol" => weapon(d(1, 10), Piercing, enum_set!(Martial | Ranged | Loading), 250, Vex).range(30, 90).new_in_2024();
        Quarterstaff = 26, "Quarterstaff" => weapon(d(1, 6), Bludgeoning, enum_set!(Versatile), 1, Topple);
        Rapier = 27, "Rapier" => weapon(d(1, 8), Piercing, enum_set!(Martial | Finesse), 25, Vex);
        Scimitar = 28, "Scimitar" => weapon(d(1, 6), Slashing, enum_set!(Martial | Finesse | Light), 25, Nick);
        Shortbow = 29, "Shortbow" => weapon(d(1, 6), Piercing, enum_set!(Ranged | TwoHanded), 25, Vex).range(80, 320);
        Shortsword = 30, "Shortsword" => weapon(d(1, 6), Piercing, enum_set!(Martial | Finesse | Light), 10, Vex);
        Sickle = 31, "Sickle" => weapon(d(1, 4), Slashing, enum_set!(Light), 1, Nick);
        Sling = 32, "Sling" => weapon(d(1, 4), Bludgeoning, enum_set!(Ranged), 1, Slow).range(30, 120);
        Spear = 33, "Spear" => weapon(d(1, 6), Piercing, enum_set!(Thrown | Versatile), 1, Sap).range(20, 60);
        Trident = 34, "Trident" => weapon(d(1, 8), Piercing, enum_set!(Martial | Thrown | Versatile), 5, Topple).range(20, 60).in_2014(d(1, 6), enum_set!(Martial | Thrown | Versatile));
        WarPick = 35, "War Pick" => weapon(d(1, 8), Piercing, enum_set!(Martial | Versatile), 5, Sap).in_2014(d(1, 8), enum_set!(Martial));
        Warhammer = 36, "Warhammer" => weapon(d(1, 8), Bludgeoning, enum_set!(Martial | Versatile), 15, Push);
        Whip = 37, "Whip" => weapon(d(1, 4), Slashing, enum_set!(Martial | Finesse | Reach), 2, Slow);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weapon_follows_its_edition() {
        assert_eq!(Weapon::Trident.dice(Rules::Of2014), d(1, 6));
        assert_eq!(Weapon::Trident.dice(Rules::Of2024), d(1, 8));
        assert_eq!(Vec::from_iter(Weapon::Lance.properties(Rules::Of2014)), [Reach]);
        assert_eq!(
            Vec::from_iter(Weapon::Lance.properties(Rules::Of2024)),
            [Heavy, Reach, TwoHanded]
        );
        assert!(Weapon::Musket.is_in(Rules::Of2024) && !Weapon::Musket.is_in(Rules::Of2014));
    }
}
