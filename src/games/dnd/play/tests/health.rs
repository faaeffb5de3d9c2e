use super::*;

fn fighters() -> [Evening; 2] {
    humans("class=fighter:5", &[])
}

fn dying() -> [Evening; 2] {
    fighters().map(|mut fighter| {
        fighter.damage(fighter.maximum());
        fighter
    })
}

fn death_saves(evening: &Evening) -> [i32; 2] {
    ["Death saves made", "Death saves failed"].map(|label| evening.left(label))
}

#[test]
fn damage_is_halved_then_doubled_and_two_resistances_count_as_one() {
    for mut fighter in fighters() {
        let full = fighter.maximum();
        fighter.enter("Hit points: Resisted", 7);
        assert_eq!(fighter.hit_points(), full - 3);
        fighter.enter("Hit points: Vulnerable", 3);
        assert_eq!(fighter.hit_points(), full - 9);
        fighter.tap("Warding Bond");
        fighter.enter("Hit points: Resisted", 8);
        assert_eq!(fighter.hit_points(), full - 13);
        fighter.enter("Hit points: Vulnerable", 7);
        assert_eq!(fighter.hit_points(), full - 19);
    }
}

#[test]
fn temporary_hit_points_go_first_never_add_and_are_not_healed() {
    for mut fighter in fighters() {
        fighter.enter("Hit points: Temporary", 8);
        fighter.enter("Hit points: Temporary", 5);
        assert_eq!(fighter.left("Temporary hit points"), 8);
        fighter.tap("Have 5 instead");
        fighter.damage(7);
        assert_eq!(fighter.hit_points(), fighter.maximum() - 2);
        fighter.enter("Hit points: Heal", 50);
        assert_eq!(
            [fighter.hit_points(), fighter.left("Temporary hit points")],
            [fighter.maximum(), 0]
        );
    }
}

#[test]
fn temporary_hit_points_wake_nobody_and_any_healing_does() {
    for mut fighter in dying() {
        fighter.roll("Dying: Death save", &[&[2]]);
        fighter.enter("Hit points: Temporary", 5);
        assert!(fighter.is("Dying"));
        fighter.enter("Hit points: Heal", 1);
        assert_eq!((fighter.hit_points(), fighter.is("Dying")), (1, false));
        fighter.damage(6);
        assert_eq!(death_saves(&fighter), [0, 0]);
    }
}

#[test]
fn what_is_left_over_kills_only_if_it_is_the_whole_maximum() {
    for fighter in fighters() {
        for (more, fate) in [(-1, "Dying"), (0, "Dead")] {
            let mut fighter = fighter.clone();
            fighter.damage(2 * fighter.maximum() + more);
            assert!(fighter.is(fate) && fighter.hit_points() == 0);
        }
    }
}

#[test]
fn death_saves_end_in_three_of_a_kind_or_a_twenty() {
    let cases: [(&[i32], &str); 3] =
        [(&[10, 9, 19, 2, 10], "Stable"), (&[9, 10, 2, 3], "Dead"), (&[1, 9], "Dead")];
    for fighter in dying() {
        for (rolls, fate) in cases {
            let mut fighter = fighter.clone();
            rolls.iter().for_each(|&face| _ = fighter.roll("Dying: Death save", &[&[face]]));
            assert!(fighter.is(fate), "{rolls:?}");
        }
        let mut fighter = fighter.clone();
        fighter.roll("Dying: Death save", &[&[20]]);
        assert_eq!(fighter.hit_points(), 1);
    }
}

#[test]
fn damage_at_zero_is_a_failure_or_two_and_ends_being_stable() {
    for mut fighter in dying() {
        fighter.roll("Dying: Death save", &[&[5]]);
        fighter.tap("Dying: Stabilised");
        assert_eq!(death_saves(&fighter), [0, 0]);
        fighter.damage(1);
        assert_eq!((fighter.is("Dying"), death_saves(&fighter)), (true, [0, 1]));

        let mut crushed = fighter.clone();
        crushed.damage(crushed.maximum());
        fighter.enter("Hit points: Critical hit", 1);
        assert!(fighter.is("Dead") && crushed.is("Dead"));
        assert!(fighter.attempt("Hit points: Heal", Some("5"), &[]).is_err());
        fighter.tap("Dead: Revive");
        assert_eq!(fighter.hit_points(), 1);
    }
}

#[test]
fn the_stable_stay_unconscious_and_wake_after_some_hours() {
    for mut fighter in dying() {
        fighter.tap("Dying: Stabilised");
        assert_eq!(fighter.control("DEX save").note, "fails");
        assert_eq!(fighter.roll("Stable: Wait 1d4 hours", &[&[3]]), 3);
        assert_eq!(fighter.hit_points(), 1);
    }
}

#[test]
fn exhaustion_bears_on_death_saves_in_both_editions() {
    let [mut old, mut new] = dying();
    old.set("Exhaustion", 3);
    old.roll("Dying: Death save", &[&[15, 4]]);
    new.set("Exhaustion", 2);
    assert_eq!(new.roll("Dying: Death save", &[&[13]]), 9);
    assert_eq!([death_saves(&old), death_saves(&new)], [[0, 1]; 2]);
}

#[test]
fn only_2024_calls_half_the_hit_points_bloodied() {
    let bloodied = |mut fighter: Evening, over: i32| {
        fighter.set("Hit points", fighter.maximum() / 2 + over);
        fighter.board().gauges[0].note.contains("bloodied")
    };
    assert_eq!(fighters().map(|fighter| bloodied(fighter, 0)), [false, true]);
    assert_eq!(fighters().map(|fighter| bloodied(fighter, 1)), [false, false]);
}

#[test]
fn relentless_endurance_is_offered_on_dropping() {
    let mut orc = Evening::new("dnd species=orc class=fighter:3", &[]);
    orc.damage(orc.maximum());
    orc.tap("Relentless Endurance");
    assert_eq!(orc.hit_points(), 1);
    orc.damage(1);
    assert!(orc.offers().is_empty());
}

#[test]
fn second_wind_says_what_it_heals_and_how_often() {
    for (mut fighter, uses) in fighters().into_iter().zip([1, 3]) {
        assert_eq!(
            fighter.find_row("Second Wind").unwrap().detail,
            format!("regain 1d10+5, {uses} left")
        );
        fighter.damage(20);
        fighter.roll("Second Wind: Use", &[&[7]]);
        assert_eq!(
            [fighter.maximum() - fighter.hit_points(), fighter.left("Second Wind")],
            [8, uses - 1]
        );
    }
}

#[test]
fn lay_on_hands_spends_what_it_heals() {
    let mut paladin = human("2014", "class=paladin:3", &[]);
    paladin.damage(10);
    paladin.enter("Lay on Hands: On myself", 6);
    paladin.enter("Lay on Hands: On another", 5);
    assert_eq!([paladin.maximum() - paladin.hit_points(), paladin.left("Lay on Hands")], [4, 4]);
    assert!(paladin.attempt("Lay on Hands: On myself", Some("5"), &[]).is_err());
}

#[test]
fn a_beast_has_its_own_hit_points_in_2014_and_lends_temporary_ones_in_2024() {
    let [mut old, mut new] = humans("subclass=circle-of-the-land level=4", &[]);
    old.enter("Wild Shape: Take its shape", 11);
    assert_eq!(
        old.find_row("In a beast’s shape").unwrap().detail,
        "11 hit points, CR 1/2, no flying"
    );
    old.damage(8);
    old.enter("Hit points: Heal", 2);
    assert_eq!(old.board().gauges[0].note, "beast 5 of 11");
    old.damage(9);
    assert_eq!((old.maximum() - old.hit_points(), old.is("In a beast’s shape")), (4, false));

    new.tap("Wild Shape: Start");
    assert_eq!([new.left("Temporary hit points"), new.left("Wild Shape")], [4, 1]);
    assert!(new.refusal("*: Cast level 1").contains("Wild Shape"));
}

#[test]
fn nobody_acts_at_zero_hit_points_or_heals_at_the_maximum() {
    for mut fighter in humans("class=fighter:3", &[]) {
        assert_eq!(fighter.refusal("Second Wind: Use"), "You have all your hit points.");
        fighter.damage(fighter.maximum());
        assert!(fighter.attempt("*to hit", None, &[]).is_err());
        assert!(fighter.attempt("Second Wind: Use", None, &[]).is_err());
    }
}

#[test]
fn relentless_endurance_keeps_a_rage_going() {
    let mut orc = Evening::new("dnd rules=2024 species=orc class=barbarian:3", &[]);
    orc.tap("Rage: Start");
    orc.damage(orc.maximum());
    orc.tap("Relentless Endurance");
    assert_eq!((orc.hit_points(), orc.left("Relentless Endurance")), (1, 0));
    assert!(orc.has("Rage: End"));
}

#[test]
fn relentless_rage_is_a_save_whose_dc_rises_by_five() {
    for (mut barbarian, hit_points) in humans("class=barbarian:11", &[]).into_iter().zip([1, 22]) {
        barbarian.tap("Rage: Start");
        barbarian.damage(barbarian.maximum());
        barbarian.roll("Relentless Rage, DC 10", &[&[15]]);
        assert_eq!(barbarian.hit_points(), hit_points);
        barbarian.damage(hit_points);
        barbarian.roll("Relentless Rage, DC 15", &[&[1]]);
        assert!(barbarian.hit_points() == 0 && !barbarian.has("Relentless Rage, DC*"));
    }
}
