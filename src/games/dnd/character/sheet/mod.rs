//! A D&D character as a sheet.

mod features;
mod identity;
mod kit;
mod magic;
mod scores;
mod skills;
mod words;

use super::{
    Choices,
    answers::{Answer, Topic},
    derived::{Derived, Pick},
};
use crate::{
    base::{
        catalogue::{Listed, slug},
        dice::ranking,
        sum::{Sum, signed},
    },
    games::dnd::{advice::suggestions::SWAP, rules::Subclass},
    parts::{Field, Part},
    sheet::{Block, Choice, Entry, Item, Question, Sheet, Suggestion, Tip, Vital},
};

pub(crate) fn outline(choices: &Choices, name: String) -> Sheet {
    let derived = choices.derive();
    Sheet::new(
        name,
        summary(choices),
        scores::scores(&derived),
        vitals(&derived),
        derived.problems.iter().map(ToString::to_string).collect(),
    )
}

pub(crate) fn add_cards(choices: &Choices, sheet: &mut Sheet, story: Vec<Question>) {
    let (derived, tip) = (choices.derive(), choices.swap_tip());
    let for_play = [
        kit::attacks(&derived),
        skills::card(&derived),
        features::card(&derived),
        magic::card(&derived),
        kit::card(&derived),
    ];
    let of_making = vec![
        identity::card(&derived),
        identity::person(choices, story),
        choices.advice_card(tip.as_deref()),
        scores::odds(choices),
        kit::extras(choices),
    ];
    sheet.columns =
        [for_play.into_iter().filter(|card| !card.blocks.is_empty()).collect(), of_making];
    sheet.tracks = tracks(&derived);
    sheet.tip = tip.map(|text| Tip { text, label: "Swap them", field: SWAP });
}

pub(crate) fn summary(Choices { level, class_plan, origin, .. }: &Choices) -> String {
    let (species, background) = (origin.species.name(), origin.background.name());
    let classes = class_plan.class_levels.classes(*level);
    let class = |&(subclass, levels): &(Subclass, i32)| match classes.len() {
        1 => subclass.class().name().to_owned(),
        _ => format!("{}\u{a0}{levels}", subclass.class().name()),
    };
    let classes = classes.iter().map(class).collect::<Vec<_>>().join(" / ");
    format!("Level {level} {species} {classes}, {background}")
}

fn tracks(derived: &Derived) -> Vec<(String, i32)> {
    let (slots, pact) = derived.slots();
    let fixed = [
        ("Hit points", 0),
        ("Temporary", 0),
        ("Hit dice spent", 0),
        ("Death saves made", 3),
        ("Failed", 3),
    ];
    let mut tracks: Vec<_> = fixed.map(|(label, boxes)| (label.to_owned(), boxes)).into();
    let slots = (1..).zip(slots).filter(|&(_, count)| count > 0);
    tracks.extend(slots.map(|(level, count)| (format!("Level {level} slots"), count)));
    tracks.extend(pact.map(|it| ("Pact slots".to_owned(), it.count)));
    tracks
}

fn vitals(derived: &Derived) -> Vec<Vital> {
    let vital = |label, sum: Sum, show: fn(i32) -> String, meaning: &str| {
        let value = show(sum.total());
        Vital { help: format!("{meaning} {value} = {sum}."), label, value }
    };
    let plain = |number: i32| number.to_string();
    let proficiency = Sum::of("at this level", derived.proficiency());
    vec![
        vital(
            "Hit points",
            derived.hit_points(),
            plain,
            "How much damage you can take before you drop.",
        ),
        vital(
            "Armour class",
            derived.armor_class(),
            plain,
            "What an attack roll must reach to hit you.",
        ),
        vital(
            "Initiative",
            derived.initiative(),
            signed,
            "Add this to a d20 to see who acts first in a fight.",
        ),
        vital(
            "Speed",
            derived.speed(),
            |feet| format!("{feet} ft"),
            "How far you can move in a turn.",
        ),
        vital(
            "Proficiency",
            proficiency,
            signed,
            "Add this to a roll whenever you are trained in it.",
        ),
    ]
}

/// The picks that make up `part`, by which a change to it is told.
fn items(derived: &Derived, part: Part) -> Vec<Item> {
    let item = |pick: &Pick| match (pick.topic, pick.answer) {
        (Topic::Raise, Answer::Ability(it)) => {
            (it.short().to_owned(), derived.score(it).to_string())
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
        .filter(|it| it.topic.part() == Some(part) && it.answer != Answer::Nothing)
    {
        items.extend(Some(item(pick)).filter(|it| !items.contains(it)));
    }
    items
}

/// An entry for each pick of `topics`, by which it can be changed.
fn changeable(derived: &Derived, topics: &[Topic]) -> Vec<Block> {
    let entry = |pick: &Pick| {
        let text =
            format!("{} from {}", words::topic(pick.topic), derived.features[pick.feature].name);
        Block::Entry(Entry {
            name: pick.answer.name().to_owned(),
            text,
            choice: Some(pick.field),
            ..Entry::default()
        })
    };
    derived.picks.iter().filter(|pick| topics.contains(&pick.topic)).map(entry).collect()
}

/// The legal answers to a question, those that suit the character first.
pub(crate) fn ideas(choices: &Choices, field: Field) -> (String, Vec<Suggestion>) {
    let (Some((pick, options)), derived) = (choices.options(field), choices.derive()) else {
        return Default::default();
    };
    let scores: Vec<_> = options.iter().map(|&(_, score)| score).collect();
    let idea = |place: usize| {
        let (answer, _) = options[place];
        let (detail, text) = words::describe(&derived, answer, pick.feature);
        let option = Choice::new(&slug(answer.name()), answer.name()).noted(text);
        Suggestion { lines: vec![detail], ..Suggestion::new(field, option, answer == pick.answer) }
    };
    (
        format!("{}, best first", words::topic(pick.topic)),
        ranking(&scores).into_iter().map(idea).collect(),
    )
}
