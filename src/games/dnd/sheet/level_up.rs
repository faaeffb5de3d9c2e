//! Level up: what the latest level brought, and its questions.

use super::{features, picks::menu_id, words};
use crate::{
    base::{catalogue::Listed, input::Bounded, sum::signed},
    games::dnd::{
        Edit, Menu,
        character::{
            Choices,
            answers::{Owner, Topic},
            derived::{Derived, Pick},
        },
        rules::{Level, Subclass},
    },
    sheet::{self, Block, Card, Choice, Entry, Input, MenuId, Question, Suggestion, list},
};

pub(super) fn card(derived: &Derived) -> Card {
    let (choices, level) = (derived.choices, derived.choices.level.get());
    let next = (level < 20)
        .then(|| Block::Action(format!("Level up to {}", level + 1), Edit::LevelUp.into()));
    let title = format!("What level {level} brought");
    let news = match choices.level_up_to(level) {
        _ if level == 1 => Vec::new(),
        Some(_) => vec![Block::Heading(title), Block::Group(news(derived))],
        None => vec![Block::Fold(title, news(derived))],
    };
    Card::advice("Level up", vec![Block::Group(Vec::from_iter(next)), Block::Group(news)])
}

fn news(now: &Derived) -> Vec<Block> {
    let earlier =
        Choices { level: Level::clamped(now.choices.level.get() - 1), ..now.choices.clone() };
    let then = earlier.derive();
    vec![
        Block::Group(numbers(now, &then)),
        Block::Group(hit_die(now.choices)),
        Block::Group(questions(now, &then)),
        Block::Group(new_features(now, &then)),
    ]
}

fn numbers(now: &Derived, then: &Derived) -> Vec<Block> {
    let (class, choices) = (now.choices.latest().class(), now.choices);
    let (hit_points, before) = (now.hit_points().total(), then.hit_points().total());
    let mut facts = vec![
        Block::Fact("Taken in", format!("{} {}", class.name(), class_level(choices))),
        Block::Fact("Hit points", format!("{}, to {hit_points}", signed(hit_points - before))),
    ];
    facts.extend(
        (now.proficiency() > then.proficiency())
            .then(|| Block::Fact("Proficiency bonus", signed(now.proficiency()))),
    );
    let ((slots, pact), (earlier, earlier_pact)) = (now.slots(), then.slots());
    let more = (1..).zip(slots.into_iter().zip(earlier)).filter(|(_, (now, then))| now > then);
    let more = more.map(|(level, (now, then))| format!("{} more of level {level}", now - then));
    let pact = pact
        .filter(|&pact| Some(pact) != earlier_pact)
        .map(|pact| format!("{} pact slots of level {}", pact.count, pact.level));
    let slots = list(more.chain(pact));
    facts.extend((!slots.is_empty()).then_some(Block::Fact("Spell slots", slots)));
    let granted =
        now.spells.iter().filter(|known| known.pick.is_none() && !then.knows(known.spell));
    let granted = list(granted.map(|known| known.spell.name()));
    facts.extend((!granted.is_empty()).then_some(Block::Fact("Granted spells", granted)));
    facts
}

/// The level in the class of the latest level.
fn class_level(choices: &Choices) -> i32 {
    let steps = choices.class_plan.class_levels.steps(choices.level);
    steps.iter().filter(|&&step| step == choices.latest()).count() as i32
}

fn hit_die(choices: &Choices) -> Vec<Block> {
    let (class, level) = (choices.latest().class(), choices.level.get());
    let (sides, shown) = (class.row().hit_die, choices.hit_die_gives(level, class));
    let typed = Input::number_in("The roll", shown, 1..=sides, |roll| {
        Edit::HitDie(Some(Bounded::clamped(roll)))
    });
    let is_rolled = choices.level_up_to(level).is_some_and(|gained| gained.roll.is_some());
    let note = if is_rolled {
        "As rolled or typed."
    } else {
        "The fixed value. Roll for it, or type what a real die shows."
    };
    let fixed = is_rolled
        .then(|| Block::Action("Take the fixed value".to_owned(), Edit::HitDie(None).into()));
    let roll = Block::Action(format!("Throw the d{sides}"), Edit::RollHitDie.into());
    vec![
        Block::Question(Question::new(&format!("Hit die (d{sides})"), typed).noted(note)),
        Block::Group([roll].into_iter().chain(fixed).collect()),
    ]
}

/// Each is answered already, and its menu has the other answers, best first.
fn questions(now: &Derived, then: &Derived) -> Vec<Block> {
    let subclass = now.choices.latest();
    let is_granted = class_level(now.choices) == now.rules.subclass_level(subclass.class());
    let path = is_granted.then(|| Entry {
        name: subclass.name().to_owned(),
        detail: "Subclass".into(),
        text: subclass.play(),
        menu: Some(MenuId::new(Menu::Paths)),
        ..Entry::default()
    });
    let mut picks = Pick::missing(&now.picks, &then.picks);
    picks.retain(|pick| !pick.key.is_of(Owner::Gear));
    let entry = |pick: &Pick| {
        let (_, text) = words::describe(now, pick.answer, pick.feature);
        let asker = match pick.topic {
            Topic::Alternative => now.features[pick.feature].name,
            topic => words::topic(topic),
        };
        Entry {
            name: pick.answer.name().to_owned(),
            detail: asker.to_owned().into(),
            text,
            menu: Some(menu_id(pick.pick_id)),
            ..Entry::default()
        }
    };
    let entries = Vec::from_iter(path.into_iter().chain(picks.iter().map(entry)).map(Block::Entry));
    if entries.is_empty() {
        return entries;
    }
    let hint = Block::Hint(
        "Rollcall has made these choices. Change any that you would make otherwise.".to_owned(),
    );
    [vec![Block::Heading("To choose".to_owned()), hint], entries].concat()
}

/// Those that are new, or whose numbers have grown.
fn new_features(now: &Derived, then: &Derived) -> Vec<Block> {
    let is_news = |&position: &usize| {
        let held = &now.features[position];
        let mut earlier = then.features.iter();
        let earlier = earlier.position(|other| other.id == held.id && other.owner == held.owner);
        held.pick_id.is_none()
            && earlier.is_none_or(|earlier| then.numbers(earlier) != now.numbers(position))
    };
    let entries = Vec::from_iter(
        now.listed_features().filter(is_news).map(|position| features::entry(now, position)),
    );
    let heading = (!entries.is_empty()).then(|| Block::Heading("New or grown".to_owned()));
    heading.into_iter().chain(entries).collect()
}

/// The planned subclass comes first, and then those that the sheet has in full.
pub(super) fn paths(choices: &Choices) -> sheet::Menu {
    let (planned, rules) = (choices.latest(), choices.rules);
    let mut siblings = Subclass::of_edition(rules);
    siblings.retain(|other| other.class() == planned.class());
    siblings.sort_by_key(|&other| (other != planned, !rules.has_whole(other)));
    let edit = if planned == choices.main() { Edit::Subclass } else { Edit::OtherSubclass };
    let option = |subclass: Subclass| {
        let lacking = (!rules.has_whole(subclass)).then_some("Needs the book");
        let tags =
            subclass.books(rules).map(Listed::name).chain(lacking).map(str::to_owned).collect();
        Suggestion {
            tags,
            ..Choice::of(subclass, edit(subclass), subclass == planned)
                .noted(subclass.play())
                .into()
        }
    };
    sheet::Menu {
        title: "Subclass".to_owned(),
        options: siblings.into_iter().map(option).collect(),
    }
}
