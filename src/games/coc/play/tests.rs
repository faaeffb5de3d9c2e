use super::percentile::Level::{self, *};
use crate::{
    format::link,
    games::{
        coc::Part,
        testing::{Evening, Player},
    },
};

/// STR 55, CON 70, SIZ 80, INT 60 and POW 60: 15 hit points, 60 Sanity, and a damage bonus of 1D4.
fn with(needs: &[&str]) -> Evening {
    let mut evening = Evening::new("coc age=25 scores=55,70,80,50,50,60,60,90", needs);
    evening.set("Luck", 40);
    evening
}

fn investigator() -> Evening {
    with(&[])
}

impl Evening {
    fn sanity(&self) -> i32 {
        self.left("Sanity")
    }

    fn check_sanity(&mut self, stakes: &str, dice: &[&[i32]]) {
        self.attempt("Sanity: Sanity check", Some(stakes), dice).unwrap();
    }

    fn shows(&self, name: &str) -> bool {
        let board = self.board();
        board.alerts.iter().any(|row| row.name == name)
            || board.active.iter().any(|own| own.name == name)
    }

    fn is_ticked(&self, skill: &str) -> bool {
        self.control(skill).note.contains("ticked")
    }
}

#[test]
fn each_result_has_its_level_and_a_fumble_goes_by_the_number_needed() {
    let levels = |value, needs, results: &[i32]| {
        Vec::from_iter(results.iter().map(|&own| Level::of(own, value, needs)))
    };
    assert_eq!(
        levels(55, Regular, &[1, 2, 11, 12, 27, 28, 55, 56, 99, 100]),
        [Critical, Extreme, Extreme, Hard, Hard, Regular, Regular, Failure, Failure, Fumble]
    );
    assert_eq!(levels(55, Hard, &[95, 96]), [Failure, Fumble]);
    assert_eq!(levels(49, Regular, &[95, 96]), [Failure, Fumble]);
    assert_eq!(levels(120, Regular, &[99, 100]), [Regular, Fumble]);
}

#[test]
fn a_difficulty_holds_for_one_roll() {
    let mut evening = investigator();
    evening.tap("Hard");
    evening.roll("Strength", &[&[40]]);
    evening.assert_said("Failure: it needed Hard.");
    assert_eq!(evening.offers(), ["Hard for 13 Luck", "Extreme for 29 Luck", "Push"]);
    evening.roll("Strength", &[&[40]]);
    evening.assert_said("Regular success.");
}

#[test]
fn extra_dice_share_the_units_die_and_two_zeros_are_a_hundred() {
    let cases: [(i32, &[&[i32]], i32); 5] = [
        (1, &[&[74], &[2]], 24),
        (-1, &[&[24], &[7]], 74),
        (2, &[&[74], &[9], &[10]], 4),
        (1, &[&[30], &[10]], 30),
        (-5, &[&[30], &[10], &[1]], 100),
    ];
    for (edge, dice, result) in cases {
        let mut evening = Evening { edge, ..investigator() };
        assert_eq!(evening.roll("Strength", dice), result);
    }
}

#[test]
fn the_better_level_wins_an_opposed_roll_and_then_the_higher_value() {
    for (their_value, theirs, verdict) in
        [(90, 60, "you win"), (40, 15, "you win"), (70, 30, "do not win"), (30, 5, "do not win")]
    {
        let mut evening = investigator();
        evening.enter("*: Oppose", their_value);
        evening.roll("Strength", &[&[20], &[theirs]]);
        evening.assert_said(verdict);
        assert!(!evening.has("Push"));
    }
}

#[test]
fn only_a_plain_failure_outside_combat_can_be_pushed_and_only_once() {
    let mut evening = investigator();
    for (test, result, can_push) in [
        ("Strength", 90, true),
        ("Strength", 100, false),
        ("Strength", 5, false),
        ("Luck", 90, false),
        ("Dodge", 90, false),
        ("Brawl: *%", 90, false),
        ("Climb", 90, true),
    ] {
        evening.roll(test, &[&[result]]);
        assert_eq!(evening.has("Push"), can_push, "{test} {result}");
    }
    evening.roll("Push", &[&[85]]);
    assert!(evening.offers().is_empty());
}

#[test]
fn luck_is_offered_for_each_better_level_on_every_roll_that_allows_it_and_no_other() {
    let mut evening = investigator();
    let luck = |evening: &Evening| {
        Vec::from_iter(
            evening.offers().into_iter().filter(|own| own.ends_with("Luck")).map(str::to_owned),
        )
    };
    evening.roll("Strength", &[&[60]]);
    assert_eq!(luck(&evening), ["Regular for 5 Luck", "Hard for 33 Luck"]);
    assert_eq!(evening.roll("Hard for 33 Luck", &[]), 27);
    assert_eq!((evening.left("Luck"), luck(&evening)), (7, Vec::new()));
    evening.set("Luck", 99);
    evening.roll("Brawl: *%", &[&[90]]);
    assert_eq!(luck(&evening).len(), 3);

    for (test, result) in [("Luck", 60), ("Strength", 100), ("Strength", 1), ("Brawl: *damage", 1)]
    {
        evening.roll(test, &[&[result]]);
        assert!(luck(&evening).is_empty(), "{test} {result}");
    }
    evening.check_sanity("0/1", &[&[61]]);
    assert!(evening.offers().is_empty());
}

#[test]
fn luck_returns_on_a_roll_above_it_and_stops_at_99() {
    let mut evening = investigator();
    evening.roll("Luck: Regain Luck", &[&[40]]);
    evening.roll("Luck: Regain Luck", &[&[41], &[6]]);
    assert_eq!(evening.left("Luck"), 46);
    evening.set("Luck", 95);
    evening.roll("Luck: Regain Luck", &[&[96], &[9]]);
    assert_eq!(evening.left("Luck"), 99);
}

#[test]
fn extreme_damage_is_the_most_and_an_impaling_weapon_rolls_once_more() {
    let mut evening = with(&["Small knife"]);
    evening.roll("Brawl: *%", &[&[2]]);
    assert_eq!(evening.roll("Extreme damage", &[]), 3 + 4);
    evening.roll("Small knife: *%", &[&[2]]);
    assert_eq!(evening.clone().roll("Fighting back*", &[&[2], &[1]]), 3);
    assert_eq!(evening.roll("Extreme damage", &[&[2]]), 4 + 4 + 2);
}

#[test]
fn a_gun_uses_shots_impales_and_fails_on_its_malfunction_number() {
    let mut evening = with(&[".38 revolver"]);
    evening.roll(".38 revolver: *%", &[&[1]]);
    assert_eq!(evening.roll("Extreme damage", &[&[4]]), 14);
    evening.roll(".38 revolver: *%", &[&[100]]);
    assert!(evening.offers().is_empty() && !evening.has(".38 revolver: *%"));
    assert_eq!(evening.left("Shots in the .38 revolver"), 4);
    evening.tap(".38 revolver: Clear it");
    evening.set("Shots in the .38 revolver", 0);
    assert!(evening.refusal(".38 revolver: *%").contains("Reload"));
    evening.tap(".38 revolver: Reload");
    assert_eq!(evening.left("Shots in the .38 revolver"), 6);
}

#[test]
fn a_sanity_check_takes_the_first_loss_the_second_or_the_most() {
    let cases: [(&str, &[&[i32]], i32); 4] = [
        ("1/1D6", &[&[60]], 1),
        (" 1 / 1d6 SAN", &[&[61], &[3]], 3),
        ("0/1D3+1", &[&[100]], 4),
        ("SAN 1d3/1d10", &[&[5], &[2]], 2),
    ];
    for (stakes, dice, loss) in cases {
        let mut evening = Evening { edge: 2, ..investigator() };
        evening.check_sanity(stakes, dice);
        assert_eq!((evening.sanity(), evening.edge), (60 - loss, 2), "{stakes}");
    }
    let refusal = investigator().attempt("Sanity: Sanity check", Some("1D6"), &[]).unwrap_err();
    assert!(refusal.to_string().contains("such as 1/1D6"));
}

#[test]
fn five_at_once_calls_for_an_int_roll_whose_success_brings_insanity() {
    let mut evening = investigator();
    evening.enter("Sanity: Lose", 4);
    assert!(!evening.has("*INT roll"));
    evening.enter("Sanity: Lose", 5);
    let mut spared = evening.clone();
    spared.roll("INT roll", &[&[61]]);
    assert!(!spared.shows("Temporary insanity"));
    evening.roll("INT roll", &[&[60], &[7]]);
    evening.assert_said("temporary insanity: 7");
    assert!(evening.shows("Temporary insanity") && evening.shows("A bout of madness"));
}

#[test]
fn a_fifth_of_the_days_starting_sanity_brings_indefinite_insanity() {
    let mut evening = investigator();
    [4, 4, 3].into_iter().for_each(|loss| evening.enter("Sanity: Lose", loss));
    assert!(!evening.shows("Indefinite insanity"));
    let mut rested = evening.clone();
    rested.tap("*: New day");
    rested.enter("Sanity: Lose", 1);
    evening.enter("Sanity: Lose", 1);
    assert!(evening.shows("Indefinite insanity") && !rested.shows("Indefinite insanity"));
    assert_eq!([evening.left("Sanity lost today"), rested.left("Sanity lost today")], [12, 1]);
}

#[test]
fn a_bout_loses_no_sanity_and_any_loss_after_it_brings_another() {
    let mut evening = investigator();
    evening.enter("Sanity: Lose", 12);
    assert_eq!(evening.roll("1D10 rounds", &[&[4]]), 4);
    evening.enter("Sanity: Lose", 3);
    assert_eq!(evening.sanity(), 48);
    evening.tap("*: It is over");
    evening.enter("Sanity: Lose", 1);
    assert!(evening.shows("A bout of madness"));
    evening.tap("*: It is over");
    evening.enter("Sanity: Lose", 50);
    assert!(evening.shows("Insane for good") && evening.sanity() == 0);
}

#[test]
fn the_mythos_adds_five_and_then_one_and_lowers_the_most_sanity() {
    let mut evening = investigator();
    for mythos in [5, 6] {
        evening.enter("Sanity: Lose", 12);
        evening.tap("The Mythos did it*");
        assert_eq!(
            [evening.number("Cthulhu Mythos"), evening.board().gauges[1].max],
            [mythos, 99 - mythos]
        );
        ["Bout of madness", "Indefinite insanity"].iter().for_each(|mark| evening.tap(mark));
    }
    evening.set("Cthulhu Mythos gained", 80);
    evening.enter("Sanity: Regain", 10);
    assert_eq!(evening.sanity(), 19);
}

#[test]
fn a_major_wound_takes_half_rounded_up_and_more_than_all_kills() {
    for (damage, major, dead) in
        [(7, false, false), (8, true, false), (15, true, false), (16, true, true)]
    {
        let mut evening = investigator();
        evening.damage(damage);
        assert_eq!(
            [evening.shows("Major wound"), evening.shows("Dead")],
            [major, dead],
            "{damage}"
        );
    }
    let mut evening = investigator();
    evening.damage(8);
    evening.roll("CON roll", &[&[71]]);
    assert!(evening.shows("Unconscious"));
}

#[test]
fn at_zero_only_one_with_a_major_wound_is_dying() {
    let mut evening = investigator();
    (0..3).for_each(|_| evening.damage(7));
    assert!(evening.hit_points() == 0 && evening.shows("Unconscious") && !evening.shows("Dying"));
    evening.tap("Unconscious: Given First Aid");
    assert_eq!(evening.hit_points(), 1);
    evening.damage(8);
    evening.roll("Dying: CON roll", &[&[70]]);
    evening.roll("Dying: CON roll", &[&[71]]);
    assert!(evening.shows("Dead"));
}

#[test]
fn the_dying_need_first_aid_and_then_medicine() {
    let mut evening = investigator();
    evening.damage(15);
    assert!(evening.refusal("Medicine: Given Medicine").contains("First Aid"));
    evening.tap("Dying: Given First Aid");
    assert_eq!(evening.hit_points(), 1);
    evening.roll("Stabilised: CON roll", &[&[90]]);
    assert!(evening.shows("Dying") && evening.hit_points() == 0);
    evening.tap("Dying: Given First Aid");
    evening.roll("Stabilised: Given Medicine", &[&[2]]);
    assert!(evening.hit_points() == 3 && evening.board().alerts.is_empty());
}

#[test]
fn a_day_heals_one_and_a_major_wound_heals_by_the_week() {
    let mut evening = investigator();
    evening.damage(3);
    evening.tap("*: New day");
    assert_eq!(evening.hit_points(), 13);
    evening.damage(12);
    evening.tap("*: New day");
    evening.roll("*: A week of rest", &[&[71]]);
    assert_eq!(evening.hit_points(), 1);

    let mut extreme = Evening { edge: 1, ..evening.clone() };
    extreme.roll("*: A week of rest", &[&[84], &[1], &[1, 2]]);
    assert!(extreme.hit_points() == 4 && !extreme.shows("Major wound"));
    for (healed, hit_points) in [(3, 4), (3, 7), (1, 8)] {
        evening.roll("*: A week of rest", &[&[70], &[healed]]);
        assert_eq!(
            (evening.hit_points(), evening.shows("Major wound")),
            (hit_points, hit_points < 8)
        );
    }
}

#[test]
fn only_an_unaided_success_earns_a_tick() {
    let mut evening = investigator();
    evening.edge = 1;
    evening.roll("Climb", &[&[5], &[9]]);
    evening.roll("Jump", &[&[evening.number("Jump") + 1]]);
    evening.tap("Regular for 1 Luck");
    evening.enter("*: Oppose", 90);
    evening.roll("Swim", &[&[15], &[2]]);
    evening.roll("Credit Rating", &[&[1]]);
    evening.roll("Cthulhu Mythos", &[&[1]]);
    evening.roll("Listen", &[&[15]]);
    let skills = ["Climb", "Jump", "Swim", "Credit Rating", "Cthulhu Mythos", "Listen"];
    assert_eq!(
        skills.map(|skill| evening.is_ticked(skill)),
        [false, false, false, false, false, true]
    );
}

#[test]
fn a_tick_gains_on_a_roll_above_the_skill_or_95_and_mastery_gives_sanity_once() {
    let mut evening = investigator();
    evening.set("Listen gained", 85 - evening.number("Listen"));
    let cases: [(&[&[i32]], i32, i32); 4] = [
        (&[&[85]], 85, 60),
        (&[&[86], &[10], &[3, 4]], 95, 67),
        (&[&[96], &[8]], 103, 67),
        (&[&[96], &[1]], 104, 67),
    ];
    for (dice, skill, sanity) in cases {
        evening.roll("Listen", &[&[10]]);
        evening.roll("*: Development phase", dice);
        assert_eq!(
            (evening.number("Listen"), evening.sanity(), evening.is_ticked("Listen")),
            (skill, sanity, false)
        );
    }
}

#[test]
fn gains_travel_in_the_link_and_break_no_rule() {
    let mut evening = investigator();
    let before = link::encode(&evening.character);
    evening.set("Listen gained", 120);
    evening.set("Cthulhu Mythos gained", 50);
    let opened = link::decode(&link::encode(&evening.character)).unwrap();
    assert!(opened == evening.character && opened.outline().problems.is_empty());
    assert_eq!(opened.json_fields()["sanity"], 49);

    let mut player = Player::new("coc", 1);
    player.editor = player.editor.with_character(opened);
    player.reroll(Part::Skills);
    assert_eq!(
        Evening { character: player.character().clone(), ..evening.clone() }.left("Listen gained"),
        120
    );

    ["Listen gained", "Cthulhu Mythos gained"].iter().for_each(|gain| evening.set(gain, 0));
    assert_eq!(link::encode(&evening.character), before);
}

#[test]
fn a_push_takes_the_bonus_die_that_is_set_for_it() {
    let mut evening = investigator();
    evening.roll("Strength", &[&[80]]);
    evening.edge = 1;
    evening.tap("Push*");
    assert_eq!(evening.edge, 0);
    evening.assert_said("bonus");
}

#[test]
fn healing_the_dying_asks_what_does_it_and_the_dead_make_no_rolls() {
    let mut evening = investigator();
    [8, 7].into_iter().for_each(|amount| evening.damage(amount));
    evening.enter("Hit points: Heal", 3);
    assert_eq!(evening.offers(), ["Given First Aid", "Something else, for 3"]);
    evening.tap("Something else*");
    assert_eq!(evening.hit_points(), 3);
    evening.damage(30);
    assert_eq!(evening.refusal("Strength"), "The dead make no rolls.");
}

#[test]
fn a_sanity_check_needs_a_loss_on_each_side_of_its_slash() {
    for stakes in ["/1D6", "1/", "-1/1D6", "1/−2"] {
        let refusal = investigator().attempt("Sanity: Sanity check", Some(stakes), &[]);
        assert!(refusal.unwrap_err().to_string().contains("such as 1/1D6"), "{stakes}");
    }
}

#[test]
fn a_tap_on_magic_points_offers_to_spend_them() {
    let mut evening = investigator();
    evening.tap("Magic points");
    evening.tap("Spend 5");
    assert_eq!(evening.left("Magic points"), 60 / 5 - 5);
}
