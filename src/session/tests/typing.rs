//! Text that is still being typed is not lost, and text that was given up does not come back.

use super::browser::{Browser, open};
use crate::{
    format::route::Page,
    games::Character,
    party::Group,
    session::{Action, Field},
    sheet::PartId,
};

#[test]
fn a_half_typed_name_outlasts_a_reload_and_can_be_undone() {
    let mut tab = open("#/npc");
    let first = tab.character();
    tab.type_in(&tab.field("Name"), "Zoë the");
    tab.reload();
    assert_eq!(tab.name(), "Zoë the");
    assert!(tab.is_locked(PartId::NAME));
    tab.act(Action::Undo);
    assert_eq!(tab.character(), first);
}

#[test]
fn a_half_typed_line_of_story_outlasts_a_closed_tab() {
    let browser = Browser::new();
    let mut tab = browser.open("#/npc");
    tab.type_in(&tab.field("Motive"), "Owes the");
    tab.close();
    assert_eq!(browser.open("").answer("Motive"), "Owes the");
}

#[test]
fn half_typed_text_outlasts_a_rename_in_another_tab() {
    let browser = Browser::new();
    let mut tab = browser.open("#/npc");
    let id = tab.save_as("Ann");
    let mut other = browser.open("#/saved");
    tab.type_in(&tab.field("Motive"), "Owes the");
    other.enter(Field::SaveName(id), "Bea");
    tab.reload();
    assert_eq!([tab.name(), tab.answer("Motive")], ["Bea", "Owes the"]);
}

#[test]
fn half_typed_text_is_among_the_rolls_if_the_next_tab_opens_a_link() {
    let browser = Browser::new();
    let mut tab = browser.open("#/npc");
    tab.type_in(&tab.field("Name"), "Grub");
    tab.close();
    assert!(browser.open("#/coc").rolls::<Character>().iter().any(|roll| &*roll.name == "Grub"));
}

#[test]
fn a_half_typed_name_of_a_member_reaches_the_group() {
    let mut tab = open("#/npc");
    tab.go(Page::Party);
    tab.open_member(3);
    tab.type_in(&tab.field("Name"), "Grub");
    tab.back();
    assert_eq!(&*tab.member(3).name, "Grub");
}

#[test]
fn text_that_back_cuts_off_is_among_the_rolls_and_adds_no_step() {
    let mut tab = open("#/npc");
    let first = tab.character();
    tab.act(Action::Roll);
    tab.type_in(&tab.field("Name"), "Grub");
    tab.back();
    assert_eq!(tab.character(), first);
    assert!(tab.rolls::<Character>().iter().any(|roll| &*roll.name == "Grub"));
    tab.forward();
    assert!(!tab.session.can_redo());
}

#[test]
fn a_half_typed_group_name_outlasts_a_reload_and_back() {
    let mut tab = open("#/npc");
    tab.go(Page::Party);
    tab.type_in(&Field::GroupName, "The gate");
    tab.reload();
    assert_eq!(tab.group().title(), "The gate");
    tab.type_in(&Field::GroupName, "The tower");
    tab.back();
    assert!(tab.rolls::<Group>().iter().any(|group| group.title() == "The tower"));
}

#[test]
fn half_typed_rows_wait_in_their_box() {
    let mut tab = open("#/npc");
    tab.go(Page::Party);
    let group = tab.group();
    tab.type_in(&Field::Rows, "3 orcs, 2 wiz");
    tab.reload();
    assert_eq!((tab.group(), tab.session.typed_rows()), (group, Some("3 orcs, 2 wiz".into())));
    tab.enter(Field::Rows, "3 orcs");
    assert_eq!(tab.session.typed_rows(), None);
}

#[test]
fn rows_that_are_typed_back_to_what_they_were_are_no_draft() {
    let mut tab = open("#/npc");
    tab.go(Page::Party);
    tab.enter(Field::Rows, "3 orcs");
    tab.type_in(&Field::Rows, "3 orcs!");
    tab.act(Action::Type(Field::Rows, "3 orcs".into()));
    tab.back();
    assert_eq!(tab.session.typed_rows(), None);
}

#[test]
fn a_half_typed_name_or_note_of_a_save_outlasts_a_closed_tab() {
    let browser = Browser::new();
    let mut tab = browser.open("#/npc");
    let id = tab.save_as("Ann");
    tab.go(Page::Saved);
    tab.type_in(&Field::Note(id.clone()), "Owes us");
    tab.reload();
    tab.type_in(&Field::SaveName(id), "Bea");
    tab.close();
    let save = browser.open("").session.its_save().unwrap();
    assert_eq!((&*save.subject.name, save.note.as_deref()), ("Bea", Some("Owes us")));
}

#[test]
fn escape_leaves_no_draft_of_the_sheet() {
    let mut tab = open("#/npc");
    let (first, field) = (tab.character(), tab.field("Name"));
    tab.type_in(&field, "Grub");
    tab.act(Action::Type(field, tab.name()));
    tab.reload();
    assert_eq!(tab.character(), first);
    assert!(!tab.is_locked(PartId::NAME));
}

#[test]
fn escape_leaves_no_draft_to_undo_a_later_change_to_the_save() {
    let browser = Browser::new();
    let mut first = browser.open("#/npc");
    let id = first.save_as("Ann");
    let mut second = browser.open("#/saved");
    for (field, original) in [(Field::SaveName(id.clone()), "Ann"), (Field::Note(id), "")] {
        second.type_in(&field, "Oops");
        second.act(Action::Type(field, original.into()));
    }
    first.save_as("Bea");
    second.reload();
    let save = first.session.its_save().unwrap();
    assert_eq!((&*save.subject.name, save.note), ("Bea", None));
}

#[test]
fn a_refused_name_leaves_no_draft() {
    let mut tab = open("#/npc");
    let id = tab.save_as("Ann");
    for field in [tab.field("Name"), Field::SaveName(id)] {
        tab.type_in(&field, "B");
        tab.attempt(Action::Enter(field, " ".into()));
        assert!(tab.session.has_refused());
        tab.reload();
        assert_eq!((tab.name(), tab.saved_names()), ("Ann".into(), vec!["Ann".into()]));
    }
}
