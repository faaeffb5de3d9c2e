//! Which score is for which ability, as a header or the names beside the scores tell.

use super::tokens::Line;
use crate::{
    base::{
        catalogue::Listed,
        input::pasted::{SEPARATORS, cells},
    },
    games::dnd::rules::{Ability, Array},
};

pub(super) const NAME_EACH_ONCE: &str = "Name each of the six abilities once, or none of them.";

/// For each ability, where its score is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Order([usize; 6]);

impl Order {
    pub const USUAL: Self = Self([0, 1, 2, 3, 4, 5]);

    /// `None` if the names say nothing against the usual order, like those of "Dex build".
    pub fn of(named: &[Ability], are_beside_scores: bool) -> Result<Option<Self>, String> {
        // A table may have the columns "STR" and "STR mod".
        let mut columns = named.to_vec();
        columns.dedup();
        let orders: Vec<_> = columns.windows(6).filter_map(Self::of_six).collect();
        let is_in_passing = named.len() < 5 && !are_beside_scores;
        match orders[..] {
            [order] => Ok(Some(order)),
            _ if orders.contains(&Self::USUAL) && named.len() < 12 => Ok(Some(Self::USUAL)),
            [] if is_in_passing || named.is_sorted_by(|a, b| (*a as u8) < *b as u8) => Ok(None),
            _ => Err(NAME_EACH_ONCE.to_owned()),
        }
    }

    fn of_six(named: &[Ability]) -> Option<Self> {
        let places = Ability::all().map(|ability| named.iter().position(|&name| name == ability));
        places.collect::<Option<Vec<_>>>()?.try_into().ok().map(Self)
    }

    pub fn arrange(self, written: Array) -> Array {
        self.0.map(|place| written[place])
    }
}

/// A table that has more columns than the six.
pub(super) struct Table {
    separator: char,
    /// Whether each column holds a score.
    is_score: Vec<bool>,
    /// Whether a row has had all the columns, so that a shorter one has lost a cell.
    is_in_use: bool,
}

impl Table {
    pub fn under(header: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let mut named = Vec::new();
            let is_new_ability = |cell| match Line::new(cell).named[..] {
                [ability] if !named.contains(&ability) => {
                    named.push(ability);
                    true
                }
                _ => false,
            };
            let is_score: Vec<_> = cells(header, separator).map(is_new_ability).collect();
            let table = Self { separator, is_score, is_in_use: false };
            (named.len() == 6 && table.is_score.len() > 6).then_some(table)
        })
    }

    /// The cells of `row` that hold its scores. `None` if it is not laid out like the header.
    pub fn scores(&mut self, row: &str) -> Option<Line> {
        let width = cells(row, self.separator).count();
        let is_short = self.is_in_use && (2..self.is_score.len()).contains(&width);
        if width != self.is_score.len() && !is_short {
            return None;
        }
        self.is_in_use = true;
        let cells = cells(row, self.separator).zip(&self.is_score);
        let scores: Vec<_> =
            cells.filter_map(|(cell, is_score)| is_score.then_some(cell)).collect();
        Some(Line::new(&scores.join(" ")))
    }
}
