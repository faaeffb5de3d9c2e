//! What the user adds from books that the sheet cannot print.

use minicbor::{Decode, Encode};

use super::Choices;
use crate::{
    base::{
        catalogue::{Listed, catalogue, slug},
        input::{Bounded, Error, Prose, Result},
        sum::Sum,
    },
    games::dnd::rules::{Ability, proficiencies::Skill},
};

const MAX_EXTRAS: usize = 50;

pub(crate) type Adjustment = Bounded<-99, 99>;

catalogue! {
    enum Kind("kind") {
        Item = 0, "Item";
        Feature = 1, "Feature";
        Spell = 2, "Spell";
    }
}

catalogue! {
    enum Plain("total") {
        ArmorClass = 0, "Armour class" as "armor-class";
        HitPoints = 1, "Hit points";
        Initiative = 2, "Initiative";
        Speed = 3, "Speed";
        Saves = 4, "All saves";
        Skills = 5, "All skills";
        PassivePerception = 6, "Passive Perception";
        ToHit = 7, "Weapon attacks";
        Damage = 8, "Weapon damage";
        SpellAttack = 9, "Spell attacks";
        SpellDc = 10, "Spell save DC";
    }
}

/// A number on the sheet that can be adjusted.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
pub(crate) enum Total {
    #[n(0)]
    Plain(#[n(0)] Plain),
    #[n(1)]
    Score(#[n(0)] Ability),
    #[n(2)]
    Save(#[n(0)] Ability),
    #[n(3)]
    Skill(#[n(0)] Skill),
}

impl Total {
    pub fn all() -> impl Iterator<Item = Self> {
        let abilities = Ability::all().map(Self::Score).chain(Ability::all().map(Self::Save));
        Plain::all().map(Self::Plain).chain(abilities).chain(Skill::all().map(Self::Skill))
    }

    pub fn id(self) -> String {
        if let Self::Plain(plain) = self { plain.id() } else { slug(&self.name()) }
    }

    pub fn name(self) -> String {
        match self {
            Self::Plain(plain) => plain.name().to_owned(),
            Self::Score(score) => score.name().to_owned(),
            Self::Save(save) => format!("{} save", save.name()),
            Self::Skill(skill) => skill.name().to_owned(),
        }
    }
}

/// An item, feature or spell that the user wrote. It may adjust one total.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Extra {
    #[n(0)]
    pub kind: Kind,
    #[n(1)]
    pub text: Prose,
    #[n(2)]
    pub amount: Adjustment,
    #[n(3)]
    pub total: Option<Total>,
}

impl Extra {
    pub fn is_item(&self) -> bool {
        self.kind == Kind::Item
    }

    /// The text up to its first colon or line break, which labels the adjustment.
    pub fn label(&self) -> &str {
        self.text
            .split([':', '\n'])
            .map(str::trim)
            .find(|piece| !piece.is_empty())
            .unwrap_or(&self.text)
    }
}

impl Choices {
    /// `sum` with the user's adjustments to any of `totals`.
    pub fn adjusted<'a>(&'a self, sum: Sum<'a>, totals: &[Total]) -> Sum<'a> {
        let applying = self
            .extras
            .iter()
            .filter(|extra| extra.total.is_some_and(|total| totals.contains(&total)));
        applying.fold(sum, |sum, extra| sum.plus(extra.label(), extra.amount.get()))
    }

    pub fn add_extra(&mut self, kind: Kind) -> Result<()> {
        if self.extras.len() >= MAX_EXTRAS {
            return Err(Error::new(format!(
                "A character can have {MAX_EXTRAS} additions of your own."
            )));
        }
        let text = Prose::shortened(&format!("New {}", kind.id()));
        self.extras.push(Extra { kind, text, amount: Adjustment::clamped(1), total: None });
        Ok(())
    }
}
