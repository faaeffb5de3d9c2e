use super::*;
use crate::play::Move;

fn workings(evening: &Evening, label: &str) -> String {
    let Move::Explain(workings) = evening.control(label).action else { panic!("{label} rolls") };
    workings.replace('\u{a0}', " ")
}

#[test]
fn spells_change_armour_class_and_show_in_its_sum() {
    for mut wizard in humans("class=wizard:3", &["Shield: Cast*", "Fire Bolt"]) {
        let bare = 10 + wizard.modifier("DEX");
        wizard.tap("Mage Armor");
        wizard.tap("Shield of Faith");
        wizard.tap("Shield: Cast*");
        assert_eq!(wizard.number("Armour class"), bare + 3 + 2 + 5);
        let sum = workings(&wizard, "Armour class");
        assert!(
            sum.contains("13 Mage Armor") && sum.contains("+ 2 Shield of Faith + 5 Shield"),
            "{sum}"
        );
        wizard.tap("Fire Bolt: *to hit");
        assert_eq!(wizard.number("Armour class"), bare + 3 + 2);
    }
}

#[test]
fn mage_armor_does_nothing_under_armour() {
    let mut fighter = human("2024", "class=fighter:1", &[]);
    let before = fighter.number("Armour class");
    fighter.tap("Mage Armor");
    assert_eq!(fighter.number("Armour class"), before);
}

#[test]
fn rage_adds_to_strength_and_ends_on_dropping() {
    for mut barbarian in humans("subclass=path-of-the-berserker level=3", &["Greataxe"]) {
        let plain = barbarian.roll("Greataxe: *slashing", &[&[5]]);
        barbarian.tap("Rage: Start");
        assert_eq!(barbarian.roll("Greataxe: *slashing", &[&[5]]), plain + 2);
        barbarian.assert_said("+ 2 Rage");
        assert_eq!(
            ["Athletics", "STR save", "CON save"].map(|own| barbarian.control(own).note),
            ["advantage", "advantage", ""]
        );
        assert_eq!(barbarian.board().gauges[0].note, "resists bludgeoning, piercing, slashing");
        barbarian.damage(barbarian.maximum());
        assert_eq!((barbarian.control("Rage").value.as_str(), barbarian.left("Rage")), ("off", 2));
    }
}

#[test]
fn bless_adds_a_d4_to_saves_and_not_to_checks() {
    for mut wizard in humans("class=wizard:1", &[]) {
        let [save, skill] = ["WIS save", "Arcana"].map(|own| wizard.number(own));
        wizard.tap("Bless");
        assert_eq!(wizard.roll("WIS save", &[&[10], &[3]]), 13 + save);
        wizard.assert_said("1d4 (3) Bless");
        assert_eq!(wizard.roll("Arcana", &[&[10]]), 10 + skill);
    }
}

#[test]
fn aid_raises_hit_points_and_its_end_takes_only_what_is_over() {
    let mut fighter = human("2024", "class=fighter:3", &[]);
    let full = fighter.maximum();
    fighter.tap("Aid");
    assert_eq!([fighter.hit_points(), fighter.maximum()], [full + 5; 2]);
    fighter.damage(8);
    fighter.tap("Aid");
    assert_eq!([fighter.hit_points(), fighter.maximum()], [full - 3, full]);
}

#[test]
fn exhaustion_of_2014_adds_one_hardship_for_each_level() {
    let mut wizard = human("2014", "class=wizard:5", &[]);
    let (full, speed) = (wizard.maximum(), wizard.number("Speed"));
    for level in 0..=5 {
        wizard.set("Exhaustion", level);
        let is_hampered = |test| wizard.control(test).note == "disadvantage";
        assert_eq!([is_hampered("Arcana"), is_hampered("WIS save")], [level >= 1, level >= 3]);
        assert_eq!(
            wizard.number("Speed"),
            [speed, speed, speed / 2, speed / 2, speed / 2, 0][level as usize]
        );
        assert_eq!(
            [wizard.hit_points(), wizard.maximum()],
            [if level >= 4 { full / 2 } else { full }; 2]
        );
    }
    wizard.set("Exhaustion", 6);
    assert!(wizard.is("Dead"));
}

#[test]
fn exhaustion_of_2024_takes_two_and_five_feet_for_each_level() {
    let mut wizard = human("2024", "class=wizard:5", &[]);
    let numbers = |wizard: &Evening| {
        ["Arcana", "WIS save", "Initiative", "Speed"].map(|own| wizard.number(own))
    };
    let [skill, save, initiative, speed] = numbers(&wizard);
    wizard.set("Exhaustion", 3);
    assert_eq!(numbers(&wizard), [skill - 6, save - 6, initiative - 6, speed - 15]);
    wizard.set("Exhaustion", 6);
    assert!(wizard.is("Dead"));
}

#[test]
fn the_paralysed_fail_strength_and_dexterity_saves_and_cannot_move() {
    for mut wizard in humans("class=wizard:1", &[]) {
        wizard.tap("Paralysed");
        wizard.tap("DEX save");
        assert!(wizard.last.roll.is_none() && wizard.is("Paralysed"));
        assert_eq!((wizard.number("Speed"), wizard.control("WIS save").note), (0, String::new()));
    }
}

#[test]
fn gold_is_spent_and_gained_but_never_owed() {
    let mut fighter = human("2024", "class=fighter:1", &[]);
    fighter.set("Gold pieces", 10);
    fighter.enter("Gold: Gain", 25);
    fighter.enter("Gold: Spend", 30);
    assert!(fighter.attempt("Gold: Spend", Some("6"), &[]).is_err());
    assert_eq!(fighter.left("Gold pieces"), 5);
}

#[test]
fn guidance_of_2014_and_invisibility_end_with_the_roll_that_they_help() {
    let mut hero = human("2014", "class=fighter:1", &[]);
    for (spell, roll) in [("Guidance", "Athletics"), ("Invisibility", "*to hit")] {
        hero.tap(spell);
        hero.tap(roll);
        hero.assert_said(&format!("{spell} ends."));
    }
}

#[test]
fn shield_outlasts_an_opportunity_attack_and_ends_with_the_next_turn() {
    let mut hero = human("2024", "class=fighter:1", &[]);
    let usual = hero.number("Armour class");
    hero.tap("Shield");
    hero.tap("Opportunity attack: *to hit");
    assert_eq!(hero.number("Armour class"), usual + 5);
    hero.tap("*to hit");
    assert_eq!(hero.number("Armour class"), usual);
}
