use super::*;

#[test]
fn any_advantage_cancels_any_disadvantage() {
    for mut wizard in humans("class=wizard:1", &[]) {
        let bonus = wizard.number("Arcana");
        wizard.edge = 1;
        assert_eq!(wizard.roll("Arcana", &[&[4, 15]]), 15 + bonus);
        ["Poisoned", "Frightened"].iter().for_each(|condition| wizard.tap(condition));
        assert_eq!(wizard.roll("Arcana", &[&[4, 15]]), 4 + bonus);
        wizard.edge = 1;
        assert_eq!(wizard.roll("Arcana", &[&[9]]), 9 + bonus);
    }
}

#[test]
fn a_critical_hit_rolls_every_die_twice_and_adds_modifiers_once() {
    for mut rogue in humans("class=rogue:5", &["Shortbow"]) {
        let dexterity = rogue.modifier("DEX");
        assert_eq!(rogue.roll("Shortbow: *to hit", &[&[20]]), 20 + 3 + dexterity);
        assert_eq!(rogue.roll("Critical damage*", &[&[2, 5]]), 7 + dexterity);
        assert_eq!(rogue.roll("Sneak Attack +6d6", &[&[1, 2, 3, 4, 5, 6]]), 28 + dexterity);
        assert!(!rogue.has("Sneak Attack +*"));
    }
}

#[test]
fn a_natural_one_misses_and_checks_and_saves_have_no_criticals() {
    for mut rogue in humans("class=rogue:1", &["Shortbow"]) {
        rogue.roll("Shortbow: *to hit", &[&[1]]);
        assert!(rogue.offers().is_empty());
        for (test, face) in [("Stealth", 20), ("WIS save", 1)] {
            rogue.roll(test, &[&[face]]);
            assert!(rogue.last.lines.is_empty());
        }
    }
}

#[test]
fn a_champion_is_critical_on_19_and_attacks_twice_at_level_five() {
    for mut champion in humans("subclass=champion level=5", &["Longsword"]) {
        champion.roll("Longsword: *to hit", &[&[19]]);
        champion.assert_said("critical");
        champion.roll("Attack 2 of 2", &[&[18]]);
        assert!(champion.has("Damage: *") && !champion.has("Attack 3*"));
    }
}

#[test]
fn a_shot_uses_a_piece_of_ammunition() {
    let mut rogue = human("2024", "class=rogue:1", &["Shortbow"]);
    rogue.tap("Shortbow: *to hit");
    assert_eq!(rogue.left("Ammunition"), 19);
    rogue.set("Ammunition", 0);
    assert!(rogue.refusal("Shortbow: *to hit").contains("out of ammunition"));
}

#[test]
fn a_smite_is_one_tap_more_and_grows_with_its_slot() {
    let [mut old, mut new] = humans("class=paladin:5", &["Longsword"]);
    let plain = old.roll("Longsword: *slashing", &[&[3]]);
    assert_eq!(old.roll("Divine Smite +2d8 level 1 slot", &[&[4, 5]]), plain + 9);
    old.tap("Longsword: *slashing");
    old.tap("Slot…");
    old.roll("Level 2*", &[&[1, 1, 1]]);
    assert_eq!([old.left("Level 1 slots"), old.left("Level 2 slots")], [3, 1]);

    new.tap("Longsword: *slashing");
    new.roll("Divine Smite +2d8", &[&[4, 5]]);
    assert_eq!([new.left("Paladin’s Smite"), new.left("Level 1 slots")], [0, 4]);
}

#[test]
fn hunters_mark_is_offered_on_each_hit_while_it_lasts() {
    let mut ranger = human("2024", "class=ranger:3", &["Longbow"]);
    ranger.tap("Hunter’s Mark: Cast free");
    let plain = ranger.roll("Longbow: *piercing", &[&[3]]);
    assert_eq!(ranger.roll("Hunter’s Mark +1d6", &[&[6]]), plain + 6);
    ranger.tap("Hunter’s Mark: End");
    ranger.tap("Longbow: *piercing");
    assert!(!ranger.has("Hunter’s Mark +*"));
}

#[test]
fn brutal_critical_and_savage_attacks_each_add_one_of_the_weapons_dice() {
    let mut barbarian =
        Evening::new("dnd rules=2014 species=half-orc class=barbarian:9", &["Greataxe"]);
    barbarian.roll("Greataxe: *to hit", &[&[20]]);
    let damage = barbarian.roll("Critical damage*", &[&[1, 2], &[3], &[12]]);
    assert_eq!(damage, 18 + barbarian.modifier("STR"));
}

#[test]
fn great_weapon_fighting_rerolls_in_2014_and_counts_three_in_2024() {
    let [mut old, mut new] = humans("class=fighter:1", &["Greatsword", "Great Weapon Fighting"]);
    assert_eq!(old.roll("Greatsword: *slashing", &[&[2, 5], &[1]]), 6 + old.modifier("STR"));
    assert_eq!(new.roll("Greatsword: *slashing", &[&[2, 5]]), 8 + new.modifier("STR"));
}

#[test]
fn a_halfling_rerolls_a_one_and_reliable_talent_counts_ten() {
    let mut rogue = Evening::new("dnd species=halfling class=rogue:7", &[]);
    assert_eq!(rogue.roll("WIS save", &[&[1], &[6]]), 6 + rogue.number("WIS save"));
    let skills = ["Stealth", "Acrobatics", "Perception", "Sleight of Hand"];
    let trained = skills.into_iter().find(|own| rogue.number(own) > rogue.modifier("DEX")).unwrap();
    assert_eq!(rogue.roll(trained, &[&[3]]), 10 + rogue.number(trained));
}

#[test]
fn flurry_of_blows_spends_a_point_and_strikes_twice() {
    for (mut monk, points) in humans("class=monk:5", &[]).into_iter().zip(["Ki", "Monk’s Focus"])
    {
        monk.roll("Flurry of Blows: Use", &[&[12]]);
        monk.tap("Damage: *");
        monk.tap("Stunning Strike");
        assert!(monk.has("Attack 2 of 2"));
        assert_eq!(monk.left(points), 3);
    }
}

#[test]
fn inspiration_gives_advantage_in_2014_and_rerolls_one_die_in_2024() {
    let [mut old, mut new] = humans("class=wizard:1", &[]);
    old.tap("Inspiration");
    old.tap("Inspiration: Spend for advantage");
    assert_eq!(old.roll("Arcana", &[&[3, 14]]), 14 + old.number("Arcana"));

    ["Inspiration", "Bless"].iter().for_each(|switch| new.tap(switch));
    let first = new.roll("INT save", &[&[9], &[2]]);
    assert_eq!(new.roll("Inspiration: reroll the 9", &[&[4]]), first - 5);
    assert_eq!([old.control("Inspiration").value, new.control("Inspiration").value], ["off"; 2]);
}

#[test]
fn inspiration_takes_back_the_failed_death_save_that_it_rerolls() {
    let mut fighter = human("2024", "class=fighter:1", &[]);
    fighter.tap("Inspiration");
    fighter.damage(fighter.maximum());
    fighter.roll("Dying: Death save", &[&[1]]);
    fighter.roll("Inspiration: reroll the 1", &[&[12]]);
    assert_eq!([fighter.left("Death saves made"), fighter.left("Death saves failed")], [1, 0]);
}
