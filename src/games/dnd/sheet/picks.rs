//! What was picked for a character, and the menus that offer something else.

use super::words;
use crate::{
    base::{
        catalogue::{Listed, slug},
        dice::ranking,
    },
    games::dnd::{
        Edit, Menu,
        character::{
            Choices, Part,
            answers::{Answer, PickId, Topic},
            derived::{Derived, Pick},
        },
        rules::{Ability, Level},
    },
    sheet::{self, Block, Choice, Entry, Item, MenuId, Suggestion},
};

pub(super) fn menu_id(id: PickId) -> MenuId {
    MenuId::new(Menu::Pick(id))
}

/// What was rolled or picked for `part`, without anything that follows from other parts.
pub(crate) fn chosen(choices: &Choices, part: Part) -> Vec<String> {
    let class_levels = &choices.class_plan.class_levels;
    match part {
        Part::Scores => {
            let base = choices.scores.base();
            let scores =
                Ability::all().map(|ability| format!("{} {}", ability.short(), base[ability]));
            scores.chain([choices.origin.bonuses.describe()]).collect()
        }
        Part::Class => {
            let steps = (1..).zip(class_levels.steps(Level::clamped(20)));
            steps
                .map(|(level, subclass)| format!("{} at level {level}", subclass.class().name()))
                .collect()
        }
        Part::Subclass => {
            class_levels.planned().into_iter().map(|subclass| subclass.title()).collect()
        }
        Part::Species => vec![choices.origin.species.name().to_owned()],
        Part::Background => vec![choices.origin.background.name().to_owned()],
        Part::Age => vec![choices.age.to_string()],
        Part::Alignment => vec![choices.alignment.name().to_owned()],
        Part::Skills | Part::Features | Part::Spells | Part::Gear => {
            let picks = choices.picks_of(part.into()).into_iter();
            picks
                .map(|pick| format!("{}: {}", words::topic(pick.topic.kind()), pick.answer.name()))
                .collect()
        }
    }
}

/// The picks that make up `part`, for telling the user what has changed.
pub(super) fn items(derived: &Derived, part: Part) -> Vec<Item> {
    let item = |pick: &Pick| match (pick.topic, pick.answer) {
        (Topic::Raise, Answer::Ability(ability)) => {
            let raises = derived.picks.iter().filter(|other| other.is(pick.topic, pick.answer));
            (format!("{} +{}", ability.short(), raises.count()), String::new())
        }
        (Topic::Expertise | Topic::Mastery | Topic::Book | Topic::CastingAbility, answer) => (
            format!("{} ({})", answer.name(), words::topic(pick.topic).to_ascii_lowercase()),
            String::new(),
        ),
        (_, answer) => (answer.name().to_owned(), String::new()),
    };
    let mut items = Vec::new();
    for pick in derived
        .picks
        .iter()
        .filter(|pick| pick.topic.part() == Some(part) && pick.answer != Answer::Nothing)
    {
        items.extend(Some(item(pick)).filter(|item| !items.contains(item)));
    }
    items
}

/// An entry for each pick of `topics`, by which it can be changed.
pub(super) fn changeable(derived: &Derived, topics: &[Topic]) -> Vec<Block> {
    let entry = |pick: &Pick| {
        let text =
            format!("{} from {}", words::topic(pick.topic), derived.features[pick.feature].name);
        Block::Entry(Entry {
            name: pick.answer.name().to_owned(),
            text,
            menu: Some(menu_id(pick.pick_id)),
            ..Entry::default()
        })
    };
    derived.picks.iter().filter(|pick| topics.contains(&pick.topic)).map(entry).collect()
}

/// The legal answers to a question, those that suit the character first.
pub(super) fn menu(choices: &Choices, id: PickId) -> sheet::Menu {
    let (Some((pick, options)), derived) = (choices.options(id), choices.derive()) else {
        return sheet::Menu::default();
    };
    let scores: Vec<_> = options.iter().map(|&(_, score)| score).collect();
    let suggestion = |place: usize| {
        let (answer, _) = options[place];
        let (detail, text) = words::describe(&derived, answer, pick.feature);
        let choice = Choice::new(
            &slug(answer.name()),
            answer.name(),
            Edit::Pick(id, answer),
            answer == pick.answer,
        );
        Suggestion { lines: vec![detail], ..choice.noted(text).into() }
    };
    sheet::Menu {
        title: format!("{}, best first", words::topic(pick.topic)),
        options: ranking(&scores).into_iter().map(suggestion).collect(),
    }
}
