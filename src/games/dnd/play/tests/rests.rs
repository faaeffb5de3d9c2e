use super::*;

#[test]
fn a_hit_die_heals_its_roll_and_con_and_there_is_one_for_each_level_by_size() {
    for mut hero in humans("class=fighter:3,wizard:2", &[]) {
        assert_eq!([hero.left("d10 hit dice"), hero.left("d6 hit dice")], [3, 2]);
        hero.damage(20);
        hero.short_rest();
        hero.roll("Spend a d6*", &[&[4]]);
        assert_eq!(hero.hit_points(), hero.maximum() - 20 + 4 + hero.modifier("CON"));
        assert_eq!([hero.left("d10 hit dice"), hero.left("d6 hit dice")], [3, 1]);
    }
}

#[test]
fn a_hit_die_heals_at_least_nothing_in_2014_and_one_in_2024() {
    let healed = humans("class=wizard:9", &[]).map(|mut wizard| {
        wizard.set("Constitution lost", 12);
        wizard.damage(1);
        wizard.roll("Hit dice: Spend a d6*", &[&[1]])
    });
    assert_eq!(healed, [0, 1]);
}

#[test]
fn a_long_rest_returns_half_the_hit_dice_in_2014_and_all_in_2024() {
    for (level, returned) in [(1, [1, 1]), (5, [2, 5])] {
        let left = humans(&format!("class=fighter:{level}"), &[]).map(|mut fighter| {
            fighter.set("d10 hit dice", 0);
            fighter.long_rest();
            fighter.left("d10 hit dice")
        });
        assert_eq!(left, returned);
    }
}

#[test]
fn a_long_rest_heals_to_a_raised_maximum_ends_temporary_points_and_says_so() {
    for mut cleric in humans("class=cleric:5", &[]) {
        let full = cleric.maximum() + 10;
        cleric.set("Change to the maximum", 10);
        cleric.set("Hit points", 3);
        cleric.set("Temporary hit points", 6);
        cleric.set("Exhaustion", 2);
        cleric.set("Level 2 slots", 1);
        cleric.long_rest();
        assert_eq!(cleric.hit_points(), full);
        assert_eq!(
            ["Temporary hit points", "Exhaustion", "Level 2 slots"].map(|own| cleric.left(own)),
            [0, 1, 3]
        );
        cleric.assert_said(&format!("Hit points +{}, Exhaustion −1, Level 2 slots +2", full - 3));
    }
}

#[test]
fn a_rest_cannot_happen_twice_by_accident() {
    for (mut fighter, gap) in
        humans("class=fighter:5", &[]).into_iter().zip(["24 hours", "16 hours"])
    {
        fighter.set("Exhaustion", 3);
        fighter.long_rest();
        fighter.long_rest();
        fighter.assert_said(gap);
        assert_eq!(fighter.left("Exhaustion"), 2);
        fighter.tap("Rest again");
        fighter.tap("Initiative");
        fighter.long_rest();
        assert_eq!(fighter.left("Exhaustion"), 0);
    }
}

#[test]
fn at_zero_hit_points_only_the_short_rest_of_2014_can_begin() {
    let can_rest = humans("class=fighter:5", &[]).map(|mut fighter| {
        fighter.damage(fighter.maximum());
        ["*: Short rest", "*: Long rest"].map(|rest| fighter.attempt(rest, None, &[]).is_ok())
    });
    assert_eq!(can_rest, [[true, false], [false, false]]);
}

#[test]
fn what_was_lowered_returns_only_in_2024() {
    let lost = humans("class=fighter:5", &[]).map(|mut fighter| {
        fighter.set("Change to the maximum", -7);
        fighter.set("Strength lost", 4);
        fighter.long_rest();
        assert_eq!(fighter.hit_points(), fighter.maximum());
        [fighter.left("Change to the maximum"), fighter.left("Strength lost")]
    });
    assert_eq!(lost, [[-7, 4], [0, 0]]);
}

#[test]
fn in_2014_exhaustion_falls_only_with_food_and_drink() {
    let mut fighter = human("2014", "class=fighter:5", &[]);
    fighter.set("Exhaustion", 1);
    fighter.tap("*: Without food or drink");
    assert_eq!(fighter.left("Exhaustion"), 1);
}

#[test]
fn a_short_rest_returns_pact_slots_and_no_others() {
    for mut hero in humans("class=warlock:3,sorcerer:2", &[]) {
        let slots = ["Pact slots of level 2", "Level 1 slots"];
        slots.iter().for_each(|slots| hero.set(slots, 0));
        hero.short_rest();
        assert_eq!(slots.map(|slots| hero.left(slots)), [2, 0]);
    }
}

#[test]
fn each_counter_shows_the_rest_that_restores_it() {
    let notes = humans("class=barbarian:3,fighter:2", &[])
        .map(|hero| ["Set Rage", "Set Action Surge"].map(|counter| hero.control(counter).note));
    assert_eq!(notes[0], ["Of 3, back after a long rest", "Of 1, back after a short rest"]);
    assert_eq!(notes[1][0], "Of 3, one back after a short rest, all after a long rest");
}

#[test]
fn a_rest_ends_what_does_not_outlast_it() {
    let mut wizard = human("2024", "class=wizard:3", &[]);
    ["Bless", "Mage Armor", "Poisoned"].iter().for_each(|switch| wizard.tap(switch));
    let active =
        |wizard: &Evening| Vec::from_iter(wizard.board().active.into_iter().map(|own| own.name));
    wizard.short_rest();
    assert_eq!(active(&wizard), ["Poisoned", "Mage Armor"]);
    wizard.long_rest();
    assert_eq!(active(&wizard), ["Poisoned"]);
    assert_eq!(wizard.control("Inspiration").value, "on");
}

#[test]
fn arcane_recovery_returns_slots_up_to_half_the_wizards_level() {
    for mut wizard in humans("class=wizard:5", &[]) {
        assert!(wizard.refusal("Arcane Recovery: Use").contains("Nothing is spent"));
        ["Level 1 slots", "Level 2 slots"].iter().for_each(|slots| wizard.set(slots, 0));
        wizard.short_rest();
        wizard.tap("Arcane Recovery");
        assert_eq!(
            ["Level 1 slots", "Level 2 slots", "Arcane Recovery"].map(|own| wizard.left(own)),
            [1, 1, 0]
        );
    }
}
