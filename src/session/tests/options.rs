//! A character's own facts are apart from the options for the next Roll.

use super::browser::{Browser, Tab, open};
use crate::{
    base::catalogue::Listed,
    format::route::Page,
    games::{
        Character, Game,
        dnd::{character::Build, rules::Rules},
        testing::recipe,
    },
    session::Action,
    sheet::Edit,
};

#[track_caller]
fn fact(character: &Character, key: &str) -> String {
    character.facts().into_iter().find(|(other, _)| *other == key).expect(key).1
}

/// Saves a character by `address`, and opens it in a tab with the usual options.
fn opened_elsewhere(address: &str) -> Tab {
    let browser = Browser::new();
    let id = browser.open(address).save_as("Ann");
    let mut tab = browser.open("");
    tab.open_save(&id);
    tab
}

#[test]
fn the_chips_and_the_level_are_those_of_the_saved_character() {
    let mut tab = opened_elsewhere("#/dnd?rules=2014&level=3");
    let chips = tab.session.chips();
    assert_eq!((chips.facts[0].as_str(), chips.differ), ("2014 rules", true));
    assert_eq!(chips.next_roll[0].label, "2024 rules");
    assert_eq!(tab.answer("Level"), "3");
    assert_eq!(tab.session.facts().parameters().get("level"), Some("3"));

    tab.enter(tab.field("Level"), "4");
    assert_eq!(["level", "rules"].map(|key| fact(&tab.character(), key)), ["4", "2014"]);
    tab.act(Action::Roll);
    assert_eq!(["level", "rules"].map(|key| fact(&tab.character(), key)), ["1", "2024"]);
}

#[test]
fn the_bonus_and_the_era_are_those_of_the_saved_character() {
    for (address, key, value, chip) in [
        ("#/npc?bonus=3", "bonus", "3", "Bonus +3"),
        ("#/coc?era=modern", "era", "modern", "Modern"),
    ] {
        let tab = opened_elsewhere(address);
        assert_eq!(tab.session.facts().parameters().get(key), Some(value));
        assert!(tab.session.chips().facts[0].starts_with(chip), "{:?}", tab.session.chips());
        assert_eq!(tab.session.options(tab.session.game()).parameters().get(key), None);
    }
}

#[test]
fn roll_can_be_made_to_keep_to_the_characters_facts() {
    let mut tab = opened_elsewhere("#/dnd?rules=2014&level=3");
    tab.act(Action::RollLikeThis);
    assert!(!tab.session.chips().differ);
    tab.act(Action::Roll);
    assert_eq!(["level", "rules"].map(|key| fact(&tab.character(), key)), ["3", "2014"]);
}

#[test]
fn a_2024_build_leaves_a_tables_2014_link_in_force_and_says_so() {
    let build = Build::all().find(|build| !build.works_in(Rules::Of2014)).unwrap();
    let mut tab = open("#/dnd?rules=2014");
    tab.go(Page::Builds);
    tab.act(Action::RollBy(recipe(&format!("dnd rules=2024 build={}", build.id()))));
    assert_eq!(fact(&tab.character(), "rules"), "2024");
    tab.assert_shows("This needs 2024 rules. Roll keeps to 2014 rules");
    tab.act(Action::Roll);
    assert_eq!(fact(&tab.character(), "rules"), "2014");
}

#[test]
fn a_links_options_rule_its_tab_and_no_other() {
    let browser = Browser::new();
    let mut tab = browser.open("#/npc?bonus=3");
    tab.reload();
    tab.act(Action::Roll);
    assert_eq!(fact(&tab.character(), "bonus"), "3");
    assert_eq!(fact(&browser.open("#/npc").character(), "bonus"), "0");
    tab.act(Action::UseOwnOptions);
    tab.act(Action::Roll);
    assert_eq!(fact(&tab.character(), "bonus"), "0");
}

#[test]
fn undo_takes_back_an_option_with_its_change_to_the_character() {
    let mut tab = open("#/npc");
    let before = tab.character();
    tab.act(Action::SetOption(Edit::setting("bonus", 2)));
    tab.act(Action::Undo);
    assert_eq!(tab.character(), before);
    tab.act(Action::Roll);
    assert_eq!(fact(&tab.character(), "bonus"), "0");
}

#[test]
fn dropping_an_option_takes_no_choice_from_the_character() {
    for address in [
        "#/npc?class=thief&race=orc&priorities=luck",
        "#/coc?age=50&occupation=lawyer&homeland=japan&scores=60,60,60,60,60,60,60,80",
        "#/dnd?level=3&class=wizard&subclass=evoker&species=elf&background=sage&play=simple",
    ] {
        let mut tab = open(address);
        let before = tab.sheet().parts();
        for key in tab.session.chips().next_roll.into_iter().filter_map(|chip| chip.key) {
            tab.act(Action::DropOption(key));
            assert_eq!(tab.sheet().parts(), before, "{key}");
        }
        assert!(tab.session.options(tab.session.game()).parameters().is_empty(), "{address}");
    }
}

#[test]
fn dropping_an_option_leaves_a_member_and_its_group_alone() {
    let mut tab = open("#/dnd?play=simple");
    tab.go(Page::Party);
    let group = tab.group();
    tab.open_member(1);
    tab.act(Action::DropOption("play"));
    assert_eq!(tab.session.options(Game::Dnd).parameters().get("play"), None);
    tab.back();
    assert_eq!(tab.group(), group);
}

#[test]
fn over_a_group_the_options_are_those_of_its_game() {
    let mut tab = open("#/npc?race=orc&bonus=2");
    tab.visit("#/coc?era=modern");
    let investigator = tab.character();
    tab.go_to_group(Game::Npc);
    tab.act(Action::DropOption("race"));
    assert_eq!(tab.session.fixed_options(Game::Npc), Some(recipe("npc bonus=2")));
    tab.act(Action::UseOwnOptions);
    assert_eq!(tab.session.fixed_options(Game::Npc), None);
    assert_eq!(tab.session.fixed_options(Game::Coc), Some(recipe("coc era=modern")));
    assert_eq!(tab.character(), investigator);
}

#[test]
fn a_level_that_is_given_with_the_class_is_no_difference_from_the_character() {
    assert!(!open("#/dnd?class=cleric:5").session.chips().differ);
}

#[test]
fn the_option_that_was_picked_last_is_the_one_that_the_drawer_shows() {
    for address in ["#/dnd", "#/coc", "#/npc"] {
        let mut tab = open(address);
        let drawer = |tab: &Tab| {
            Vec::from_iter(
                tab.session.facts().settings().into_iter().flat_map(|setting| setting.alternatives),
            )
        };
        for picked in drawer(&tab) {
            tab.act(Action::SetOption(picked.edit));
            let shown = drawer(&tab).into_iter().find(|choice| choice.name == picked.name);
            assert!(shown.is_none_or(|choice| choice.is_taken), "{address}: {}", picked.name);
        }
    }
}

#[test]
fn the_next_roll_is_not_said_to_ask_for_a_class_while_the_class_is_locked() {
    let mut tab = open("#/dnd?class=fighter");
    assert!(tab.session.chips().overruled.is_empty());
    tab.lock("Class");
    assert_eq!(tab.session.chips().overruled, ["class"]);
}
