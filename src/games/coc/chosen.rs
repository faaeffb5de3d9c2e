//! What an investigator's choices record, without anything that follows from them.

use super::{Budget, Characteristic, Choices, Part, options::parse_dice};
use crate::{base::catalogue::Listed, games::Parameter};

/// The parameters that would make an investigator like this one.
pub(super) fn facts(choices: &Choices) -> Vec<Parameter> {
    let dice = choices.rolled.map(|score| (score.get() / 5).to_string()).join(",");
    let characteristics = match choices.method {
        Some(method) => ("method", method.id()),
        None if parse_dice(&dice) == Ok(choices.rolled) => ("dice", dice),
        None => ("scores", choices.rolled.map(|score| score.to_string()).join(",")),
    };
    vec![
        ("era", choices.era.id()),
        ("books", choices.books.id()),
        ("cap", choices.cap.to_string()),
        characteristics,
    ]
}

/// What was rolled or picked for `part`, each in a few words.
pub(super) fn of_part(choices: &Choices, part: Part) -> Vec<String> {
    let roll = |characteristic: Characteristic| {
        format!("{} {}", characteristic.short(), choices.rolled[characteristic])
    };
    match part {
        Part::Scores => Characteristic::all().map(roll).chain(choices.ageing.chosen()).collect(),
        Part::Homeland => vec![choices.homeland.name().to_owned()],
        Part::Age => vec![choices.age.to_string()],
        Part::Luck => vec![choices.luck().to_string()],
        Part::Occupation => vec![choices.occupation.name().to_owned()],
        Part::Skills => skills(choices),
        Part::Hobby => vec![choices.hobby.name().to_owned()],
    }
}

fn skills(Choices { training, .. }: &Choices) -> Vec<String> {
    let mut chosen = Vec::from(training.picks.map(|skill| skill.name().to_owned()));
    for budget in Budget::BOTH {
        for skill in training.listed(budget) {
            let points = training.points(budget, skill);
            if points > 0 {
                chosen.push(format!("{} in {}: {points}", budget.name(), skill.name()));
            }
        }
    }
    chosen
}
