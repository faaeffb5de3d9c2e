//! What the rules took from an investigator's earlier choices, in sentences for the user.

use super::{Budget, Choices, Era, Homeland, Part, Skill, Training};
use crate::{
    base::{catalogue::Listed, dice::Seed},
    sheet::list,
};

/// Each choice of `before` that the rules do not let `now` keep.
pub(super) fn since(before: &Choices, now: &Choices) -> Vec<(Part, String)> {
    let mut forced = Vec::new();
    if !before.occupation.exists_in(now.era) && before.occupation != now.occupation {
        let change = became(before.occupation, now.occupation);
        forced.push((Part::Occupation, format!("{change}: {} it.", lacks(now.era))));
    }
    if !Homeland::of_era(now.era).contains(&before.homeland) && before.homeland != now.homeland {
        let change = became(before.homeland, now.homeland);
        let era = now.era.id();
        forced.push((Part::Homeland, format!("{change}: Rollcall has no {era} names for it.")));
    }
    if before.limits() != now.limits() {
        forced.extend(skills(before, now).into_iter().map(|sentence| (Part::Skills, sentence)));
    }
    forced
}

fn became<T: Listed>(old: T, new: T) -> String {
    format!("{} became {}", old.name(), new.name())
}

fn lacks(era: Era) -> &'static str {
    match era {
        Era::Twenties => "the 1920s do not have",
        Era::Modern => "the modern era does not have",
    }
}

/// Why a skill cannot stay as it was.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Era,
    OwnLanguage,
    Occupation,
    CreditRating,
    Cap,
    TooFewPoints(Budget),
}

/// One sentence for each cause, so that a low cap does not give a dozen.
fn skills(before: &Choices, now: &Choices) -> Vec<String> {
    let mut legal = before.training.clone();
    // Which picks keep their place does not depend on the dice.
    now.limits().fill_picks(&mut legal, &mut Seed::from(0).stream(0));
    now.limits().keep_legal_points(&mut legal);

    let mut groups: Vec<(Cause, Vec<Skill>)> = Vec::new();
    for skill in Skill::all() {
        let Some(cause) = cause(skill, before, now, &legal) else { continue };
        match groups.iter_mut().find(|(listed, _)| *listed == cause) {
            Some((_, skills)) => skills.push(skill),
            None => groups.push((cause, vec![skill])),
        }
    }
    groups.iter().map(|(cause, skills)| sentence(*cause, skills, before, now)).collect()
}

/// `legal` is what the rules leave of the points of `before`. Skills that are not held may have
/// changed further, which the rules did not force.
fn cause(skill: Skill, before: &Choices, now: &Choices, legal: &Training) -> Option<Cause> {
    let (old, new, limits) = (&before.training, &now.training, now.limits());
    let lost_its_place =
        old.picks.contains(&skill) && [legal, new].iter().all(|kept| !kept.picks.contains(&skill));
    let changed = Budget::BOTH.into_iter().find(|&budget| {
        [legal, new].iter().all(|kept| kept.points(budget, skill) != old.points(budget, skill))
    });
    if !lost_its_place && changed.is_none() {
        return None;
    }
    let credit_suits =
        now.occupation.credit_rating().contains(&old.points(Budget::Occupation, skill));
    Some(match changed {
        _ if !limits.exists(skill) => Cause::Era,
        _ if skill == now.own_language() => Cause::OwnLanguage,
        Some(budget) if !lost_its_place => match skill {
            Skill::CreditRating if !credit_suits => Cause::CreditRating,
            Skill::CreditRating => Cause::TooFewPoints(budget),
            _ if limits.starting_value(legal, skill).total() >= now.cap.get() => Cause::Cap,
            _ => Cause::TooFewPoints(budget),
        },
        _ => Cause::Occupation,
    })
}

fn sentence(cause: Cause, skills: &[Skill], before: &Choices, now: &Choices) -> String {
    let names = list(skills.iter().map(|skill| skill.name()));
    let (are, them) = if skills.len() == 1 { ("is", "it") } else { ("are", "them") };
    let points = |choices: &Choices, skill| -> i32 {
        Budget::BOTH.iter().map(|&budget| choices.training.points(budget, skill)).sum()
    };
    let change = |&skill: &Skill| {
        format!(
            "{} went from {} points to {}",
            skill.name(),
            points(before, skill),
            points(now, skill)
        )
    };
    let changes = list(skills.iter().map(change));
    let occupation = now.occupation.name();
    match cause {
        Cause::Era => format!("{names} {are} gone: {} {them}.", lacks(now.era)),
        Cause::OwnLanguage => format!("{names} is gone: it is now the own language."),
        Cause::Occupation => {
            format!("{names} left the occupation skills: {occupation} has no place for {them}.")
        }
        Cause::CreditRating => {
            let (least, most) = now.occupation.credit_rating().into_inner();
            format!("{changes}: {occupation} needs {least} to {most}.")
        }
        Cause::Cap => format!("{changes}: the cap is {}.", now.cap),
        Cause::TooFewPoints(budget) => {
            let (size, kind) = (now.limits().size(budget), budget.name().to_lowercase());
            format!("{changes}: there are only {size} {kind}.")
        }
    }
}
