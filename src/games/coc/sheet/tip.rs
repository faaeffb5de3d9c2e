//! The improvement to offer where the user's own choices kept the generator from making it.

use crate::{
    base::{catalogue::Listed, dice::Seed},
    games::coc::{Ageing, Budget, Choices, Edit, age::playable_age},
    sheet::Tip,
};

pub(super) fn best(choices: &Choices) -> Option<Tip> {
    younger(choices).or_else(|| leftovers(choices)).or_else(|| hobby(choices))
}

/// What `change` would make of the investigator. Any dice do to tell whether it would help.
fn tried(choices: &Choices, change: fn(&mut Choices, Seed)) -> Choices {
    let mut changed = choices.clone();
    change(&mut changed, Seed::from(0));
    changed
}

fn younger(choices: &Choices) -> Option<Tip> {
    Ageing::is_too_much(choices.band(), choices.rolls()).then(|| {
        let age = playable_age(choices.age, choices.rolls());
        Tip {
            text: format!("These characteristics suit an age of {age} better."),
            label: "Take that age",
            edit: Edit::Age(age).into(),
        }
    })
}

fn leftovers(choices: &Choices) -> Option<Tip> {
    let left = |choices: &Choices| -> i32 {
        let limits = choices.limits();
        Budget::BOTH.iter().map(|&budget| limits.left(&choices.training, budget)).sum()
    };
    let unspent = left(choices);
    (unspent > 0 && left(&tried(choices, Choices::spend_leftovers)) < unspent).then(|| Tip {
        text: format!("Skill points left over: {unspent}."),
        label: "Spend them",
        edit: Edit::SpendLeftovers.into(),
    })
}

fn hobby(choices: &Choices) -> Option<Tip> {
    let is_trained = |choices: &Choices| choices.training.is_trained(choices.hobby);
    (!is_trained(choices) && is_trained(&tried(choices, Choices::respend_interests))).then(|| Tip {
        text: format!("The hobby, {}, has no points.", choices.hobby.name()),
        label: "Spend the interest points again",
        edit: Edit::RespendInterests.into(),
    })
}
