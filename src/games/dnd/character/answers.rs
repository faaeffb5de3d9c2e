//! The choices that features ask for, each kept under what asked for it.

use std::fmt;

use minicbor::{Decode, Encode};

use super::Part;
use crate::{
    base::catalogue::Listed,
    games::dnd::rules::{
        Ability, Class, Level,
        armor::Armor,
        feats::Feat,
        feature::{ALTERNATIVE_CODES, Alternative, FeatRow},
        proficiencies::{Language, Skill, Tool},
        spells::Spell,
        weapons::Weapon,
    },
};

/// No character comes near this, and a forged link must not make the page crawl.
const MAX_ANSWERS: usize = 3000;

#[derive(Clone, Copy)]
pub(crate) enum Answer {
    Skill(Skill),
    Tool(Tool),
    Language(Language),
    Ability(Ability),
    Feat(&'static FeatRow),
    Alternative(&'static Alternative),
    Spell(Spell),
    Nothing,
    Shield,
    Weapon(Weapon),
    Armor(Armor),
}

impl Answer {
    /// The number that links store. It is unique among the answers to one topic.
    pub fn code(self) -> u16 {
        match self {
            Self::Skill(skill) => skill as u16,
            Self::Tool(tool) => tool as u16,
            Self::Language(language) => language as u16,
            Self::Ability(ability) => ability as u16,
            Self::Feat(feat) => feat.feat as u16,
            Self::Alternative(alternative) => alternative.code,
            Self::Spell(spell) => spell as u16,
            Self::Nothing => 0,
            Self::Shield => 1,
            Self::Weapon(weapon) => 2 + weapon as u16,
            Self::Armor(armor) => 2 + armor as u16,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Skill(skill) => skill.name(),
            Self::Tool(tool) => tool.name(),
            Self::Language(language) => language.name(),
            Self::Ability(ability) => ability.name(),
            Self::Feat(feat) => feat.feat.name(),
            Self::Alternative(alternative) => alternative.feature.name,
            Self::Spell(spell) => spell.name(),
            Self::Nothing => "None",
            Self::Shield => "Shield",
            Self::Weapon(weapon) => weapon.name(),
            Self::Armor(armor) => armor.name(),
        }
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other) && self.code() == other.code()
    }
}

/// What a question is about. Links store the numbers, of which there can be 32.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    Skill = 0,
    Expertise = 1,
    Tool = 2,
    Language = 3,
    Alternative = 4,
    Feat = 5,
    Raise = 6,
    CastingAbility = 7,
    Cantrip = 8,
    /// A spell that is known or prepared.
    Spell = 9,
    Book = 10,
    /// A spell that a feature gives.
    BonusSpell = 11,
    Mastery = 12,
    Weapon = 13,
    OffHand = 14,
    Backup = 15,
    Armor = 16,
}

impl Topic {
    /// The part that locks and rerolls the topic with this number, and how many answers it has.
    fn numbered(number: u16) -> Option<(Part, usize)> {
        Some(match number {
            0 | 1 => (Part::Skills, Skill::ALL.len()),
            2 => (Part::Skills, Tool::ALL.len()),
            3 => (Part::Skills, Language::ALL.len()),
            4 => (Part::Features, ALTERNATIVE_CODES.into()),
            5 => (Part::Features, Feat::ALL.len()),
            6 | 7 => (Part::Features, Ability::ALL.len()),
            8..=11 => (Part::Spells, Spell::ALL.len()),
            12..=15 => (Part::Gear, 2 + Weapon::ALL.len()),
            16 => (Part::Gear, 2 + Armor::ALL.len()),
            _ => return None,
        })
    }

    pub fn part(self) -> Option<Part> {
        Self::numbered(self as u16).map(|(part, _)| part)
    }

    /// The topic that stands for all those whose answers are interchangeable. A fighting style is
    /// an alternative in 2014 and a feat in 2024, and a spell is the same whichever feature asks.
    pub fn kind(self) -> Self {
        match self {
            Self::Feat => Self::Alternative,
            Self::Cantrip | Self::BonusSpell => Self::Spell,
            topic => topic,
        }
    }
}

/// The part of a character that asks a question.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Species,
    Background,
    Gear,
    Class(Class),
    /// A feature, a feat or a spell that the user added.
    Own,
}

impl Owner {
    fn number(self) -> u16 {
        match self {
            Self::Species => 0,
            Self::Background => 1,
            Self::Gear => 2,
            Self::Class(class) => 3 + class as u16,
            Self::Own => 31,
        }
    }
}

/// An owner, the level at which it asks, and a topic, in five bits each.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct Key(pub u16);

/// Names one question: its key, and how many questions with that key come before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PickId {
    pub key: Key,
    pub turn: usize,
}

impl Key {
    /// The key under which a species asks for its lineage, legacy or ancestry.
    pub fn lineage() -> Self {
        Self::new(Owner::Species, 1, Topic::Alternative)
    }

    pub fn new(owner: Owner, level: i32, topic: Topic) -> Self {
        Self(owner.number() << 10 | (level as u16) << 5 | topic as u16)
    }

    pub fn is_of(self, owner: Owner) -> bool {
        self.0 >> 10 == owner.number()
    }

    pub fn level(self) -> i32 {
        (self.0 >> 5 & 31).into()
    }

    /// Whether both have the same level and topic, whatever their owners.
    pub fn is_like(self, other: Self) -> bool {
        self.0 & 1023 == other.0 & 1023
    }

    pub fn part(self) -> Option<Part> {
        Topic::numbered(self.0 & 31).map(|(part, _)| part)
    }

    pub fn is_about(self, part: Part) -> bool {
        self.part() == Some(part)
    }
}

/// For each key, a list of codes. A question takes the first that is legal and not yet taken.
///
/// So an answer that is not legal now, or not asked for, lies dormant and comes back: plate armour
/// ahead of chain mail in the list is worn from the level that can pay for it.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Answers {
    /// Each list is a key followed by the codes of its answers.
    #[n(0)]
    lists: Vec<Vec<u16>>,
    /// The highest level that has had its questions answered.
    #[n(1)]
    pub highest_level: Level,
}

impl Answers {
    pub fn under(&self, key: Key) -> &[u16] {
        let list = self.lists.iter().find(|list| list.first() == Some(&key.0));
        list.map_or(&[], |list| &list[1..])
    }

    pub fn set(&mut self, key: Key, codes: &[u16]) {
        let list = [&[key.0], codes].concat();
        match self.lists.iter_mut().find(|list| list.first() == Some(&key.0)) {
            Some(old) => *old = list,
            None => self.lists.push(list),
        }
    }

    /// Moves `codes` to the front of the list, and adds those that it lacks.
    pub fn put_first(&mut self, key: Key, codes: &[u16]) {
        let mut rest = self.under(key).to_vec();
        for code in codes {
            if let Some(place) = rest.iter().position(|other| other == code) {
                rest.remove(place);
            }
        }
        self.set(key, &[codes, &rest].concat());
    }

    pub fn forget(&mut self, is_stale: &dyn Fn(Key) -> bool) {
        self.lists.retain(|list| list.first().is_some_and(|&key| !is_stale(Key(key))));
    }

    /// False if a topic or an answer is one that a later release added.
    pub fn are_known(&self) -> bool {
        let is_known = |list: &Vec<u16>| {
            let Some((key, codes)) = list.split_first() else { return false };
            Topic::numbered(key & 31)
                .is_some_and(|(_, count)| codes.iter().all(|&code| usize::from(code) < count))
        };
        self.lists.iter().map(Vec::len).sum::<usize>() <= MAX_ANSWERS
            && self.lists.iter().all(is_known)
    }
}
