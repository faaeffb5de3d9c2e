//! What the rules took from a character's earlier choices, in sentences for the user.

mod cause;
mod picks;

use super::{
    character::{Choices, Origin, Part, scores::Pool},
    rules::{Class, Level, Rules, Subclass},
    setting::write_scores,
};
use crate::base::catalogue::Listed;

/// Each choice of `before` that the rules do not let `now` keep.
pub(super) fn since(before: &Choices, now: &Choices) -> Vec<(Part, String)> {
    let (old, new, edition) = (before.origin, now.origin, now.rules.row());
    let single = [
        (Part::Species, not_in_edition(now.rules, edition.species, old.species, new.species)),
        (
            Part::Background,
            not_in_edition(now.rules, edition.backgrounds, old.background, new.background),
        ),
        (Part::Class, build(before, now)),
        (Part::Scores, dice(before, now)),
        (Part::Scores, bonuses(before, now)),
    ];
    let planned = before.class_plan.class_levels.planned().into_iter();
    let subclasses = planned.map(|old| (Part::Subclass, subclass(old, before, now)));
    let said = single.into_iter().chain(subclasses);
    said.filter_map(|(part, sentence)| Some((part, sentence?)))
        .chain(picks::since(before, now))
        .collect()
}

/// Such as "a wizard" or "an artificer".
fn a_member_of(class: Class) -> String {
    let article = if class == Class::Artificer { "an" } else { "a" };
    format!("{article} {}", class.name().to_lowercase())
}

fn not_in_edition<T: Listed>(rules: Rules, legal: &[T], old: T, new: T) -> Option<String> {
    (old != new && !legal.contains(&old)).then(|| {
        let (old, new) = (old.name(), new.name());
        format!("{old} became {new}: the {} rules have none called {old}.", rules.name())
    })
}

fn build(before: &Choices, now: &Choices) -> Option<String> {
    let build = before.class_plan.build.filter(|_| before.rules != now.rules)?;
    (!build.works_in(now.rules)).then(|| {
        let (name, rules) = (build.name(), before.rules.name());
        format!("The classes no longer follow {name}: that build needs the {rules} rules.")
    })
}

fn subclass(old: Subclass, before: &Choices, now: &Choices) -> Option<String> {
    let plan = &now.class_plan;
    let planned = plan.class_levels.planned();
    let Some(&new) = planned.iter().find(|new| new.class() == old.class()) else {
        return Some(format!(
            "{} is gone: only {} can take it.",
            old.name(),
            a_member_of(old.class())
        ));
    };
    let classes = |choices: &Choices| -> Vec<_> {
        let steps = choices.class_plan.class_levels.steps(Level::clamped(20));
        steps.into_iter().map(Subclass::class).collect()
    };
    let is_new_plan = classes(before) != classes(now)
        || plan.build.is_some() && plan.build != before.class_plan.build;
    not_in_edition(now.rules, &Subclass::of_edition(now.rules), old, new).or_else(|| {
        (old != new && is_new_plan)
            .then(|| format!("{} became {}: it comes with the suggestion.", old.name(), new.name()))
    })
}

fn dice(before: &Choices, now: &Choices) -> Option<String> {
    let Pool::Rolled(dice) = before.scores.pool else { return None };
    (before.scores.pool != now.scores.pool && !now.scores.options.house_rules.allows(dice)).then(
        || {
            let [old, new] = [before, now].map(|choices| write_scores(choices.scores.base()));
            format!("The scores {old} became {new}: the house rules do not allow those dice.")
        },
    )
}

fn bonuses(before: &Choices, now: &Choices) -> Option<String> {
    let (old, new) = (before.origin.bonuses, now.origin.bonuses);
    let is_legal = Origin { bonuses: old, ..now.origin }.bonuses_are_legal(now.rules);
    (old != new && !is_legal).then(|| {
        let (old, new, source) =
            (old.describe(), new.describe(), now.origin.bonus_source(now.rules));
        format!("The bonuses {old} became {new}: {source} does not give them.")
    })
}
