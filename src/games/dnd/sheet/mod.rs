//! A D&D character as a sheet.

mod builds;
mod features;
mod identity;
mod kit;
mod magic;
mod outline;
mod picks;
mod scores;
mod skills;
mod suggestions;
mod tip;
mod words;

use super::{
    Menu,
    character::{Choices, derived::Derived},
};
use crate::sheet::{self, Body, Question, Tab, Tabs};
pub(super) use {
    outline::{emblem, outline, summary},
    picks::chosen,
};

pub(super) fn body(choices: &Choices, tabs: Tabs, story: Vec<Question>) -> Body {
    let derived = choices.derive();
    let tip = tabs.contains(Tab::Advice).then(|| tip::best(&derived)).flatten();
    let cards = sheet::cards(
        tabs,
        &[
            (Tab::Basics, &|| kit::attacks(&derived)),
            (Tab::Basics, &|| skills::card(&derived)),
            (Tab::Features, &|| features::card(&derived)),
            (Tab::Spells, &|| magic::card(&derived)),
            (Tab::Gear, &|| kit::card(&derived)),
            (Tab::Build, &|| identity::card(&derived)),
            (Tab::Story, &|| identity::person(choices, story.clone())),
            (Tab::Advice, &|| choices.advice_card(tip.as_ref())),
            (Tab::Advice, &|| scores::odds(choices)),
            (Tab::Gear, &|| kit::extras(choices)),
        ],
    );
    Body {
        adjustments: scores::adjustments(choices),
        adjustments_note: scores::adjustments_note(choices),
        cards,
        tip,
        tracks: tracks(&derived),
    }
}

pub(super) fn menu(choices: &Choices, menu: Menu) -> sheet::Menu {
    match menu {
        Menu::Subclasses => choices.subclass_menu(),
        Menu::Builds => choices.build_menu(),
        Menu::Pick(id) => picks::menu(choices, id),
    }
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
    tracks.extend(pact.map(|pact| ("Pact slots".to_owned(), pact.count)));
    tracks
}
