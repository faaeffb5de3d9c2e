//! All that a character has been given so far, level by level.

use super::{
    Choices, Problem,
    answers::{Answer, Key, Owner, PickId, Topic},
    extras::{Extra, Kind},
    inventory::Goods,
};
use crate::{
    base::{catalogue::Listed, sum::Sum},
    games::dnd::rules::{
        Ability, Class, Rules,
        ability::modifier,
        armor::Armor,
        feats::Feat,
        feature::{Amount, Casting, Effect, FeatureId, Need, Wearing, step},
        items::Slot,
        proficiencies::{Skill, Training},
        spells::Spell,
        weapons::{FINESSE, LIGHT, MARTIAL, Weapon},
    },
};

pub(crate) struct Derived<'a> {
    pub choices: &'a Choices,
    pub rules: Rules,
    pub scores: [Sum<'a>; 6],
    pub features: Vec<GainedFeature<'a>>,
    pub effects: Vec<ActiveEffect>,
    /// The skills, tools, languages, single weapon proficiencies, feats and alternatives gained.
    pub has: Vec<Answer>,
    pub expertise: Vec<Answer>,
    pub saves: Vec<Ability>,
    pub casters: Vec<Caster>,
    pub spells: Vec<KnownSpell>,
    pub picks: Vec<Pick>,
    /// For each level, the classes that it could be taken in.
    pub class_options: Vec<Vec<Class>>,
    /// The gold pieces that are left after buying weapons and armour. [`Self::purse`] has fewer.
    pub gold: i32,
    pub problems: Vec<Problem>,
}

/// A feature, a feat or a magic item on the sheet.
pub(crate) struct GainedFeature<'a> {
    pub id: FeatureId,
    pub name: &'a str,
    pub owner: Owner,
    /// Whether it comes from the subclass of the class that owns it.
    pub of_subclass: bool,
    /// Whether it is a feat, or comes with one.
    pub of_feat: bool,
    pub feat: Option<Feat>,
    pub pick_id: Option<PickId>,
    /// The one weapon that it is, or is for.
    pub basis: Option<Basis>,
    /// The entry that it is, if the user wrote it.
    pub own: Option<&'a Extra>,
}

impl<'a> GainedFeature<'a> {
    pub fn new(name: &'a str, owner: Owner) -> Self {
        Self {
            id: FeatureId::of(name),
            name,
            owner,
            of_subclass: false,
            of_feat: false,
            feat: None,
            pick_id: None,
            basis: None,
            own: None,
        }
    }

    /// Whether it is a spell that the user made up.
    pub fn is_own_spell(&self) -> bool {
        self.own.is_some_and(|own| own.kind == Kind::Spell && own.as_spell().is_none())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Basis {
    MainWeapon,
    Weapon(Weapon),
}

impl From<Option<Weapon>> for Basis {
    fn from(named: Option<Weapon>) -> Self {
        named.map_or(Self::MainWeapon, Self::Weapon)
    }
}

pub(crate) struct ActiveEffect {
    pub effect: Effect,
    /// The position of the feature that has this effect.
    pub feature: usize,
    /// The current level of the feature's class, or the character's for an origin or a feat.
    pub level: i32,
}

/// A question that was asked, and its answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick {
    pub key: Key,
    pub topic: Topic,
    pub pick_id: PickId,
    /// The position of the feature that asked.
    pub feature: usize,
    pub answer: Answer,
    /// The answer's position in the list that is stored under the key.
    pub place: usize,
}

impl Pick {
    /// Whether `answer` is the same choice. It goes by name, which the editions share.
    pub fn is(&self, topic: Topic, answer: Answer) -> bool {
        self.topic.kind() == topic.kind() && self.answer.name() == answer.name()
    }

    /// Those of `picks` that `others` lack. An answer that is given twice counts twice.
    pub fn missing(picks: &[Self], others: &[Self]) -> Vec<Self> {
        let (mut missing, mut others) = (picks.to_vec(), others.to_vec());
        // Picks that have not moved are paired first, so that the right one of two is left over.
        for may_have_moved in [false, true] {
            missing.retain(|pick| {
                let twin = others.iter().position(|other| {
                    pick.is(other.topic, other.answer) && (may_have_moved || pick.key == other.key)
                });
                twin.map(|position| others.remove(position)).is_none()
            });
        }
        missing
    }
}

pub(crate) struct Caster {
    pub class: Class,
    pub casting: &'static Casting,
    /// Its level in the class so far.
    pub level: i32,
    /// The position of the feature that casts.
    pub feature: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct KnownSpell {
    pub spell: Spell,
    pub ability: Ability,
    /// The position of the feature that gave it.
    pub feature: usize,
    /// The class among whose cantrips, or known or prepared spells, it counts.
    pub class: Option<Class>,
    /// The question that it answers, if it was picked and not granted.
    pub pick: Option<(Topic, PickId)>,
}

impl<'a> Derived<'a> {
    pub fn score(&self, ability: Ability) -> i32 {
        self.scores[ability].total()
    }

    pub fn modifier(&self, ability: Ability) -> i32 {
        modifier(self.score(ability))
    }

    pub fn proficiency(&self) -> i32 {
        2 + (self.choices.level.get() - 1) / 4
    }

    pub fn amount(&self, amount: Amount, level: i32) -> i32 {
        match amount {
            Amount::Just(number) => number.into(),
            Amount::From(steps) => step(steps, level),
            Amount::PerLevel(each) => i32::from(each) * level,
            Amount::LevelPlus(each, ability) => i32::from(each) * level + self.modifier(ability),
            Amount::HalfLevel => (level + 1) / 2,
            Amount::Proficiency => self.proficiency(),
            Amount::Modifier(ability) => self.modifier(ability).max(1),
            Amount::OnePlus(ability) => (1 + self.modifier(ability)).max(1),
            Amount::Exactly(ability) => self.modifier(ability),
        }
    }

    /// The name of the first feature with an effect that `is_wanted`.
    pub fn source_of(&self, is_wanted: &dyn Fn(&Effect) -> bool) -> Option<&'a str> {
        self.effects
            .iter()
            .find(|active| is_wanted(&active.effect))
            .map(|active| self.features[active.feature].name)
    }

    pub fn any(&self, is_wanted: &dyn Fn(&Effect) -> bool) -> bool {
        self.source_of(is_wanted).is_some()
    }

    pub fn is_trained(&self, training: Training) -> bool {
        self.any(&|effect| matches!(effect, Effect::Trains(all) if all.contains(&training)))
    }

    pub fn can_be_expert(&self, skill: Skill) -> bool {
        self.has.contains(&Answer::Skill(skill)) && !self.expertise.contains(&Answer::Skill(skill))
    }

    /// The weapons of the edition that the character is proficient with.
    pub fn proficient_weapons(&self) -> Vec<Weapon> {
        use Training::*;
        let [simple, martial, light, finesse] =
            [SimpleWeapons, MartialWeapons, LightMartialWeapons, FinesseMartialWeapons]
                .map(|training| self.is_trained(training));
        let wields = |weapon: &Weapon| {
            let is = |property| weapon.is(property, self.rules);
            let by_kind = if is(MARTIAL) {
                martial || light && is(LIGHT) || finesse && is(FINESSE)
            } else {
                simple
            };
            weapon.is_in(self.rules) && (by_kind || self.has.contains(&Answer::Weapon(*weapon)))
        };
        Weapon::all().filter(wields).collect()
    }

    /// Whether it can be cast. A spell that is only in a book cannot.
    pub fn knows(&self, spell: Spell) -> bool {
        self.spells.iter().any(|known| known.spell == spell)
    }

    /// The position among the features of each spell that the user made up, and its level.
    pub fn own_spells(&self) -> impl Iterator<Item = (usize, Option<i32>)> {
        let spells = self.features.iter().enumerate().filter(|(_, held)| held.is_own_spell());
        spells.map(|(position, held)| (position, held.own.and_then(Extra::spell_level)))
    }

    pub fn has_spells(&self) -> bool {
        !self.spells.is_empty() || self.own_spells().next().is_some()
    }

    pub fn book(&self) -> impl Iterator<Item = (Spell, PickId)> {
        self.picks.iter().filter_map(|pick| match (pick.topic, pick.answer) {
            (Topic::Book, Answer::Spell(spell)) => Some((spell, pick.pick_id)),
            _ => None,
        })
    }

    /// Whether it has the prerequisites among `effects`.
    pub fn meets(&self, effects: &[Effect]) -> bool {
        Need::among(effects).all(|need| self.satisfies(need))
    }

    pub fn satisfies(&self, need: Need) -> bool {
        match need {
            Need::Score(any) => any.iter().any(|&ability| self.score(ability) >= Need::SCORE),
            Need::Trained(training) => self.is_trained(training),
            Need::Caster => !self.casters.is_empty(),
            Need::Class(any) => any
                .iter()
                .any(|&class| self.features.iter().any(|held| held.owner == Owner::Class(class))),
            Need::Knows(spell) => self.knows(spell),
            Need::Took(code) => self
                .has
                .iter()
                .any(|answer| matches!(answer, Answer::Alternative(taken) if taken.code == code)),
        }
    }

    pub fn answer(&self, topic: Topic) -> Answer {
        self.picks
            .iter()
            .find(|pick| pick.topic == topic)
            .map_or(Answer::Nothing, |pick| pick.answer)
    }

    pub fn has_mastered(&self, weapon: Answer) -> bool {
        self.picks.iter().any(|pick| pick.topic == Topic::Mastery && pick.answer == weapon)
    }

    pub fn armor(&self) -> Option<Armor> {
        let inventory = &self.choices.inventory;
        let changed_into = inventory.equipped().find_map(|goods| match goods.slot() {
            Slot::Suit(armor) => Some(armor),
            _ => None,
        });
        changed_into.or_else(|| match self.answer(Topic::Armor) {
            Answer::Armor(armor) if inventory.leaves_in_use(Goods::Armor(armor)) => Some(armor),
            _ => None,
        })
    }

    pub fn has_shield(&self) -> bool {
        let inventory = &self.choices.inventory;
        self.answer(Topic::OffHand) == Answer::Shield && inventory.leaves_in_use(Goods::Shield)
            || inventory.equipped().any(|goods| goods.slot() == Slot::Shield)
    }

    /// Whether `wearing` would hold with this armour and shield, and the current weapons.
    pub fn would_be(&self, wearing: Wearing, armor: Option<Armor>, shield: bool) -> bool {
        let is_heavy = armor.is_some_and(|armor| armor.row().weight == Training::HeavyArmor);
        match wearing {
            Wearing::Anything => true,
            Wearing::Armor => armor.is_some(),
            Wearing::HeavyArmor => is_heavy,
            Wearing::NoHeavyArmor => !is_heavy,
            Wearing::NoArmor => armor.is_none(),
            Wearing::NoArmorOrShield => armor.is_none() && !shield,
            Wearing::TwoWeapons => matches!(self.answer(Topic::OffHand), Answer::Weapon(_)),
        }
    }

    pub fn is(&self, wearing: Wearing) -> bool {
        self.would_be(wearing, self.armor(), self.has_shield())
    }
}
