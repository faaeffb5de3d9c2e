//! Call of Cthulhu, seventh edition.

mod age;
mod characteristic;
mod derive;
mod edit;
mod finances;
mod generate;
mod homeland;
mod methods;
mod occupations;
mod problem;
mod recipe;
mod sheet;
mod skills;
mod story;
mod weapons;

use minicbor::{Decode, Encode};

use super::{Context, Homebrew, Playable};
use crate::{
    base::{
        catalogue::{Listed, catalogue},
        input::Result,
    },
    parts::{Field, Part},
    sheet::{Question, Sheet, Suggestion},
    story::{
        Table,
        names::{self, Names},
    },
};
use {
    age::{Age, Ageing},
    characteristic::Rolled,
    homeland::Homeland,
    methods::Method,
    occupations::{Books, Occupation},
    skills::{Cap, Training},
};
pub(crate) use {
    characteristic::Characteristic,
    recipe::{KEYS, Recipe},
    skills::{Family, Skill},
    weapons::BonusShare,
};

catalogue! {
    #[derive(Default)]
    enum Era("era") -> (&'static Names, &'static str) {
        #[default]
        Twenties = 0, "1920s" => (&names::TWENTIES, "Jazz, steamships and telegrams.");
        Modern = 1, "Modern" => (&names::MODERN, "Today, for all the good a phone will do.");
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Choices {
    #[n(0)]
    pub era: Era,
    /// Before ageing.
    #[n(1)]
    pub rolled: [Rolled; 8],
    #[n(2)]
    pub age: Age,
    #[n(3)]
    ageing: Ageing,
    /// Only a teenager gets the better of the two.
    #[n(4)]
    luck: [Rolled; 2],
    #[n(5)]
    pub occupation: Occupation,
    #[n(6)]
    pub homeland: Homeland,
    #[n(7)]
    pub training: Training,
    #[n(8)]
    hobby: Skill,
    #[n(9)]
    cap: Cap,
    /// Whose occupations are offered.
    #[n(10)]
    books: Books,
    /// `None` for values that were given or changed by hand.
    #[n(11)]
    method: Option<Method>,
}

impl Playable for Choices {
    fn reroll(&mut self, part: Part, context: Context) {
        self.draw_again(part, context);
    }

    fn edit(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        self.change(field, text, context)
    }

    fn behind(&self, part: Part) -> &'static [Part] {
        use Part::*;
        match part {
            Scores => &[Age, Luck],
            Skills => &[Scores, Age, Luck, Occupation, Culture, Hobby],
            Name | story::BIRTHPLACE => &[Culture],
            story::PASTIME => &[Hobby],
            _ => &[],
        }
    }

    fn ideas(&self, field: Field) -> (String, Vec<Suggestion>) {
        sheet::ideas(self, field)
    }

    fn summary(&self) -> String {
        sheet::summary(self)
    }

    fn names(&self) -> Names {
        self.era.row().0.of(self.homeland.row().people)
    }

    fn story_tables(&self) -> &'static [Table] {
        &story::TABLES
    }

    fn story_tags(&self) -> Vec<String> {
        story::tags(self)
    }

    fn table_rules(&self) -> Vec<(&'static str, String)> {
        vec![("era", self.era.id())]
    }

    fn callings(&self) -> Vec<String> {
        vec![self.occupation.id()]
    }

    fn covers(&self) -> [bool; 4] {
        use Skill::*;
        const PROFESSIONAL: i32 = 50;
        let limits = self.limits();
        let skills: [&[Skill]; 4] =
            [&[LibraryUse], &skills::TALKING, &[FirstAid], &[Brawl, Handgun, RifleShotgun]];
        skills.map(|any| {
            any.iter().any(|&skill| limits.value(&self.training, skill).total() >= PROFESSIONAL)
        })
    }

    fn outline(&self, name: String) -> Sheet {
        sheet::outline(self, name)
    }

    fn cards(&self, sheet: &mut Sheet, story: Vec<Question>, _: &Homebrew) {
        sheet.columns = sheet::columns(self, story);
        sheet.tracks = sheet::tracks();
    }
}

#[cfg(test)]
mod tests {
    pub fn investigator(parameters: &str) -> super::Choices {
        let character = crate::games::tests::first(&format!("coc {parameters}"));
        let crate::games::Choices::Coc(choices) = character.choices else { panic!() };
        choices
    }
}
