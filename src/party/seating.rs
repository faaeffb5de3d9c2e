//! Finding seats for the members who stay when a group changes.

use std::{cmp::Reverse, iter::repeat_n};

use super::Member;
use crate::{
    base::input::{Error, Result},
    games::Recipe,
};

/// `kept`, in one seat for each of `recipes`. A smaller group loses its last members that are not
/// locked. A member goes to a row that asks for their kind, and where they can, stays put.
pub(super) fn seat(
    mut kept: Vec<Option<Member>>,
    recipes: &[&Recipe],
) -> Result<Vec<Option<Member>>> {
    while kept.len() > recipes.len() {
        let spare = kept.iter().rposition(|seat| seat.as_ref().is_none_or(|member| !member.locked));
        let too_many = || Error::new("More members are locked than there are seats. Unlock some.");
        kept.remove(spare.ok_or_else(too_many)?);
    }
    // An orc shaman fits both "a shaman" and "ten orcs", and belongs in the row with fewer seats.
    let rarity: Vec<_> = recipes
        .chunk_by(|one, other| one == other)
        .flat_map(|row| repeat_n(Reverse(row.len()), row.len()))
        .collect();
    let fit =
        |member: &Member, seat: usize| member.character.fits(recipes[seat]).then(|| rarity[seat]);

    let members = kept.into_iter().enumerate().filter_map(|(seat, member)| Some((seat, member?)));
    let mut members: Vec<_> = members.collect();
    // Those whom no row asks for, as after an edit to their class, take the seats that are left.
    members.sort_by_cached_key(|(_, member)| {
        Reverse((0..recipes.len()).map(|seat| fit(member, seat)).max())
    });
    let mut seats = vec![None; recipes.len()];
    for (former, member) in members {
        let free = (0..seats.len()).filter(|&seat| seats[seat].is_none());
        if let Some(seat) = free.max_by_key(|&seat| (fit(&member, seat), seat == former, seat)) {
            seats[seat] = Some(member);
        }
    }
    Ok(seats)
}
