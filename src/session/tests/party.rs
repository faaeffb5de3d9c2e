//! A member of a group is one character, on its sheet and in its seat.

use super::browser::{Browser, Tab, open};
use crate::{
    format::route::Page,
    games::{Character, Game},
    party::Group,
    session::{Action, Field, GroupAction, SavedAction},
};

/// A tab on the sheet of the second of three NPCs, whom it has renamed.
fn with_grub(browser: &Browser) -> Tab {
    let mut tab = browser.open("#/npc");
    tab.go(Page::Party);
    tab.enter(Field::Rows, "3 orc fighters");
    tab.open_member(1);
    tab.rename("Grub");
    tab
}

#[test]
fn an_edit_to_a_member_reaches_the_group_by_its_page_and_by_back() {
    for leave in [|tab: &mut Tab| tab.go(Page::Party), Tab::back] {
        let mut tab = with_grub(&Browser::new());
        tab.pick("Class", "Thief");
        let grub = tab.character();
        leave(&mut tab);
        assert_eq!(tab.member(1), grub);
        tab.reload();
        assert_eq!(tab.member(1), grub);
    }
}

#[test]
fn save_on_a_members_sheet_saves_the_group() {
    let mut tab = with_grub(&Browser::new());
    tab.act(Action::Save);
    assert!(tab.session.is_saved());
    tab.back();
    assert!(tab.session.is_saved());
    assert_eq!(tab.saves::<Group>(), [tab.group()]);
    assert_eq!(tab.saves::<Character>(), []);
}

#[test]
fn a_member_of_a_saved_group_is_saved_over_that_group() {
    let mut tab = with_grub(&Browser::new());
    tab.act(Action::Save);
    let id = tab.session.party_of_member().unwrap().source.clone().unwrap().id;
    tab.go(Page::Saved);
    tab.act(Action::Saved(SavedAction::OpenGroup(id)));
    tab.open_member(0);
    tab.rename("Snag");
    tab.act(Action::Save);
    tab.go(Page::Party);
    assert_eq!([0, 1].map(|seat| tab.member(seat).name.to_string()), ["Snag", "Grub"]);
    assert_eq!(tab.saves::<Group>(), [tab.group()]);
    assert_eq!(tab.deleted(), ["3 orc fighters"]);
}

#[test]
fn the_tie_outlasts_a_visit_to_another_game_a_reload_and_a_new_tab() {
    let browser = Browser::new();
    let mut tab = with_grub(&browser);
    tab.act(Action::SwitchTo(Game::Coc));
    tab.act(Action::SwitchTo(Game::Npc));
    tab.pick("Class", "Thief");
    tab.reload();
    tab.pick("Race", "Elf");
    tab.close();
    let mut tab = browser.open("");
    tab.enter(tab.field("Motive"), "Gold");
    let grub = tab.character();
    assert_eq!([tab.name(), grub.summary()], ["Grub", "Elf Thief"]);
    tab.go(Page::Party);
    assert_eq!(tab.member(1), grub);
}

#[test]
fn roll_on_a_members_sheet_fills_that_seat() {
    let mut tab = open("#/npc");
    tab.go(Page::Party);
    tab.enter(Field::Rows, "2 fighters, 1 orc shaman");
    let before = tab.session.on_screen();
    tab.open_member(2);
    tab.act(Action::Roll);
    let recruit = tab.character();
    assert_ne!(recruit, before[2]);
    assert_eq!(recruit.summary(), "Orc Shaman");
    tab.back();
    assert_eq!(tab.session.on_screen(), [before[0].clone(), before[1].clone(), recruit]);
}

#[test]
fn undo_on_a_members_sheet_takes_the_edit_out_of_the_group() {
    let mut tab = with_grub(&Browser::new());
    tab.rename("Snag");
    tab.act(Action::Undo);
    assert_eq!(tab.name(), "Grub");
    tab.act(Action::Redo);
    assert_eq!(tab.name(), "Snag");
    tab.act(Action::Undo);
    tab.go(Page::Party);
    assert_eq!(&*tab.member(1).name, "Grub");
}

#[test]
fn an_edited_member_outlasts_a_roll_of_the_group() {
    let mut tab = with_grub(&Browser::new());
    let grub = tab.character();
    tab.back();
    tab.act(Action::Roll);
    assert_eq!(tab.member(1), grub);
}

#[test]
fn the_users_own_character_is_there_after_a_visit_to_a_member() {
    let mut tab = open("#/npc");
    let own = tab.character();
    tab.go(Page::Party);
    tab.open_member(0);
    tab.back();
    tab.act(Action::SwitchTo(Game::Npc));
    assert_eq!(tab.character(), own);
}

#[test]
fn a_locked_shaman_takes_the_shamans_seat() {
    let mut tab = open("#/npc");
    tab.go(Page::Party);
    tab.enter(Field::Rows, "ten guards and a shaman");
    let shaman = tab.member(10);
    tab.act(Action::Group(GroupAction::Lock(10, true)));
    tab.enter(Field::Rows, "a shaman and ten guards");
    assert_eq!(tab.member(0), shaman);
    let classes = (1..=10).map(|seat| tab.member(seat).json_fields()["class"].clone());
    assert_eq!(Vec::from_iter(classes), ["fighter"; 10]);
}
