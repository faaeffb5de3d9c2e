//! Finding seats for the members who stay when a group changes.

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
    let mut seats = kept;
    seats.resize(recipes.len(), None);

    let mut misfits = Vec::new();
    for (position, (seat, recipe)) in seats.iter_mut().zip(recipes).enumerate() {
        misfits.extend(
            seat.take_if(|member| !member.character.fits(recipe)).map(|member| (position, member)),
        );
    }
    let mut unwanted = Vec::new();
    for (former, member) in misfits {
        let is_suitable =
            |&seat: &usize| seats[seat].is_none() && member.character.fits(recipes[seat]);
        match (0..seats.len()).find(is_suitable) {
            Some(seat) => seats[seat] = Some(member),
            None => unwanted.push((former, member)),
        }
    }
    // Someone whom no row asks for, as after an edit to their class, still keeps a seat.
    for (former, member) in unwanted {
        if let Some(seat) =
            [former].into_iter().chain((0..seats.len()).rev()).find(|&seat| seats[seat].is_none())
        {
            seats[seat] = Some(member);
        }
    }
    Ok(seats)
}
