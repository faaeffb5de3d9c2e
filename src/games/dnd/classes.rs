//! The thirteen classes, and what each needs from the six scores.

use super::{
    ability::Ability::{self, *},
    armor::Armor::{self, *},
};
use crate::catalogue::catalogue;

pub(crate) struct Profile {
    pub blurb: &'static str,
    pub hit_die: i32,
    pub saves: [Ability; 2],
    /// The armour in its starting kits, in 2014 and in 2024.
    pub armor: [&'static [Armor]; 2],
    pub shield: bool,
    /// A second modifier that counts towards armour class when no armour is worn.
    pub unarmored: Option<Ability>,
    /// The usual ways to build it. There is at least one.
    pub builds: &'static [Build],
}

/// Three needs, the greatest first. Their weights add up to 100.
pub(crate) type Build = [Need; 3];

pub(crate) struct Need {
    pub ability: Ability,
    pub weight: i32,
    pub purpose: &'static str,
}

const fn need(ability: Ability, weight: i32, purpose: &'static str) -> Need {
    Need { ability, weight, purpose }
}

const HEALTH: &str = "hit points";
const FOCUS: &str = "holding a spell when hit";
const DODGING: &str = "not getting hit";
const NO_ARMOR: [&[Armor]; 2] = [&[], &[]];

catalogue! {
    enum Class("class") -> Profile {
        Artificer = 0, "Artificer" => Profile {
            blurb: "An inventor who builds magic into gadgets, armour and friends’ gear.",
            hit_die: 8, saves: [Con, Int], shield: false, unarmored: None,
            armor: [&[Studded, ScaleMail], &[Studded, ScaleMail]],
            builds: &[[need(Int, 52, "spells and inventions"), need(Con, 29, HEALTH), need(Dex, 19, DODGING)]],
        };
        Barbarian = 1, "Barbarian" => Profile {
            blurb: "Flies into a rage, hits hard and shrugs off the blows that come back.",
            hit_die: 12, saves: [Str, Con], shield: false, unarmored: Some(Con),
            armor: NO_ARMOR,
            builds: &[[need(Str, 52, "raging blows"), need(Con, 36, "hit points and a tough hide"), need(Dex, 12, DODGING)]],
        };
        Bard = 2, "Bard" => Profile {
            blurb: "Talks, charms and inspires, with a spell or a skill for every occasion.",
            hit_die: 8, saves: [Dex, Cha], shield: false, unarmored: None,
            armor: [&[Leather], &[Leather]],
            builds: &[[need(Cha, 52, "spells and inspiration"), need(Dex, 30, "a rapier and light armour"), need(Con, 18, HEALTH)]],
        };
        Cleric = 3, "Cleric" => Profile {
            blurb: "An armoured spellcaster who heals friends and calls down holy fire.",
            hit_die: 8, saves: [Wis, Cha], shield: true, unarmored: None,
            armor: [&[Leather, ScaleMail], &[ChainShirt]],
            builds: &[
                [need(Wis, 55, "spells and healing"), need(Con, 24, FOCUS), need(Dex, 21, DODGING)],
                [need(Wis, 55, "spells and healing"), need(Con, 24, FOCUS), need(Str, 21, "a mace")],
            ],
        };
        Druid = 4, "Druid" => Profile {
            blurb: "Commands thorn, storm and beast, and soon learns to take an animal’s shape.",
            hit_die: 8, saves: [Int, Wis], shield: true, unarmored: None,
            armor: [&[Leather], &[Leather]],
            builds: &[[need(Wis, 55, "nature’s magic"), need(Con, 27, FOCUS), need(Dex, 18, DODGING)]],
        };
        Fighter = 5, "Fighter" => Profile {
            blurb: "Master of every weapon and any armour: sturdy, steady and easy to learn.",
            hit_die: 10, saves: [Str, Con], shield: false, unarmored: None,
            armor: [&[Leather, ChainMail], &[Studded, ChainMail]],
            builds: &[
                [need(Str, 55, "heavy weapons and armour"), need(Con, 31, HEALTH), need(Wis, 14, "a steady mind")],
                [need(Dex, 52, "a bow or a rapier"), need(Con, 32, HEALTH), need(Str, 16, "athletics")],
            ],
        };
        Monk = 6, "Monk" => Profile {
            blurb: "A quick, unarmoured martial artist who strikes often and slips away.",
            hit_die: 8, saves: [Str, Dex], shield: false, unarmored: Some(Wis),
            armor: NO_ARMOR,
            builds: &[[need(Dex, 47, "swift strikes"), need(Wis, 35, "defence without armour"), need(Con, 18, HEALTH)]],
        };
        Paladin = 7, "Paladin" => Profile {
            blurb: "An oath-bound knight who smites foes and keeps allies on their feet.",
            hit_die: 10, saves: [Wis, Cha], shield: true, unarmored: None,
            armor: [&[ChainMail], &[ChainMail]],
            builds: &[[need(Str, 48, "sword and heavy armour"), need(Cha, 32, "spells and auras"), need(Con, 20, HEALTH)]],
        };
        Ranger = 8, "Ranger" => Profile {
            blurb: "A hunter and scout with a deadly bow and a little wild magic.",
            hit_die: 10, saves: [Str, Dex], shield: false, unarmored: None,
            armor: [&[Leather, ScaleMail], &[Studded]],
            builds: &[[need(Dex, 53, "a bow and stealth"), need(Wis, 24, "spells and tracking"), need(Con, 23, HEALTH)]],
        };
        Rogue = 9, "Rogue" => Profile {
            blurb: "Sneaks, picks locks and waits for the one strike that counts.",
            hit_die: 8, saves: [Dex, Int], shield: false, unarmored: None,
            armor: [&[Leather], &[Leather]],
            builds: &[
                [need(Dex, 56, "sneak attacks and stealth"), need(Con, 24, HEALTH), need(Cha, 20, "a good lie")],
                [need(Dex, 56, "sneak attacks and stealth"), need(Con, 24, HEALTH), need(Int, 20, "finding traps")],
            ],
        };
        Sorcerer = 10, "Sorcerer" => Profile {
            blurb: "Born with magic, and learns to bend a few spells in startling ways.",
            hit_die: 6, saves: [Con, Cha], shield: false, unarmored: None,
            armor: NO_ARMOR,
            builds: &[[need(Cha, 54, "inborn magic"), need(Con, 28, FOCUS), need(Dex, 18, DODGING)]],
        };
        Warlock = 11, "Warlock" => Profile {
            blurb: "Struck a bargain for power: a fearsome blast and a few strong spells.",
            hit_die: 8, saves: [Wis, Cha], shield: false, unarmored: None,
            armor: [&[Leather], &[Leather]],
            builds: &[[need(Cha, 55, "pact magic"), need(Con, 23, HEALTH), need(Dex, 22, DODGING)]],
        };
        Wizard = 12, "Wizard" => Profile {
            blurb: "A frail scholar whose spellbook holds an answer to nearly everything.",
            hit_die: 6, saves: [Int, Wis], shield: false, unarmored: None,
            armor: NO_ARMOR,
            builds: &[[need(Int, 56, "spells and lore"), need(Con, 23, FOCUS), need(Dex, 21, DODGING)]],
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Listed;

    #[test]
    fn builds_are_comparable_and_list_their_greatest_need_first() {
        for class in Class::all() {
            assert!(!class.row().builds.is_empty());
            for [a, b, c] in class.row().builds {
                assert_eq!(a.weight + b.weight + c.weight, 100, "{class:?}");
                assert!(a.weight > b.weight && b.weight > c.weight, "{class:?}");
                assert!(a.ability != b.ability && b.ability != c.ability && a.ability != c.ability);
            }
        }
    }
}
