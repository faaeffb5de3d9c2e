//! What the user adds from books that the sheet cannot print.

use minicbor::{Decode, Encode};

use super::Choices;
use crate::{
    base::{
        catalogue::{Listed, catalogue},
        input::{Bounded, Error, Prose, Result},
        sum::Sum,
    },
    games::dnd::rules::feature::Total,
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
