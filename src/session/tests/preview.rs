//! What is shown while the app downloads is what the session then goes on with.

use super::browser::{Browser, open};
use crate::{
    format::record::Save,
    games::Character,
    session::{Action, Field, Preview, Progress},
    sheet::{Edit, PartId, Reader},
};

/// A first visitor, one whose storage is blocked, and one with options and a locked investigator.
fn browsers() -> [Browser; 3] {
    let used = Browser::new();
    let mut tab = used.open("");
    tab.act(Action::SetOption(Edit::setting("level", 7)));
    tab.visit("#/coc");
    tab.lock("Occupation");
    tab.close();
    [Browser::new(), Browser::blocking_storage(), used]
}

fn after(mut preview: Preview, actions: &[Action]) -> Preview {
    actions.iter().for_each(|action| _ = preview.update(action.clone()));
    preview
}

#[test]
fn the_session_comes_to_the_character_and_locks_that_the_preview_showed() {
    let link = open("#/npc").address().to_owned();
    let addresses = ["", "#/dnd", "#/coc", "#/npc?seed=1", "#/dnd?rules=2014&class=bard", &link];
    let rolls = [Action::Roll, Action::Lock(PartId::NAME, true), Action::Save, Action::Roll];
    for address in addresses {
        for taps in [&[][..], &rolls] {
            for browser in browsers() {
                let preview = after(browser.preview(address).expect(address), taps);
                let (shown, mut tab) = (preview.glance(), browser.open(address));
                preview.into_actions().into_iter().for_each(|action| tab.attempt(action));
                assert_eq!(tab.character(), shown.character, "{address}");
                assert_eq!(*tab.session.editor().locks(), shown.locks, "{address}");
            }
        }
    }
}

#[test]
fn a_reload_shows_the_locks_at_once() {
    let mut tab = open("#/dnd");
    tab.lock("Class");
    let shown = tab.preview().unwrap().glance();
    assert_eq!((shown.character, shown.locks.len()), (tab.character(), 1));
}

#[test]
fn other_screens_and_faulty_addresses_have_no_preview() {
    let group = open("#/party").address().to_owned();
    for address in ["#/saved", "#/nowhere", "#/c/ABC", "#/dnd?level=99", &group] {
        assert!(Browser::new().preview(address).is_none(), "{address}");
    }
}

#[test]
fn what_takes_the_session_waits_for_it_and_is_done_once() {
    let browser = Browser::new();
    let mut preview = browser.preview("").unwrap();
    let rename = Action::Enter(Field::Sheet(Reader::name()), "Pip".to_owned());
    for action in [rename, Action::Save, Action::Save] {
        assert_eq!(preview.update(action), Progress::Waiting);
    }
    let (mut tab, actions) = (browser.open(""), preview.into_actions());
    assert_eq!(actions.len(), 2);
    actions.into_iter().for_each(|action| tab.act(action));
    let saves = tab.session.store().all::<Save<Character>>();
    assert_eq!(Vec::from_iter(saves.iter().map(|(_, save)| &*save.subject.name)), ["Pip"]);
}

#[test]
fn a_roll_drops_an_edit_that_was_waiting_for_the_character_before() {
    let preview = Browser::new().preview("").unwrap();
    let actions = after(preview, &[Action::Reroll(PartId::NAME), Action::Roll]).into_actions();
    assert_eq!(actions, [Action::Roll]);
}

#[test]
fn a_name_that_was_typed_early_is_kept_through_the_roll_after_it() {
    let browser = Browser::new();
    let rename = Action::Enter(Field::Sheet(Reader::name()), "Pip".to_owned());
    let preview = after(browser.preview("").unwrap(), &[rename, Action::Roll]);
    let mut tab = browser.open("");
    preview.into_actions().into_iter().for_each(|action| tab.act(action));
    assert_eq!(tab.name(), "Pip");
}
