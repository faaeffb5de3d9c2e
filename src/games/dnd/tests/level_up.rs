use std::collections::BTreeSet;

use super::*;
use crate::{base::input::Bounded, games::dnd::character::derived::Pick, sheet::Block};

fn names_on_the_card(player: &Player) -> Vec<String> {
    let mut sheet = player.sheet();
    sheet.body.cards.retain(|card| card.title == "Level up");
    let name = |block: &Block| {
        if let Block::Entry(entry) = block { Some(entry.name.clone()) } else { None }
    };
    sheet.blocks().into_iter().filter_map(name).collect()
}

#[test]
fn level_up_keeps_every_choice_all_gear_and_the_gold() {
    for (seed, class) in (0..).zip(Class::all()) {
        let mut player = Player::new(&format!("dnd class={}:4", class.id()), seed);
        let (before, picks) = (player.json(), choices_of(&player).derive().picks);
        (0..7).for_each(|_| player.edit(Edit::LevelUp));
        let (after, derived) = (player.json(), choices_of(&player).derive());
        assert_eq!(
            (&after["level"], &after["gold"], &after["armor"]),
            (&11.into(), &before["gold"], &before["armor"])
        );
        assert!(
            before["items"]
                .as_array()
                .unwrap()
                .iter()
                .all(|item| after["items"].as_array().unwrap().contains(item))
        );
        for lost in Pick::missing(&picks, &derived.picks) {
            assert!(
                matches!(lost.answer, Answer::Spell(spell) if derived.knows(spell)),
                "{lost:?}"
            );
        }
        assert_travels(&player);
    }
}

#[test]
fn hit_points_are_fixed_typed_or_rolled() {
    let mut player = knight("");
    player.edit(Edit::LevelUp);
    assert_eq!(number(&player, "hit_points"), 10 + 6 + 2 * 2);
    player.edit(Edit::HitDie(Some(Bounded::clamped(9))));
    player.edit(Edit::LevelUp);
    assert_eq!(number(&player, "hit_points"), 10 + 9 + 6 + 3 * 2);
    let mut seen = BTreeSet::new();
    for _ in 0..100 {
        player.edit(Edit::RollHitDie);
        seen.insert(number(&player, "hit_points") - (10 + 9 + 3 * 2));
    }
    assert!(seen.into_iter().eq(1..=10));
    assert_travels(&player);
}

#[test]
fn a_rolled_hit_die_travels_in_the_link_of_one_who_has_no_inventory() {
    let mut player = Player::new("dnd class=wizard:3 magic-items=none", 1);
    set(&mut player, "level", "1");
    set(&mut player, "magic-items", "standard");
    player.edit(Edit::HitDie(Some(Bounded::clamped(2))));
    assert!(choices_of(&player).inventory.is_default());
    assert_travels(&player);
}

#[test]
fn the_card_shows_what_the_level_brought_and_its_questions() {
    let mut player = knight("");
    player.edit(Edit::LevelUp);
    assert_eq!(names_on_the_card(&player), ["Second Wind", "Action Surge"]);
    player.edit(Edit::LevelUp);
    assert_eq!(names_on_the_card(&player), ["Champion", "Second Wind", "Improved Critical"]);
    assert_eq!(menu(&player, Menu::Paths)[0].choice.id, "champion");
}

#[test]
fn there_is_no_level_after_twenty() {
    assert!(Player::new("dnd level=20", 1).try_edit(Edit::LevelUp).is_err());
}

#[test]
fn answering_a_levels_questions_replaces_no_gear() {
    let mut player = Player::new("dnd class=paladin:2", 1);
    player.edit(Edit::LevelUp);
    let before = player.json();
    player.edit(menu(&player, Menu::Paths).remove(1).choice.edit);
    player.reroll(Part::Spells);
    assert_eq!(
        (&player.json()["items"], &player.json()["gold"]),
        (&before["items"], &before["gold"])
    );
}
