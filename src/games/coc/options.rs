//! The parameters of an investigator, and how the options drawer offers them.

use enumset::EnumSet;

use super::{
    Age, Books, Cap, Era, Homeland, Method, Occupation, Part, Rolled, skills::DEFAULT_CAP,
};
use crate::{
    base::{
        catalogue::Listed,
        input::{self, Bounded, Error, Result},
    },
    games::{Chip, Parameters, Setting},
    sheet::{Choice, Edit, Input, Question, list},
};

/// The totals that "Typed in" starts from.
const AVERAGE_DICE: &str = "11, 11, 13, 11, 11, 13, 11, 13";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    pub(super) era: Era,
    pub(super) age: Option<Age>,
    pub(super) occupation: Option<Occupation>,
    pub(super) homeland: Option<Homeland>,
    pub(super) books: Books,
    pub(super) method: Option<Method>,
    /// In place of the method's dice. If a method is given too, they are held to its rules.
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

pub(super) fn check_era(occupation: Occupation, era: Era) -> Result<Occupation> {
    match occupation.row().only_in {
        Some(only) if only != era => Err(Error::new(format!(
            "The occupation “{}” needs era={}.",
            occupation.id(),
            only.id()
        ))),
        _ => Ok(occupation),
    }
}

fn parse_homeland(text: &str, era: Era) -> Result<Homeland> {
    let homeland = Homeland::parse(text)?;
    let refusal = || {
        let (id, era) = (homeland.id(), era.id());
        Error::new(format!(
            "The homeland “{id}” needs another era: Rollcall has no {era} names for it."
        ))
    };
    Homeland::of_era(era).contains(&homeland).then_some(homeland).ok_or_else(refusal)
}

impl Options {
    pub(super) fn read(given: &Parameters) -> Result<Self> {
        let era = given.read("era", Era::parse)?.unwrap_or_default();
        let age = given.read("age", |age| Age::parse("The age", age))?;
        let occupation = given.read("occupation", |id| check_era(Occupation::parse(id)?, era))?;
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
            homeland: given.read("homeland", |id| parse_homeland(id, era))?,
            books: given.read("books", Books::parse)?.unwrap_or_default(),
            method: given.read("method", Method::parse)?,
            scores: scores.or(dice),
            are_dice: dice.is_some(),
            cap: given.read("cap", parse_cap)?,
        })
    }

    /// `None` for scores that are given with no method.
    pub(super) fn method_in_force(&self) -> Option<Method> {
        self.method.or(self.scores.is_none().then(Method::default))
    }

    pub(super) fn cap(&self) -> Cap {
        self.cap.unwrap_or(Cap::clamped(DEFAULT_CAP))
    }

    pub(super) fn asked_for(&self) -> EnumSet<Part> {
        let asked = [
            self.age.map(|_| Part::Age),
            self.occupation.map(|_| Part::Occupation),
            self.homeland.map(|_| Part::Homeland),
        ];
        asked.into_iter().flatten().collect()
    }

    fn characteristics_setting(&self) -> Setting {
        let method = self.method_in_force();
        let mut setting =
            Setting::among("method", "Characteristics", method, |method| method.row());
        let is_typed = self.are_dice && method.is_none();
        let typed = Choice::new("dice", "Typed in", Edit::setting("dice", AVERAGE_DICE), is_typed);
        setting.alternatives.push(typed.noted("The dice that you rolled at the table."));
        if let Some(scores) = self.scores.filter(|_| self.are_dice) {
            let totals = list(scores.map(|score| (score.get() / 5).to_string()));
            let input =
                Input::line(totals, |text| parse_dice(text).map(|_| Edit::setting("dice", text)));
            let order = "STR, CON, SIZ, DEX, APP, INT, POW, EDU, each from 3 to 18. SIZ, INT and EDU are 2D6 + 6.";
            setting.questions.push(Question::new("Eight totals", input).noted(order));
        }
        setting
    }

    pub(super) fn settings(&self) -> Vec<Setting> {
        let cap = Input::number("The cap", self.cap(), |cap| Edit::setting("cap", cap));
        let cap = Question::new("Highest skill", cap.in_steps_of(5))
            .noted("The Keeper’s cap on what points can buy.");
        vec![
            Setting::among("era", "Era", Some(self.era), |era| era.row().1),
            Setting::among("books", "Occupations", Some(self.books), |books| books.row()),
            self.characteristics_setting(),
            Setting::asking("Skills", vec![cap]),
        ]
    }

    pub(super) fn chips(&self) -> Vec<Chip> {
        let chips = [
            Chip::option(self.era.name()),
            Chip::option(if self.books == Books::Core { "Core book" } else { "Handbook" }),
            Chip::option(self.method_in_force().map_or("Typed in", Method::name)),
            Chip::fixed("age", self.age.map(|age| format!("Age {age}"))),
            Chip::fixed("occupation", self.occupation.map(Occupation::name)),
            Chip::fixed("homeland", self.homeland.map(Homeland::name)),
            Chip::fixed("scores", Some("Fixed rolls")),
            Chip::fixed("dice", self.method.map(|_| "Fixed rolls")),
        ];
        chips.into_iter().flatten().collect()
    }
}
