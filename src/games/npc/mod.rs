//! Quick non-player characters with nine abilities.

mod derive;
mod edit;
mod generate;
mod origin;
mod priorities;
mod recipe;
mod sheet;
mod tables;

use minicbor::{Decode, Encode};

use super::{Context, Homebrew, Playable};
use crate::{
    base::{
        catalogue::Listed,
        dice::FourD6,
        input::{Bounded, Result},
    },
    parts::{Field, Part},
    sheet::{Question, Sheet},
    story::{
        Table,
        names::{self, Names},
    },
};
use tables::{Class, Race};
pub(crate) use {
    origin::Origin,
    priorities::Priorities,
    recipe::{KEYS, Recipe, kind_named},
    tables::Ability,
};

pub(crate) type Bonus = Bounded<-20, 20>;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Choices {
    #[n(0)]
    pub class: Option<Class>,
    #[n(1)]
    pub race: Option<Race>,
    #[n(2)]
    pub priorities: Priorities,
    /// In the order of the abilities.
    #[n(3)]
    pub rolls: [FourD6; 9],
    /// Added to every score.
    #[n(4)]
    bonus: Bonus,
    /// What the user added to each score.
    #[n(5)]
    by_hand: [Bonus; 9],
    /// A copy of the user's definition, so that a link opens the same for everyone.
    #[n(6)]
    pub background: Option<Origin>,
    #[n(7)]
    pub culture: Option<Origin>,
}

impl Playable for Choices {
    fn reroll(&mut self, part: Part, context: Context) {
        self.draw_again(part, context);
    }

    fn edit(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        self.change(field, text, context)
    }

    fn behind(&self, part: Part) -> &'static [Part] {
        if part == Part::Scores { &[Part::Species, Part::Background, Part::Culture] } else { &[] }
    }

    fn summary(&self) -> String {
        sheet::summary(self)
    }

    fn names(&self) -> Names {
        *self.race.map_or(&names::HUMAN, |race| race.row().names)
    }

    fn story_tables(&self) -> &'static [Table] {
        &tables::STORY
    }

    fn callings(&self) -> Vec<String> {
        Vec::from_iter(self.class.map(Listed::id))
    }

    fn outline(&self, name: String) -> Sheet {
        sheet::outline(self, name)
    }

    fn cards(&self, sheet: &mut Sheet, story: Vec<Question>, homebrew: &Homebrew) {
        sheet.tracks = vec![("Wounds".to_owned(), 0)];
        sheet.columns = sheet::columns(self, story, homebrew);
    }
}
