//! The parameters of an investigator, and how the options drawer offers them.

use super::{Age, Books, Cap, Era, Homeland, Method, Occupation, Rolled, skills::DEFAULT_CAP};
use crate::{
    base::{
        catalogue::Listed,
        input::{self, Bounded, Error, Result},
    },
    games::{Chip, Setting, recipe::Parameters},
    parts::Field,
    sheet::{Choice, Input, Question, Suggestion, list},
};

pub(crate) const KEYS: &[&str] =
    &["era", "age", "occupation", "homeland", "books", "method", "scores", "dice", "cap"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Recipe {
    pub(super) era: Era,
    pub(super) age: Option<Age>,
    pub(super) occupation: Option<Occupation>,
    pub(super) homeland: Option<Homeland>,
    pub(super) books: Books,
    pub(super) method: Method,
    /// In place of the method.
    pub(super) scores: Option<[Rolled; 8]>,
    /// Whether they were given as the totals of dice.
    are_dice: bool,
    cap: Option<Cap>,
}

pub(super) fn parse_cap(text: &str) -> Result<Cap> {
    Cap::parse("The cap", text)
}

pub(super) fn parse_dice(text: &str) -> Result<[Rolled; 8]> {
    let totals: [Bounded<3, 18>; 8] = input::scores(text)?;
    Ok(totals.map(|total| Rolled::clamped(5 * total.get())))
}

pub(super) fn check_age(occupation: Occupation, age: Age) -> Result<()> {
    let refusal =
        || Error::new(format!("The occupation “{}” needs an age of 18 or more.", occupation.id()));
    occupation.allows(age).then_some(()).ok_or_else(refusal)
}

pub(super) fn parse_age(text: &str) -> Result<Age> {
    Age::parse("The age", text)
}

pub(super) fn parse_occupation(era: Era, text: &str) -> Result<Occupation> {
    let occupation = Occupation::parse(text)?;
    match occupation.row().only_in {
        Some(only) if only != era => Err(Error::new(format!(
            "The occupation “{}” needs era={}.",
            occupation.id(),
            only.id()
        ))),
        _ => Ok(occupation),
    }
}

impl Recipe {
    pub(in crate::games) fn read(given: &Parameters) -> Result<Self> {
        let era = given.read("era", Era::parse)?.unwrap_or_default();
        let age = given.read("age", parse_age)?;
        let occupation = given.read("occupation", |id| parse_occupation(era, id))?;
        occupation.zip(age).map(|(occupation, age)| check_age(occupation, age)).transpose()?;
        let (scores, dice) =
            (given.read("scores", input::scores)?, given.read("dice", parse_dice)?);
        if scores.is_some() && dice.is_some() {
            return Err(Error::new("Give the characteristics as scores or as dice, but not both."));
        }
        Ok(Self {
            era,
            age,
            occupation,
            homeland: given
                .read("homeland", |id| Homeland::parse_among(&Homeland::of_era(era), id))?,
            books: given.read("books", Books::parse)?.unwrap_or_default(),
            method: given.read("method", Method::parse)?.unwrap_or_default(),
            scores: scores.or(dice),
            are_dice: dice.is_some(),
            cap: given.read("cap", parse_cap)?,
        })
    }

    pub(super) fn cap(&self) -> Cap {
        self.cap.unwrap_or(Cap::clamped(DEFAULT_CAP))
    }

    pub(in crate::games) fn options(&self) -> Vec<Setting> {
        let method = Some(self.method).filter(|_| self.scores.is_none());
        let mut start = Setting::among("method", "Characteristics", method, |method| method.row());
        let typing = Choice::new("11, 11, 13, 11, 11, 13, 11, 13", "Typed in")
            .noted("The dice that you rolled at the table.");
        start.alternatives.push(Suggestion::new(Field::Setting("dice"), typing, self.are_dice));
        if let Some(scores) = self.scores.filter(|_| self.are_dice) {
            let totals = Input::Line(list(scores.map(|score| (score.get() / 5).to_string())));
            let order = "STR, CON, SIZ, DEX, APP, INT, POW, EDU, each from 3 to 18. SIZ, INT and EDU are 2D6 + 6.";
            start
                .questions
                .push(Question::new(Field::Setting("dice"), "Eight totals", totals).noted(order));
        }
        let cap = Input::Number { value: self.cap().get(), range: Cap::RANGE, step: 5 };
        let cap = Question::new(Field::Setting("cap"), "Highest skill", cap)
            .noted("The Keeper’s cap on what points can buy.");
        vec![
            Setting::among("era", "Era", Some(self.era), |era| era.row().1),
            Setting::among("books", "Occupations", Some(self.books), |books| books.row()),
            start,
            Setting::asking("Skills", vec![cap]),
        ]
    }

    pub(in crate::games) fn chips(&self) -> Vec<Option<Chip>> {
        vec![
            Chip::option(self.era.name()),
            Chip::option(if self.books == Books::Core { "Core book" } else { "Handbook" }),
            Chip::option(if self.scores.is_some() { "Typed in" } else { self.method.name() }),
            Chip::fixed("age", self.age.map(|age| format!("Age {age}"))),
            Chip::fixed("occupation", self.occupation.map(Occupation::name)),
            Chip::fixed("homeland", self.homeland.map(Homeland::name)),
            Chip::fixed("scores", Some("Fixed rolls")),
        ]
    }
}
