//! A choice stays until the user changes it or it becomes illegal, and then the notice says so.

use super::browser::{Tab, open};
use crate::{
    format::route::Page,
    session::{Action, GroupAction},
    sheet::{Edit, PartId},
};

const FIGHTER: &str = "#/dnd?class=fighter&level=3&scores=15,14,14,13,10,8&arrange=in-order&seed=a";

/// A saved character with no locks, as it is on another day.
fn saved(address: &str) -> Tab {
    let mut tab = open(address);
    let id = tab.save_as("Ann");
    tab.open_save(&id);
    assert!(tab.session.editor().locks().is_empty());
    tab
}

#[test]
fn a_pick_by_hand_locks_itself_and_outlasts_a_reload_and_roll() {
    let mut tab = open("#/npc");
    tab.pick("Class", "Shaman");
    tab.reload();
    for _ in 0..5 {
        tab.act(Action::Roll);
        assert_eq!(tab.answer("Class"), "Shaman");
    }
}

#[test]
fn a_style_a_sword_and_a_legacy_outlast_five_levels_as_a_wizard() {
    let mut tab = open(FIGHTER);
    let legacies = ["Abyssal", "Chthonic", "Infernal"];
    let legacy = |tab: &Tab| {
        let is_legacy = |name: &String| legacies.iter().any(|legacy| name.contains(legacy));
        tab.picked("").into_iter().find(is_legacy).unwrap()
    };
    let first_legacy = legacy(&tab);
    tab.pick_from_menu("", "Archery");
    tab.pick_from_menu("Main weapon", "Longsword");
    tab.enter(tab.field("Level"), "8");
    for level in 4..=8 {
        tab.pick(&format!("Level {level}"), "Wizard");
    }
    assert!(tab.character().summary().contains("Fighter\u{a0}3 / Wizard\u{a0}5"));
    assert!(tab.picked("").contains(&"Archery".to_owned()));
    assert_eq!(tab.picked("Main weapon"), ["Longsword"]);
    assert_eq!(legacy(&tab), first_legacy);
}

#[test]
fn a_swap_of_scores_keeps_a_feat_that_was_picked() {
    let mut tab = open(&FIGHTER.replace("level=3", "level=4&background=soldier"));
    tab.pick_from_menu("Feat", "Chef");
    for (first, second) in [(0, 1), (0, 5)] {
        tab.act(Action::Edit(Edit::Swap(first, second)));
        assert!(tab.picked("Feat").contains(&"Chef".to_owned()));
    }
}

#[test]
fn a_forced_change_says_what_became_what_and_can_be_taken_back() {
    let mut tab = open(FIGHTER);
    tab.pick_from_menu("Main weapon", "Longsword");
    let fighter = tab.character();
    tab.pick("Class", "Wizard");
    tab.assert_shows(&format!("Longsword became {}", tab.picked("Main weapon")[0]));
    tab.assert_shows("a wizard is not trained in");
    tab.press("Take it back");
    assert_eq!(tab.character(), fighter);
}

#[test]
fn a_saved_character_keeps_its_armour_and_is_offered_better() {
    let mut tab = saved("#/dnd?class=paladin&scores=16,10,14,8,10,14&seed=a");
    tab.set("level", "9");
    assert_eq!(tab.character().json_fields()["armor"], "chain-mail");
    tab.assert_shows("Plate Armor would raise the armour class by 2.");
    tab.press(tab.sheet().body.tip.unwrap().label);
    assert_eq!(tab.character().json_fields()["armor"], "plate-armor");
}

#[test]
fn abilities_that_are_locked_between_two_classes_stay_and_a_move_is_offered() {
    let mut tab = open("#/npc?seed=a");
    tab.pick("Class", "Shaman");
    tab.lock("Abilities");
    let abilities = tab.part("Abilities");
    tab.pick("Class", "Fighter");
    assert_eq!(tab.part("Abilities"), abilities);
    tab.press("Move them");
    assert_ne!(tab.part("Abilities"), abilities);
}

#[test]
fn what_is_locked_between_two_picks_stays() {
    for (address, label, [first, second], locked) in [
        ("#/npc?seed=a", "Race", ["Orc", "Dwarf"], "Name"),
        ("#/npc?seed=a", "Class", ["Shaman", "Thief"], "Priorities"),
        ("#/coc?seed=a", "Homeland", ["Poland", "Japan"], "Name"),
        ("#/coc?seed=a", "Occupation", ["Farmer", "Lawyer"], "Belongings"),
    ] {
        let mut tab = open(address);
        tab.pick(label, first);
        tab.lock(locked);
        let before = tab.part(locked);
        tab.pick(label, second);
        assert_eq!((tab.answer(label), tab.part(locked)), (second.to_owned(), before));
    }
}

#[test]
fn an_era_says_what_it_took() {
    let mut tab = open("#/coc?seed=a");
    tab.set("era", "modern");
    tab.act(Action::SetOption(Edit::setting("books", "handbook")));
    tab.pick("Occupation", "Hacker");
    tab.act(Action::SetOption(Edit::setting("era", "1920s")));
    let occupation = tab.answer("Occupation");
    tab.assert_shows(&format!("Hacker became {occupation}: the 1920s do not have it."));
}

#[test]
fn an_era_that_brings_a_new_name_says_so() {
    let mut tab = open("#/coc?seed=a&homeland=britain");
    let name = tab.name();
    tab.act(Action::SetOption(Edit::setting("era", "modern")));
    tab.assert_shows(&format!("{name} → {}", tab.name()));
}

#[test]
fn a_cap_says_which_points_it_took() {
    let mut tab =
        saved("#/coc?occupation=doctor-of-medicine&scores=60,60,60,60,60,60,60,80&seed=a");
    tab.act(Action::SetOption(Edit::setting("cap", 50)));
    tab.assert_shows("Medicine went from ");
    tab.assert_shows("the cap is 50.");
}

#[test]
fn a_partys_edition_keeps_the_names_and_says_whose_species_it_took() {
    let mut tab = open("#/dnd");
    tab.go(Page::Party);
    tab.open_member(0);
    tab.pick("Species", "Goliath");
    tab.back();
    let names =
        |tab: &Tab| Vec::from_iter(tab.group().characters().map(|member| member.name.clone()));
    let (before, first_names) = (tab.group(), names(&tab));
    tab.act(Action::Group(GroupAction::Edit(Edit::setting("rules", "2014"))));
    assert_eq!(names(&tab), first_names);
    tab.assert_shows("Goliath became Half-Orc: the 2014 rules have none called Goliath.");
    tab.assert_shows(&format!("{}: ", &*first_names[0]));
    tab.press("Take it back");
    assert_eq!(tab.group(), before);
}

#[test]
fn a_suggested_subclass_of_the_same_class_keeps_the_name_and_the_origin() {
    let mut tab = open(FIGHTER);
    let who = |tab: &Tab| ["Name", "Species", "Background"].map(|label| tab.answer(label));
    let (before, mut subclasses) = (who(&tab), tab.options("Subclass"));
    subclasses.retain(|(name, _)| *name != tab.answer("Subclass"));
    let other = &subclasses[0].0;
    tab.pick_from_menu("Subclasses", &format!("Fighter: {other}"));
    assert_eq!((who(&tab), &tab.answer("Subclass")), (before, other));
}

#[test]
fn roll_with_everything_locked_offers_to_unlock() {
    let mut tab = open("#/npc");
    for contents in tab.sheet().parts() {
        tab.act(Action::Lock(contents.part, true));
    }
    let before = tab.character();
    tab.act(Action::Roll);
    assert_eq!(tab.character(), before);
    tab.press("Unlock all");
    assert!(!tab.is_locked(PartId::NAME));
}
