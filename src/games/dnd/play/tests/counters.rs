use super::*;
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        Choices,
        rules::{
            Class,
            feature::{Effect, FeatureId, Play, Refill, Term},
        },
    },
};

/// A counter's maximum at each level of its class, from the class tables.
#[rustfmt::skip]
const TABLES: [(&str, &str, &str, [i32; 20]); 15] = [
    ("2014", "barbarian", "Rage", [2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 0]),
    ("2014", "cleric", "Channel Divinity", [0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3]),
    ("2014", "fighter", "Action Surge", [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2]),
    ("2014", "fighter", "Indomitable", [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]),
    ("2014", "monk", "Ki", FROM_TWO),
    ("2014", "sorcerer", "Font of Magic", FROM_TWO),
    ("2014", "druid", "Wild Shape", [0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0]),
    ("2024", "barbarian", "Rage", [2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6]),
    ("2024", "cleric", "Channel Divinity", [0, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4]),
    ("2024", "druid", "Wild Shape", [0, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4]),
    ("2024", "fighter", "Second Wind", [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]),
    ("2024", "monk", "Monk’s Focus", FROM_TWO),
    ("2024", "paladin", "Channel Divinity", [0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]),
    ("2024", "ranger", "Favored Enemy", [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6]),
    ("2024", "sorcerer", "Font of Magic", FROM_TWO),
];

const FROM_TWO: [i32; 20] = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20];

#[test]
fn counters_agree_with_the_class_tables_at_every_level() {
    for (rules, class, name, column) in TABLES {
        for (level, expected) in (1..).zip(column) {
            let hero = human(rules, &format!("class={class}:{level}"), &[]);
            let most = if hero.has(&format!("Set {name}")) { hero.left(name) } else { 0 };
            assert_eq!(most, expected, "{name} of a level {level} {class} in {rules}");
        }
    }
}

#[test]
fn every_feature_that_another_names_is_there() {
    for (rules, class) in
        EDITIONS.into_iter().flat_map(|rules| Class::all().map(move |class| (rules, class)))
    {
        let hero = human(rules, &format!("class={}:19", class.id()), &[]);
        let sheet = hero.character.choices::<Choices>().derive();
        for active in &sheet.effects {
            let Effect::InPlay(play) = active.effect else { continue };
            let name = match play {
                Play::Spends(name, _)
                | Play::During(name)
                | Play::Gives(_, &[Term::DieOf(name), ..])
                | Play::Restores(Refill::Counter(name, _) | Refill::WholeCounter(name))
                | Play::AfterRest(_, Refill::Counter(name, _)) => name,
                _ => continue,
            };
            assert!(sheet.features.iter().any(|held| held.id == FeatureId::of(name)), "{name}");
        }
    }
}
