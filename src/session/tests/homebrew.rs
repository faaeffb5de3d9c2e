//! The user's own backgrounds and array list.

use super::browser::{Browser, Tab, open};
use crate::{
    base::{input::Name, record::Record},
    format::route::Page,
    games::{
        Game,
        dnd::{array_text, character::extras::Extra, rules::Arrays},
        npc::{Background, Bonus, Origin},
    },
    session::{Action, ListText},
    sheet::Block,
    storage::{self, ONLY},
};

fn background(name: &str, bonus: i32) -> Background {
    Background(Origin::new(Name::parse("", name).unwrap(), [Bonus::clamped(bonus); 9]))
}

impl Tab {
    /// Gives its id.
    fn add_background(&mut self, name: &str, bonus: i32) -> String {
        self.act(Action::Add { kind: Background::KIND, text: background(name, bonus).write() });
        self.ids::<Background>().pop().unwrap()
    }

    fn edit_background(&mut self, id: &str, name: &str, bonus: i32) {
        self.act(Action::Define(storage::item(id, &background(name, bonus))));
    }

    fn arrays(&self) -> Arrays {
        self.session.store().get(ONLY).unwrap_or_default()
    }

    pub fn paste_arrays(&mut self, text: &str) {
        let read = array_text::read(text).ok();
        self.act(Action::TypeList(ListText::new(text.to_owned(), read.as_ref(), &self.arrays())));
    }
}

#[test]
fn one_undo_returns_both_backgrounds_of_a_double_tap() {
    let mut tab = open("#/origins");
    let ids = ["Guard", "Nomad"].map(|name| tab.add_background(name, 1));
    for id in &ids {
        tab.delete::<Background>(id);
    }
    tab.assert_shows("Deleted “Guard”, “Nomad”.");
    tab.press("Undo");
    assert_eq!(tab.ids::<Background>(), ids);
}

#[test]
fn an_edited_background_reaches_the_npc_however_the_user_returns() {
    let returns: [fn(&mut Tab); 4] = [
        Tab::back,
        |tab| tab.act(Action::SwitchTo(Game::Npc)),
        |tab| tab.visit("#/"),
        |tab| {
            tab.reload();
            tab.back();
        },
    ];
    for go_back in returns {
        let mut tab = open("#/npc?race=none");
        let id = tab.add_background("Guard", 1);
        tab.pick("Background", "Guard");
        tab.go(Page::Origins);
        tab.edit_background(&id, "Sentry", 3);
        go_back(&mut tab);
        assert_eq!(tab.answer("Background"), "Sentry");
        assert_eq!(tab.character().json_fields()["abilities"]["str"]["bonus"], 3);
        assert_eq!(tab.session.absolute(tab.address()), tab.session.link());
    }
}

#[test]
fn an_edited_background_reaches_the_members_of_a_group() {
    let mut tab = open("#/npc");
    let id = tab.add_background("Guard", 1);
    tab.go(Page::Party);
    tab.open_member(0);
    tab.pick("Background", "Guard");
    tab.back();
    tab.go(Page::Origins);
    tab.edit_background(&id, "Sentry", 3);
    tab.back();
    assert_eq!(tab.member(0).json_fields()["background"], "Sentry");
}

#[test]
fn a_deleted_background_is_not_rolled_again() {
    let mut tab = open("#/npc");
    let id = tab.add_background("Guard", 1);
    tab.pick("Background", "Guard");
    tab.act(Action::UnlockAll);
    tab.go(Page::Origins);
    tab.delete::<Background>(&id);
    tab.back();
    assert_eq!(tab.answer("Background"), "Guard");
    for _ in 0..10 {
        tab.act(Action::Roll);
        assert_eq!(tab.answer("Background"), "None");
    }
}

#[test]
fn two_backgrounds_with_one_name_stay_two() {
    let mut tab = open("#/npc");
    let [first, second] = [1, 1].map(|bonus| tab.add_background("Guard", bonus));
    let options = tab.options("Background");
    assert_eq!(
        Vec::from_iter(options.iter().map(|(name, _)| name)),
        ["None", "Guard", "Guard (2)"]
    );
    tab.act(Action::Edit(options[2].1.clone()));
    tab.edit_background(&first, "Sentry", 1);
    assert_eq!(tab.answer("Background"), "Guard");
    tab.edit_background(&second, "Warden", 1);
    assert_eq!(tab.answer("Background"), "Warden");
}

#[test]
fn typing_over_a_background_files_only_what_it_was_before() {
    let mut tab = open("#/origins");
    let id = tab.add_background("Guard", 1);
    tab.reload();
    for name in ["S", "Se", "Sen"] {
        tab.edit_background(&id, name, 1);
    }
    assert_eq!(tab.deleted(), ["Guard"]);
}

#[test]
fn a_pasted_list_with_a_typo_outlasts_a_closed_tab_and_is_not_used() {
    let browser = Browser::new();
    let mut tab = browser.open("#/arrays");
    tab.paste_arrays("9 9 9 9 9 9");
    let typo = "15 14 13 12 10 8\n16 14 1e 12 10 8";
    tab.paste_arrays(typo);
    tab.close();
    let tab = browser.open("#/arrays");
    assert_eq!(tab.session.list_text(Arrays::KIND).as_deref(), Some(typo));
    assert_eq!(tab.arrays().to_parameter(), "9,9,9,9,9,9");
}

#[test]
fn a_list_that_is_pasted_over_can_be_brought_back() {
    let mut tab = open("#/arrays");
    tab.paste_arrays("9 9 9 9 9 9");
    tab.paste_arrays("15 14 13 12 10 8");
    tab.bring_back("The array list");
    assert_eq!(tab.arrays().to_parameter(), "9,9,9,9,9,9");
    assert_eq!(tab.session.list_text(Arrays::KIND), None);
    assert_eq!(tab.deleted(), ["The array list"]);
}

#[test]
fn an_entry_that_is_kept_is_offered_to_another_character() {
    let mut tab = open("#/dnd?seed=1");
    let press = |tab: &mut Tab, wanted: &str| {
        let sheet = tab.sheet();
        let action = sheet.blocks().into_iter().find_map(|block| match block {
            Block::Action(label, edit) if label == wanted => Some(Action::Edit(edit.clone())),
            Block::Keep(label, kind, text) if label == wanted => {
                Some(Action::Add { kind, text: text.clone() })
            }
            _ => None,
        });
        tab.act(action.expect(wanted));
    };
    press(&mut tab, "Add weapon");
    press(&mut tab, "Keep for other characters");
    let own = tab.character().json_fields()["own"].clone();
    tab.visit("#/dnd?seed=2");
    assert_ne!(tab.character().json_fields()["own"], own);
    press(&mut tab, "Add New weapon");
    assert_eq!(tab.character().json_fields()["own"], own);
    assert_eq!(tab.ids::<Extra>().len(), 1);
}
