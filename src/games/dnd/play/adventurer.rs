//! A character's sheet together with its state of play.

use super::{
    payment::{Slots, slots_of},
    state::{Cast, Fate, MOST_CARRIED, State, Supply},
};
use crate::{
    base::{
        catalogue::Listed,
        counter::{Counter, Recharge},
        dice::{Dice, d},
    },
    games::dnd::{
        Choices,
        character::{
            derive::{Attack, features::Figure},
            derived::Derived,
            inventory::Goods,
        },
        rules::{
            Ability, Rules,
            conditions::{Condition, exhaustion},
            feature::{Addend, Amount, Change, Effect, FeatureId, Play, Term, Unit, reached},
            gear::Gear,
            spells::Power,
        },
    },
    play::{Expression, Points, Resource},
};

pub(super) struct Adventurer<'a> {
    pub sheet: Derived<'a>,
    pub rules: Rules,
    pub state: State,
    /// Those of features. Slots and hit dice are apart.
    pub resources: Vec<Resource>,
    pub slots: Vec<Slots>,
    /// Best first.
    pub attacks: Vec<Attack<'a>>,
    /// Every change that is in force. It follows the state at each [`Self::settle`].
    pub active: Vec<Active<'a>>,
    /// The hit point maximum, which follows in the same way.
    pub maximum: i32,
    /// A sentence on each effect that a roll of this move has used up.
    pub used_up: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Active<'a> {
    /// What a sum calls it.
    pub name: &'a str,
    pub change: Change,
    pub origin: Origin,
}

/// What the numbers of a change or of a roll depend on.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    /// The one at this position, with the level of any slot that pays for it.
    Feature(usize, i32),
    Spell(Cast),
    Condition,
}

impl Origin {
    fn slot_level(self) -> i32 {
        match self {
            Self::Feature(_, level) => level,
            Self::Spell(cast) => cast.level.get(),
            Self::Condition => 0,
        }
    }
}

pub(super) fn resource(id: String, name: String, max: i32, recharge: Recharge) -> Resource {
    Resource { id, name, counter: Counter { max, recharge } }
}

impl<'a> Adventurer<'a> {
    pub fn new(choices: &'a Choices, state: State) -> Self {
        let mut sheet = choices.derive();
        for ability in Ability::all() {
            let loss = state.lowered[ability].get().min(sheet.score(ability));
            sheet.scores[ability].add_to("lowered", -loss);
        }
        let resources = sheet.resources().into_iter().map(|own| Resource {
            id: own.id.to_string(),
            name: own.name,
            counter: own.counter,
        });
        let (resources, rules) = (resources.collect(), choices.rules);
        let mut adventurer = Self {
            slots: slots_of(&sheet),
            attacks: sheet.best_attacks(),
            sheet,
            rules,
            state,
            resources,
            active: Vec::new(),
            maximum: 0,
            used_up: Vec::new(),
        };
        adventurer.follow_state();
        adventurer
    }

    pub fn follow_state(&mut self) {
        self.active = self.switched_on();
        let tired = exhaustion(self.state.exhaustion, self.rules);
        self.add_active("exhaustion", &tired);
        self.maximum = self.hit_point_maximum().total();
        if self.hit_points() == 0 {
            self.add_active("0 hit points", Condition::Unconscious.changes(self.rules));
        }
    }

    fn add_active(&mut self, name: &'static str, changes: &[Change]) {
        let active = |&change| Active { name, change, origin: Origin::Condition };
        self.active.extend(changes.iter().map(active));
    }

    /// Brings all else into line with a change to the state, and says what that has ended.
    pub fn settle(&mut self) -> Vec<String> {
        // A maximum that moves leaves the hit points where they are, unless they are above it.
        let (hit_points, earlier_maximum) = (self.hit_points(), self.maximum);
        self.follow_state();
        if self.maximum != earlier_maximum {
            self.state.damage = Points::clamped(self.maximum - hit_points);
        }
        if self.hit_points() > 0 {
            self.state.fate = Fate::default();
        }
        let ended = self.end_what_cannot_last();
        if ended.is_empty() {
            self.follow_state();
            ended
        } else {
            [ended, self.settle()].concat()
        }
    }

    /// The name of the first change in force that `is_wanted`.
    pub fn cause(&self, is_wanted: impl Fn(Change) -> bool) -> Option<&'a str> {
        self.active.iter().find(|active| is_wanted(active.change)).map(|active| active.name)
    }

    /// What the feature at `position` does in play.
    pub fn plays(&self, position: usize) -> impl DoubleEndedIterator<Item = Play> {
        self.sheet.effects_of(position).filter_map(|active| match active.effect {
            Effect::InPlay(play) => Some(play),
            _ => None,
        })
    }

    /// What every feature does in play, each with the feature's position.
    pub fn all_plays(&self) -> impl Iterator<Item = (usize, Play)> {
        self.sheet.effects.iter().filter_map(|active| match active.effect {
            Effect::InPlay(play) => Some((active.feature, play)),
            _ => None,
        })
    }

    pub fn resource_of(&self, id: &FeatureId) -> Option<&Resource> {
        self.resources.iter().find(|resource| resource.id == id.as_str())
    }

    /// The counter for the hit dice of each size, the largest first.
    pub fn hit_dice(&self) -> Vec<(u8, Resource)> {
        let counter = |Dice { count, sides }| {
            let (id, name) = (format!("hit-dice-d{sides}"), format!("d{sides} hit dice"));
            (sides, resource(id, name, count.into(), Recharge::Long))
        };
        self.sheet.hit_dice_by_size().into_iter().map(counter).collect()
    }

    pub fn carried(&self, supply: Supply) -> i32 {
        let at_first = match supply {
            Supply::Gold => self.sheet.purse(),
            Supply::Ammunition => self.sheet.count_of(Goods::Gear(Gear::Ammunition)),
            _ => 0,
        };
        let counted = self.state.carried.get(&supply);
        counted.map_or(at_first, |&count| count.min(MOST_CARRIED as u32) as i32)
    }

    pub fn carry(&mut self, supply: Supply, count: i32) {
        self.state.carried.insert(supply, count.clamp(0, MOST_CARRIED) as u32);
    }

    pub fn amount(&self, amount: Amount, origin: Origin) -> i32 {
        let level = match origin {
            Origin::Feature(position, _) => {
                self.sheet.effects_of(position).next().map_or(0, |active| active.level)
            }
            Origin::Spell(cast) => cast.level.get(),
            Origin::Condition => 0,
        };
        self.sheet.amount(amount, level)
    }

    /// What `terms` roll, under `label`. Without one, each number is named for what it is.
    pub fn expression(&self, terms: &[Term], origin: Origin, label: &str) -> Expression {
        let term = |all: Expression, &term: &Term| match (term, origin) {
            (Term::Dice(dice), _) => all.with_dice(dice, label),
            (Term::Number(amount), _) => {
                let word = match amount {
                    _ if !label.is_empty() => label,
                    Amount::Modifier(ability) | Amount::Exactly(ability) => ability.short(),
                    Amount::Proficiency => "proficiency",
                    Amount::Just(_) | Amount::From(_) | Amount::LevelPlus(..) => "",
                    _ => "level",
                };
                all.plus(word, self.amount(amount, origin))
            }
            (Term::DieOf(name), _) => {
                let id = FeatureId::of(name);
                let owner = self.sheet.features.iter().position(|held| held.id == id);
                all.then(owner.map(|owner| self.listed(owner, name)).unwrap_or_default())
            }
            (Term::BySlot(steps), _) => {
                let dice = reached(steps, origin.slot_level());
                dice.into_iter().fold(all, |all, dice| all.with_dice(dice, label))
            }
            (Term::Listed, Origin::Feature(position, _)) => all.then(self.listed(position, label)),
            (Term::Listed, Origin::Spell(Cast { spell, level })) => {
                let power = Power::new(spell, level.get(), self.sheet.choices.level, 0);
                let damage = spell.details(self.rules).total_damage(power);
                all.plus_formula(&damage.unwrap_or_default(), label)
            }
            (Term::Listed, Origin::Condition) => all,
        };
        terms.iter().fold(Expression::default(), term)
    }

    /// The dice and the numbers that the sheet lists beside a feature.
    fn listed(&self, position: usize, label: &str) -> Expression {
        let figure = |all: Expression, figure| match figure {
            Figure::Dice(dice) => all.with_dice(dice, label),
            Figure::Throw(dice, plus) => all.with_dice(dice, label).plus(label, plus),
            Figure::Die(sides) => all.with_dice(d(1, sides as u8), label),
            Figure::Count(count, Unit::Dice(sides)) => all.with_dice(d(count as u8, sides), label),
            Figure::Count(number, _) => all.plus(label, number),
            Figure::Sum(levels, addends, _) => {
                let addend = |all: Expression, addend: &Addend| match *addend {
                    Addend::Dice(dice) => all.with_dice(dice, label),
                    Addend::Modifier(own) => all.plus(own.short(), self.sheet.modifier(own)),
                };
                addends.iter().fold(all, addend).plus("level", levels)
            }
            _ => all,
        };
        self.sheet.feature(position).figures.into_iter().fold(Expression::default(), figure)
    }
}
