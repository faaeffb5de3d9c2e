//! The parameters of an investigator, and how the options drawer offers them.

use super::{Age, Era, Occupation, Rolled};
use crate::{
    catalogue::Listed,
    games::{Chip, Setting, recipe::Parameters},
    input::{self, Error, Result},
};

pub(crate) const KEYS: &[&str] = &["era", "age", "occupation", "scores"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Recipe {
    pub(super) era: Era,
    pub(super) age: Option<Age>,
    pub(super) occupation: Option<Occupation>,
    pub(super) scores: Option<[Rolled; 8]>,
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
        Ok(Self {
            era,
            age: given.read("age", parse_age)?,
            occupation: given.read("occupation", |id| parse_occupation(era, id))?,
            scores: given.read("scores", input::scores)?,
        })
    }

    pub(in crate::games) fn options(&self) -> Vec<Setting> {
        vec![Setting::among("era", "Era", Some(self.era), |era| era.row().1)]
    }

    pub(in crate::games) fn chips(&self) -> Vec<Option<Chip>> {
        vec![
            Chip::option(self.era.name()),
            Chip::fixed("age", self.age.map(|age| format!("Age {age}"))),
            Chip::fixed("occupation", self.occupation.map(Occupation::name)),
            Chip::fixed("scores", self.scores.map(|_| "Fixed rolls")),
        ]
    }
}
