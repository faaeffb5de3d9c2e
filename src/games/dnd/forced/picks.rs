//! The picks that no question allows any longer, and what took their place.

use super::cause::Cause;
use crate::{
    games::dnd::character::{
        Choices, Part,
        answers::{Answer, Key, PickId, Topic},
        derived::Pick,
        resolver::Mode,
    },
    sheet::list,
};

/// The losses that one sentence tells of, so that a new class does not give dozens.
struct Group<'a> {
    part: Part,
    cause: Cause<'a>,
    /// Each lost pick with its replacement. Either all have one or none has.
    losses: Vec<(Pick, Option<Pick>)>,
}

pub(super) fn since(before: &Choices, now: &Choices) -> Vec<(Part, String)> {
    let (old, survey) = (before.derive(), now.resolve(Mode::Survey));
    let (new, offered) = (&survey.derived, &survey.offered);
    let gained = Pick::missing(&new.picks, &old.picks);
    let offers = |asked: PickId, topic: Topic, lost: &Pick| {
        let mut options = offered.iter().filter(|(id, _)| *id == asked).flat_map(|(_, all)| all);
        options.any(|&option| lost.is(topic, option))
    };
    // The user or the generator has chosen something else where this would still be legal.
    let was_given_up = |lost: &Pick| {
        let count = |picks: &[Pick]| picks.iter().filter(|pick| pick.key == lost.key).count();
        gained.iter().any(|pick| offers(pick.pick_id, pick.topic, lost))
            || offers(lost.pick_id, lost.topic, lost) && count(&new.picks) >= count(&old.picks)
    };

    let mut lost = Pick::missing(&old.picks, &new.picks);
    lost.retain(|pick| pick.answer != Answer::Nothing);
    let mut groups: Vec<Group> = Vec::new();
    for (pick, replacement) in with_replacements(lost, gained.clone()) {
        let Some(part) = pick.key.part() else { continue };
        let cause = Cause::of(&pick, &old, new);
        if cause != Cause::Granted && was_given_up(&pick) {
            continue;
        }
        let is_alike = |group: &&mut Group| {
            (group.part, group.cause) == (part, cause)
                && group.losses.iter().all(|(_, other)| other.is_some() == replacement.is_some())
        };
        match groups.iter_mut().find(is_alike) {
            Some(group) => group.losses.push((pick, replacement)),
            None => groups.push(Group { part, cause, losses: vec![(pick, replacement)] }),
        }
    }
    groups.iter().map(|group| (group.part, group.sentence(now))).collect()
}

/// Pairs each lost pick with the gained one whose question is most like its own, if any is.
fn with_replacements(lost: Vec<Pick>, mut gained: Vec<Pick>) -> Vec<(Pick, Option<Pick>)> {
    let likenesses: [fn(&Pick, &Pick) -> bool; 3] = [
        |old, new| old.pick_id == new.pick_id,
        |old, new| old.key == new.key,
        // The options of different classes have nothing in common.
        |old, new| old.key.is_like(new.key) && old.topic != Topic::Alternative,
    ];
    gained.retain(|pick| pick.answer != Answer::Nothing);
    let mut pairs: Vec<_> = lost.into_iter().map(|pick| (pick, None)).collect();
    for is_alike in likenesses {
        for (old, replacement) in pairs.iter_mut().filter(|(_, found)| found.is_none()) {
            let position = gained.iter().position(|new| is_alike(old, new));
            *replacement = position.map(|position| gained.remove(position));
        }
    }
    pairs
}

/// The name of a pick, with its topic where the answer alone would mislead.
fn label(pick: &Pick) -> String {
    let name = pick.answer.name();
    match pick.topic {
        Topic::Raise => format!("{name} +1"),
        Topic::Expertise => format!("{name} expertise"),
        Topic::Language => format!("{name} (language)"),
        Topic::Mastery => format!("{name} mastery"),
        Topic::Book => format!("{name} in the book"),
        Topic::CastingAbility => format!("{name} for casting"),
        _ => name.to_owned(),
    }
}

/// A list in which a repeated item stands once, with how often it came.
fn counted(items: impl Iterator<Item = String>) -> String {
    let items = Vec::from_iter(items);
    list(items.chunk_by(|one, next| one == next).map(|same| match same.len() {
        1 => same[0].clone(),
        times => format!("{} ({times} times)", same[0]),
    }))
}

impl Group<'_> {
    fn sentence(&self, now: &Choices) -> String {
        let is_one = self.losses.len() == 1;
        let names = counted(self.losses.iter().map(|(old, _)| label(old)));
        let replacements =
            counted(self.losses.iter().filter_map(|(_, new)| new.as_ref().map(label)));
        let reason = self.cause.reason(is_one, now);
        let change = |(old, new): &(Pick, Option<Pick>)| {
            Some(format!("{} became {}", label(old), label(new.as_ref()?)))
        };
        let are = if is_one { "is" } else { "are" };
        match (self.cause, replacements.is_empty()) {
            (Cause::Granted, _) if self.losses.iter().all(|(old, _)| old.key == Key::lineage()) => {
                format!("{names} is now the race itself.")
            }
            (Cause::Granted, true) => format!("{names} {reason}."),
            (Cause::Granted, false) => format!("{names} {reason}, so {replacements} {are} new."),
            (_, true) => format!("{names} {are} gone: {reason}."),
            (_, false) => format!("{}: {reason}.", counted(self.losses.iter().filter_map(change))),
        }
    }
}
