//! The parameters of an NPC, and how the options drawer offers them.

use super::{Bonus, Class, Priorities, Race};
use crate::{
    base::{
        catalogue::{Listed, NONE},
        input::{Error, Result},
        sum::signed,
    },
    games::{Chip, Setting, recipe::Parameters},
    parts::Field,
    sheet::{Input, Question},
};

pub(crate) const KEYS: &[&str] = &["class", "race", "priorities", "bonus"];

/// `None` leaves a class or race to the generator, and `Some(None)` asks for none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Recipe {
    pub(super) class: Option<Option<Class>>,
    pub(super) race: Option<Option<Race>>,
    pub(super) priorities: Option<Priorities>,
    pub(super) bonus: Bonus,
}

pub(super) fn parse_bonus(text: &str) -> Result<Bonus> {
    Bonus::parse("The bonus", text)
}

impl Recipe {
    pub(in crate::games) fn read(given: &Parameters) -> Result<Self> {
        Ok(Self {
            class: given.read("class", |id| Class::parse_or(NONE, id))?,
            race: given.read("race", |id| Race::parse_or(NONE, id))?,
            priorities: given.read("priorities", Priorities::parse)?,
            bonus: given.read("bonus", parse_bonus)?.unwrap_or_default(),
        })
    }

    pub(in crate::games) fn options(&self) -> Vec<Setting> {
        let input = Input::Number { value: self.bonus.get(), range: Bonus::RANGE, step: 1 };
        let bonus = Question::new(Field::Setting("bonus"), "Bonus to every score", input)
            .noted("Up for veterans, down for rabble.");
        vec![Setting::asking("Power", vec![bonus])]
    }

    pub(in crate::games) fn chips(&self) -> Vec<Option<Chip>> {
        vec![
            Chip::option(format!("Bonus {}", signed(self.bonus.get()))),
            Chip::fixed("class", self.class.map(|class| class.map_or("No class", Class::name))),
            Chip::fixed("race", self.race.map(|race| race.map_or("No race", Race::name))),
            Chip::fixed("priorities", self.priorities.as_ref().map(|_| "Fixed priorities")),
        ]
    }
}

/// The parameter that a word such as "thieves" or "elven" asks for.
pub(crate) fn kind_named(word: &str) -> Result<(&'static str, String)> {
    const ENDINGS: [(&str, &str); 6] =
        [("", ""), ("s", ""), ("ves", "f"), ("ven", "f"), ("vish", "f"), ("ish", "")];
    const TRADES: [(&str, Class); 5] = [
        ("guard soldier warrior knight", Class::Fighter),
        ("mage", Class::Wizard),
        ("bandit rogue", Class::Thief),
        ("priest acolyte", Class::Cleric),
        ("archer scout hunter", Class::Ranger),
    ];
    let classes = Class::all().map(|it| ("class", it.id()));
    let mut kinds = classes.chain(Race::all().map(|it| ("race", it.id())));
    let allowed = kinds.clone().map(|(_, id)| id);
    let is_named = |id: &str| {
        ENDINGS.iter().any(|(ending, stem)| {
            word.strip_suffix(ending).is_some_and(|it| [it, stem].concat() == id)
        })
    };
    let trade = TRADES.into_iter().find(|(words, _)| words.split(' ').any(is_named));
    kinds
        .find(|(_, id)| is_named(id))
        .or(trade.map(|(_, class)| ("class", class.id())))
        .ok_or_else(|| Error::unknown("class or race", word, allowed))
}
