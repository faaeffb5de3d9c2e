//! The order in which a group's members are listed.

use super::Group;
use crate::games::Character;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Column {
    Name,
    Kind,
    /// The score at this position on the sheet.
    Score(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sorting {
    pub column: Column,
    pub is_ascending: bool,
}

impl Sorting {
    /// Words start from A and scores from the highest. The same column again turns the other way.
    pub fn by(column: Column, earlier: Option<Self>) -> Self {
        let is_ascending = match earlier {
            Some(earlier) if earlier.column == column => !earlier.is_ascending,
            _ => !matches!(column, Column::Score(_)),
        };
        Self { column, is_ascending }
    }
}

impl Group {
    /// The seats, in the order of `sorting` or else as they are.
    pub fn order(&self, sorting: Option<Sorting>) -> Vec<usize> {
        let mut seats: Vec<_> = (0..self.members.len()).collect();
        let Some(Sorting { column, is_ascending }) = sorting else { return seats };
        let key = |member: &Character| match column {
            Column::Name => (None, member.name.to_lowercase()),
            Column::Kind => (None, member.summary()),
            Column::Score(position) => (
                member.outline().scores.tiles.get(position).map(|score| score.value),
                String::new(),
            ),
        };
        seats.sort_by_cached_key(|&seat| key(&self.members[seat].character));
        if !is_ascending {
            seats.reverse();
        }
        seats
    }
}
