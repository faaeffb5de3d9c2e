//! The improvement to offer where the user's own choices kept the generator from making it.

use crate::{
    base::catalogue::Listed,
    games::dnd::{
        Edit,
        character::{
            Choices,
            answers::{Answer, Topic},
            derived::{Derived, Pick},
        },
        rules::ability::CAP,
    },
    sheet::Tip,
};

pub(super) fn best(derived: &Derived) -> Option<Tip> {
    swap(derived.choices)
        .or_else(|| bonuses(derived.choices))
        .or_else(|| increase(derived))
        .or_else(|| armor(derived))
        .or_else(|| shield(derived))
}

fn swap(choices: &Choices) -> Option<Tip> {
    let (base, (first, second)) = (choices.scores.base(), choices.best_swap()?);
    let [first, second] =
        [first, second].map(|ability| format!("{} {}", ability.short(), base[ability]));
    Some(Tip {
        text: format!("Swapping {first} and {second} would help most."),
        label: "Swap them",
        edit: Edit::BestSwap.into(),
    })
}

fn bonuses(choices: &Choices) -> Option<Tip> {
    Some(Tip {
        text: format!("The bonuses would help more as {}.", choices.best_bonuses()?.describe()),
        label: "Move them",
        edit: Edit::BestBonuses.into(),
    })
}

/// The best answer to the question of `pick`, if it is better than the one that is given.
fn better(derived: &Derived, pick: &Pick) -> Option<Answer> {
    let (_, options) = derived.choices.options(pick.pick_id)?;
    let &(_, own) = options.iter().find(|(answer, _)| *answer == pick.answer)?;
    let (best, score) = options.into_iter().max_by_key(|&(_, score)| score)?;
    (score > own).then_some(best)
}

fn increase(derived: &Derived) -> Option<Tip> {
    let main = derived.choices.fit()?.style.main;
    if derived.score(main) >= CAP {
        return None;
    }
    let wanted = Answer::Ability(main);
    let mut others =
        derived.picks.iter().filter(|pick| pick.topic == Topic::Raise && pick.answer != wanted);
    let pick = others.find(|pick| better(derived, pick) == Some(wanted))?;
    Some(Tip {
        text: format!("An increase of {} would help more on {}.", pick.answer.name(), main.name()),
        label: "Move it",
        edit: Edit::Pick(pick.pick_id, wanted).into(),
    })
}

fn armor(derived: &Derived) -> Option<Tip> {
    let pick = derived.picks.iter().find(|pick| pick.topic == Topic::Armor)?;
    let answer = better(derived, pick)?;
    let (armor, change, label) = match answer {
        Answer::Armor(armor) => (Some(armor), armor.name(), "Wear it"),
        _ => (None, "Wearing no armour", "Take it off"),
    };
    let gain = derived.defence(armor).total() - derived.defence(derived.armor()).total();
    (gain > 0).then(|| Tip {
        text: format!("{change} would raise the armour class by {gain}."),
        label,
        edit: Edit::Pick(pick.pick_id, answer).into(),
    })
}

fn shield(derived: &Derived) -> Option<Tip> {
    let is_free_hand = |pick: &&Pick| pick.is(Topic::OffHand, Answer::Nothing);
    let pick = derived.picks.iter().find(is_free_hand)?;
    (better(derived, pick)? == Answer::Shield).then(|| Tip {
        text: "The free hand could hold a shield.".to_owned(),
        label: "Take one",
        edit: Edit::Pick(pick.pick_id, Answer::Shield).into(),
    })
}
