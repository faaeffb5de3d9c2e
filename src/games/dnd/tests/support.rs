//! What the tests of the inventory, of Level up and of the user's own entries share.

use super::*;

pub(super) fn number(player: &Player, field: &str) -> i64 {
    player.json()[field].as_i64().unwrap()
}

/// The bonus to hit and the damage of the attack with this name.
#[track_caller]
pub(super) fn attack(player: &Player, name: &str) -> (i32, String) {
    let attacks = choices_of(player).derive().attacks();
    let attack = attacks.iter().find(|attack| attack.name == name).expect(name);
    (attack.roll.total(), attack.damage().to_string())
}

/// Gives `answer` to the first question on `topic`.
#[track_caller]
pub(super) fn pick(player: &mut Player, topic: Topic, answer: Answer) {
    let picks = choices_of(player).derive().picks;
    let pick = picks.iter().find(|pick| pick.topic == topic).unwrap();
    player.edit(Edit::Pick(pick.pick_id, answer));
}

/// A fighter with STR 16, DEX 10, CON 14 and INT 14, a longsword and shield, and a javelin.
pub(super) fn knight(words: &str) -> Player {
    let scores = "scores=15,9,13,13,9,9 arrange=in-order";
    let mut player =
        Player::new(&format!("dnd rules=2014 subclass=champion species=human {scores} {words}"), 1);
    let derived = choices_of(&player).derive();
    let style = derived.picks.iter().find(|pick| pick.topic == Topic::Alternative).unwrap().pick_id;
    let defense =
        menu(&player, Menu::Pick(style)).into_iter().find(|own| own.choice.id == "defense");
    player.edit(defense.unwrap().choice.edit);
    pick(&mut player, Topic::Weapon, Answer::Weapon(Weapon::Longsword));
    pick(&mut player, Topic::OffHand, Answer::Shield);
    pick(&mut player, Topic::Backup, Answer::Weapon(Weapon::Javelin));
    pick(&mut player, Topic::Armor, Answer::Armor(Armor::ChainMail));
    player
}

pub(super) fn in_play(player: &Player) -> Evening {
    Evening::of(player.character().clone())
}

#[track_caller]
pub(super) fn assert_travels(player: &Player) {
    assert_eq!(Character::from_code(&player.character().code()).as_ref(), Ok(player.character()));
}
