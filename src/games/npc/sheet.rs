//! An NPC as a sheet.

use super::{Ability, Choices, Origin, origin::describe_bonuses};
use crate::{
    base::catalogue::{Listed, NONE},
    games::Homebrew,
    parts::{Field, Part},
    sheet::{self, Card, Choice, Input, Question, Sheet, list},
};

pub(super) fn outline(choices: &Choices, name: String) -> Sheet {
    Sheet::new(name, summary(choices), scores(choices), Vec::new(), Vec::new())
}

pub(super) fn columns(
    choices: &Choices,
    story: Vec<Question>,
    homebrew: &Homebrew,
) -> [Vec<Card>; 2] {
    [vec![Card::asking("At a glance", story)], vec![identity(choices, homebrew)]]
}

pub(super) fn summary(choices: &Choices) -> String {
    let who = match (choices.race.map(Listed::name), choices.class.map(Listed::name)) {
        (Some(race), Some(class)) => format!("{race} {class}"),
        (race, class) => race.or(class).unwrap_or("A face in the crowd").to_owned(),
    };
    let origins = choices.background.iter().chain(&choices.culture);
    list([who].into_iter().chain(origins.map(|origin| origin.name.to_string())))
}

fn scores(choices: &Choices) -> sheet::Scores {
    let tile = |ability: Ability| {
        let score = choices.score(ability);
        sheet::Score {
            label: ability.short(),
            name: ability.name(),
            value: score.total(),
            aside: String::new(),
            workings: score.workings(),
            dice: Some(choices.rolls[ability]),
            key: choices.priorities.abilities().first() == Some(&ability),
        }
    };
    let stepper = |ability: Ability| {
        let (value, range) = (choices.score(ability).total(), choices.reach(ability));
        Question::new(
            Field::Score(ability as usize),
            ability.name(),
            Input::Number { value, range, step: 1 },
        )
    };
    sheet::Scores {
        title: "Abilities",
        caption: "4d6, lowest dropped".to_owned(),
        tiles: Ability::all().map(tile).collect(),
        swappable: Ability::ALL.len(),
        adjustments: Ability::all().map(stepper).collect(),
        adjustments_note: "A change is added to the sum; the dice stay as they fell.".to_owned(),
    }
}

fn identity(choices: &Choices, homebrew: &Homebrew) -> Card {
    let chosen = choices.priorities.abilities();
    let priorities = Input::Order {
        chosen: chosen.iter().copied().map(Choice::of).collect(),
        others: Ability::all()
            .filter(|ability| !chosen.contains(ability))
            .map(Choice::of)
            .collect(),
    };
    let racial = choices.race.map(|race| describe_bonuses(race.bonuses()));
    let questions = vec![
        Question::about(Part::Class, "Class", Input::pick_or_none(choices.class)),
        Question::about(Part::Species, "Race", Input::pick_or_none(choices.race))
            .noted(racial.unwrap_or_default()),
        origin(Part::Background, "Background", choices.background.as_ref(), &homebrew.backgrounds),
        origin(Part::Culture, "Culture", choices.culture.as_ref(), &homebrew.cultures),
        Question::about(Part::Priorities, "Priorities", priorities)
            .noted("The best roll goes to the first. The rest land at random."),
    ];
    Card::asking("Class and origin", questions)
}

fn origin(part: Part, label: &str, chosen: Option<&Origin>, defined: &[Origin]) -> Question {
    // An NPC from someone else's link brings a definition that the user's list lacks.
    let guest = chosen.filter(|chosen| !defined.contains(chosen));
    let origins: Vec<_> = defined.iter().chain(guest).collect();
    let option =
        |(position, origin): (usize, &&Origin)| Choice::new(&Origin::id(position), &origin.name);
    let input = Input::Pick {
        options: [Choice::none()]
            .into_iter()
            .chain(origins.iter().enumerate().map(option))
            .collect(),
        chosen: origins
            .iter()
            .position(|&origin| Some(origin) == chosen)
            .map_or(NONE.to_owned(), Origin::id),
    };
    let hint = if origins.is_empty() { "Define your own under Options." } else { "" };
    Question::about(part, label, input).noted(chosen.map_or(hint.to_owned(), Origin::summary))
}
