use proptest::prelude::*;

use super::*;
use crate::{
    base::{
        counter::{Counter, Recharge, Rest},
        dice::Seed,
    },
    games::testing::seeded,
};

fn roll(text: &str, throws: &[&[i32]]) -> Roll {
    let mut roller = Roller::real(throws.iter().map(|throw| throw.to_vec()).collect());
    let roll = roller.roll(&Expression::parse(text).unwrap());
    assert_eq!(roller.wanted(), None);
    roll
}

/// How many of all the throws of one pool give each total, from the lowest up.
fn ways(text: &str, count: u32, sides: i32) -> Vec<u32> {
    let mut ways = std::collections::BTreeMap::new();
    for throw in 0..sides.pow(count) {
        let faces = Vec::from_iter((0..count).map(|die| throw / sides.pow(die) % sides + 1));
        *ways.entry(roll(text, &[&faces]).total()).or_default() += 1;
    }
    ways.into_values().collect()
}

#[test]
fn every_possible_throw_gives_the_exact_odds() {
    assert_eq!(ways("2d6+3", 2, 6), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    assert_eq!(
        ways("4d6kh3", 4, 6),
        [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]
    );
    // Of 400 throws, 2n − 1 have n as their higher die.
    let higher = Vec::from_iter((1..=20).map(|face| 2 * face - 1));
    assert_eq!(ways("2d20kh1", 2, 20), higher);
    assert_eq!(ways("2d20kl1", 2, 20), Vec::from_iter(higher.into_iter().rev()));
}

#[test]
fn random_dice_agree_with_the_exact_odds() {
    const ROLLS: usize = 40_000;
    // Each limit is what chi-squared passes once in a thousand tries.
    for (text, count, sides, limit) in
        [("d20", 1, 20, 43.8), ("2d6", 2, 6, 29.6), ("4d6kh3", 4, 6, 37.7), ("d%", 1, 100, 148.2)]
    {
        let (expression, ways) = (Expression::parse(text).unwrap(), ways(text, count, sides));
        let (mut seen, lowest) =
            (vec![0.0; ways.len()], expression.maximum() + 1 - ways.len() as i32);
        let mut roller = Roller::random(Seed::from(1).stream(0));
        (0..ROLLS).for_each(|_| seen[(roller.roll(&expression).total() - lowest) as usize] += 1.0);
        let chi_squared = ways.iter().zip(seen).map(|(&ways, seen)| {
            let expected = f64::from(ways) / f64::from(sides.pow(count)) * ROLLS as f64;
            (seen - expected).powi(2) / expected
        });
        assert!(chi_squared.sum::<f64>() < limit, "{text}");
    }
}

#[test]
fn dice_are_read_as_players_type_them() {
    for (typed, meant) in [
        (" 2D6 + 3 ", "2d6+3"),
        ("d20−1", "1d20−1"),
        ("+d8 - 1d4 + 2 - 5", "1d8−1d4−3"),
        ("-2", "−2"),
        ("d%", "1d100"),
        ("4d6k3", "4d6kh3"),
        ("2d20 KL", "2d20kl1"),
        ("1000d1000", "1000d1000"),
    ] {
        assert_eq!(Expression::parse(typed).unwrap().to_string(), meant);
    }
}

#[test]
fn a_roll_that_cannot_be_made_is_refused_with_its_cause() {
    for (typed, cause) in [
        ("", "Type some dice"),
        ("2d6+", "not a roll"),
        ("2d6 3", "not a roll"),
        ("fireball", "not a roll"),
        ("1.5d6", "not a roll"),
        ("0d6", "at least one die"),
        ("1d0", "1 to 1,000 sides"),
        ("1001d6", "1,000 dice"),
        ("600d6+401d4", "1,000 dice"),
        ("99999999999999999999d6", "1,000 dice"),
        ("2d6kh3", "no more than are rolled"),
        ("-99999999999", "1,000,000"),
        (&"1+".repeat(101), "200 characters"),
    ] {
        let error = Expression::parse(typed).unwrap_err().to_string();
        assert!(error.contains(cause), "{typed}: {error}");
    }
}

#[test]
fn a_roll_shows_its_dice_and_parts() {
    let roll = roll("4d6kh3-1d4+2", &[&[2, 6, 1, 5], &[3]]);
    assert_eq!(roll.to_string(), "4d6kh3 (2, 6, 1, 5) − 1d4 (3) + 2");
    assert_eq!(roll.total(), 12);
    assert_eq!(
        Vec::from_iter(roll.0[0].faces.iter().map(|face| face.counts)),
        [true, true, false, true]
    );
}

#[test]
fn real_dice_are_asked_for_in_turn_and_given_by_face_or_by_total() {
    let (expression, two) = (Expression::parse("2d6+1d4+1").unwrap(), Pool::new(2, 6));
    let mut roller = Roller::real(vec![two.read_throw("9").unwrap()]);
    roller.roll(&expression);
    assert_eq!(roller.wanted(), Some(Pool::new(1, 4)));
    assert_eq!(roll("2d6+1d4+1", &[&[9], &[2]]).total(), 12);

    for typed in ["4 5", "4,5", "4 + 5"] {
        assert_eq!(two.read_throw(typed), Ok(vec![4, 5]));
    }
    assert_eq!(Pool::new(1, 100).read_throw("00"), Ok(vec![100]));
    for typed in ["", "1", "13", "4 7", "1 2 3", "six"] {
        assert!(two.read_throw(typed).is_err(), "{typed}");
    }
}

#[test]
fn each_rest_brings_back_what_its_counters_allow() {
    let resources = [Recharge::Short, Recharge::OneShort, Recharge::Long].map(|recharge| {
        let name = recharge.id().to_owned();
        Resource { id: name.clone(), name, counter: Counter { max: 3, recharge } }
    });
    let mut spent = Spent::default();
    resources.iter().for_each(|resource| spent.spend(resource, 3).unwrap());
    assert_eq!(spent.spend(&resources[0], 1).unwrap_err().to_string(), "short: none left.");
    assert_eq!(spent.rest(&resources, Rest::Short), ["short +3", "one-short +1"]);
    assert_eq!(spent.rest(&resources, Rest::Long), ["one-short +2", "long +3"]);
    assert_eq!(spent, Spent::default());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_refused_or_rolls_within_its_bounds(text in "[0-9dDkhl% +−-]{0,14}|\\PC{0,9}") {
        if let Ok(expression) = Expression::parse(&text) {
            let total = Roller::random(Seed::from(1).stream(0)).roll(&expression).total();
            let least = -expression.clone().negated().maximum();
            prop_assert!((least..=expression.maximum()).contains(&total));
        }
    }
}

#[test]
fn the_tray_rolls_a_lone_d20_with_the_edge() {
    let mut roller = Roller::loaded(&[&[4, 17]]);
    roller.set_edge(1);
    let roll = roller.roll_tipped(&Expression::parse("d20+2").unwrap());
    assert_eq!((roll.total(), roller.edge()), (19, 0));
}
