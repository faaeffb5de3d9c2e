//! Saving, deleting and restoring destroy nothing.

use super::browser::{Browser, open};
use crate::{
    format::{record::Save, route::Page},
    games::{Character, Game},
    party::Group,
    session::{Action, Field, GroupAction, SavedAction, ShareAction},
};

#[test]
fn other_rows_make_another_group_and_leave_the_saved_one() {
    let mut tab = open("#/npc");
    tab.go(Page::Party);
    let groups = ["ten guards and a shaman", "6 goblin thieves"].map(|rows| {
        tab.enter(Field::Rows, rows);
        tab.act(Action::Save);
        tab.group()
    });
    assert_eq!(groups.each_ref().map(|group| group.members.len()), [11, 6]);
    assert_eq!(tab.saves::<Group>(), groups);
}

#[test]
fn a_resumed_version_does_not_replace_what_another_tab_saved() {
    let browser = Browser::new();
    let mut first = browser.open("#/npc");
    let id = first.save_as("Ann");
    let mut second = browser.open("");
    second.open_save(&id);
    first.save_as("Bea");
    second.rename("Cat");
    second.close();

    let mut third = browser.open("");
    assert_eq!(third.name(), "Cat");
    third.act(Action::Save);
    third.assert_shows("Saved as a copy");
    assert_eq!(third.saved_names(), ["Bea", "Cat"]);
    assert_eq!(third.deleted(), ["Ann"]);
}

#[test]
fn a_group_does_not_replace_what_another_tab_saved() {
    let browser = Browser::new();
    let mut first = browser.open("#/npc");
    first.go(Page::Party);
    first.act(Action::Save);
    let mut second = browser.open("#/party");
    for (tab, name) in [(&mut first, "Gate"), (&mut second, "Tower")] {
        tab.enter(Field::GroupName, name);
        tab.act(Action::Save);
    }
    assert_eq!(first.saves::<Group>(), [first.group(), second.group()]);
}

#[test]
fn save_names_the_version_that_it_replaces_and_can_keep_both() {
    let mut tab = open("#/npc");
    tab.save_as("Ann");
    tab.save_as("Bea");
    tab.assert_shows("The earlier “Ann” is in Recently deleted.");
    assert_eq!((tab.saved_names(), tab.deleted()), (vec!["Bea".into()], vec!["Ann".into()]));
    tab.press("Keep both");
    assert_eq!(tab.saved_names(), ["Bea", "Ann"]);
    assert_eq!(tab.deleted(), [""; 0]);
}

#[test]
fn save_after_undo_replaces_the_tabs_own_later_version() {
    let mut tab = open("#/npc");
    tab.save_as("Ann");
    tab.save_as("Bea");
    tab.act(Action::Undo);
    assert_eq!((tab.name(), tab.session.is_saved()), ("Ann".into(), false));
    tab.act(Action::Save);
    assert_eq!(
        (tab.saved_names(), tab.deleted()),
        (vec!["Ann".into()], vec!["Bea".into(), "Ann".into()])
    );
}

#[test]
fn roll_leaves_the_save_behind() {
    let mut tab = open("#/npc");
    tab.save_as("Ann");
    let first = tab.character();
    tab.act(Action::Roll);
    tab.act(Action::Save);
    assert_eq!(tab.saves::<Character>(), [first, tab.character()]);
}

#[test]
fn one_undo_returns_both_groups_of_a_double_tap() {
    let mut tab = open("#/npc");
    tab.go(Page::Party);
    for rows in ["2 orcs", "3 elves"] {
        tab.enter(Field::Rows, rows);
        tab.act(Action::Save);
    }
    let groups = tab.saves::<Group>();
    tab.go(Page::Saved);
    for id in tab.ids::<Save<Group>>() {
        tab.delete::<Save<Group>>(&id);
    }
    tab.assert_shows("Deleted “2 orcs”, “3 elves”.");
    assert_eq!(tab.saves::<Group>(), []);
    tab.press("Undo");
    assert_eq!(tab.saves::<Group>(), groups);
}

#[test]
fn a_second_tap_on_what_is_gone_leaves_the_undo() {
    let mut tab = open("#/npc");
    let id = tab.save_as("Ann");
    tab.delete::<Save<Character>>(&id);
    tab.delete::<Save<Character>>(&id);
    tab.press("Undo");
    assert_eq!(tab.saved_names(), ["Ann"]);
}

#[test]
fn a_deleted_character_can_be_brought_back_after_a_duplicate_and_a_reload() {
    let mut tab = open("#/npc");
    let ann = tab.save_as("Ann");
    tab.act(Action::Roll);
    let bea = tab.save_as("Bea");
    tab.go(Page::Saved);
    tab.delete::<Save<Character>>(&ann);
    tab.act(Action::Saved(SavedAction::Duplicate(bea)));
    tab.reload();
    tab.bring_back("Ann");
    assert_eq!(tab.saved_names(), ["Ann", "Bea", "Bea"]);
}

#[test]
fn recently_deleted_keeps_the_last_hundred() {
    let mut tab = open("#/npc");
    for number in 0..=102 {
        tab.save_as(&format!("Guard {number}"));
    }
    let expected: Vec<_> = (2..=101).rev().map(|number| format!("Guard {number}")).collect();
    assert_eq!(tab.deleted(), expected);
}

#[test]
fn a_rename_in_saved_reaches_the_character_in_every_games_tab() {
    for is_reloaded in [false, true] {
        let mut tab = open("#/coc");
        let id = tab.save_as("Ann");
        tab.act(Action::SwitchTo(Game::Npc));
        tab.go(Page::Saved);
        tab.enter(Field::SaveName(id), "Bea");
        if is_reloaded {
            tab.reload();
        }
        tab.act(Action::SwitchTo(Game::Coc));
        assert_eq!((tab.name(), tab.session.is_saved()), ("Bea".into(), true));
        tab.enter(tab.field("Age"), "77");
        tab.act(Action::Save);
        assert_eq!(tab.saves::<Character>(), [tab.character()]);
    }
}

#[test]
fn a_rename_in_saved_reaches_the_character_by_back_and_keeps_its_unsaved_edit() {
    let mut tab = open("#/npc?class=thief");
    let id = tab.save_as("Ann");
    tab.pick("Class", "Shaman");
    tab.go(Page::Saved);
    tab.enter(Field::SaveName(id), "Bea");
    tab.back();
    assert_eq!([tab.name(), tab.answer("Class")], ["Bea", "Shaman"]);
    tab.act(Action::Save);
    assert_eq!(tab.saves::<Character>(), [tab.character()]);
}

#[test]
fn a_rename_in_saved_reaches_another_browser_tab() {
    let browser = Browser::new();
    let mut first = browser.open("#/npc");
    let id = first.save_as("Ann");
    browser.open("#/saved").enter(Field::SaveName(id), "Bea");
    first.act(Action::StorageChanged);
    assert_eq!((first.name(), first.session.is_saved()), ("Bea".into(), true));
}

#[test]
fn restore_returns_a_deleted_save_although_its_annotated_copy_is_here() {
    let mut tab = open("#/npc");
    let id = tab.save_as("Ann");
    tab.act(Action::Saved(SavedAction::Duplicate(id.clone())));
    let copy = tab.ids::<Save<Character>>().pop().unwrap();
    tab.enter(Field::Note(copy), "The twin");
    let saves = tab.session.store().all::<Save<Character>>();
    let backup = tab.share(ShareAction::Backup);
    tab.delete::<Save<Character>>(&id);
    tab.act(Action::Saved(SavedAction::Restore(backup)));
    tab.assert_shows("Restored 1 character.");
    assert_eq!(tab.session.store().all(), saves);
}

#[test]
fn an_unsaved_group_outlasts_a_reload_a_closed_tab_and_a_link_to_another() {
    let browser = Browser::new();
    let mut tab = browser.open("#/npc");
    tab.go(Page::Party);
    tab.act(Action::Group(GroupAction::Lock(2, true)));
    let group = tab.group();
    tab.reload();
    assert_eq!(tab.group(), group);
    tab.close();
    assert_eq!(browser.open("#/party").group(), group);

    let mut stranger = open("#/npc");
    stranger.go(Page::Party);
    stranger.act(Action::Roll);
    assert!(browser.open(&stranger.session.link()).rolls().contains(&group));
}
