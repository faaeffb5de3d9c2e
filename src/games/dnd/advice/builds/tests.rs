//! Each build against the rules of multiclassing, and against its own card.

use super::*;
use crate::games::{
    dnd::{
        character::{
            Choices,
            answers::{Answer, Topic},
            derive::CARRIED,
            derived::Derived,
            resolver::Mode,
        },
        rules::{Ability::*, spells::Spell, weapons::Weapon},
    },
    testing::recipe,
};

#[test]
fn every_build_has_20_levels_and_asks_for_what_multiclassing_does() {
    assert!(Build::ALL.len() >= 30);
    for build in Build::all() {
        let guide = build.guide();
        assert_eq!(guide.stages.iter().map(|(_, levels)| levels).sum::<u8>(), 20, "{build:?}");
        let has =
            |wanted| guide.needs.iter().any(|&(ability, least)| ability == wanted && least >= 13);
        for (subclass, _) in guide.stages {
            let is_met = match subclass.class() {
                Class::Artificer | Class::Wizard => has(Int),
                Class::Barbarian => has(Str),
                Class::Bard | Class::Sorcerer | Class::Warlock => has(Cha),
                Class::Cleric | Class::Druid => has(Wis),
                Class::Fighter => has(Str) || has(Dex),
                Class::Monk | Class::Ranger => has(Dex) && has(Wis),
                Class::Paladin => has(Str) && has(Cha),
                Class::Rogue => has(Dex),
            };
            assert!(is_met, "{build:?} as {subclass:?}");
        }
        assert!(
            guide.stages.iter().any(|(subclass, _)| subclass.class() != guide.stages[0].0.class())
        );
        assert_ne!(build.notes().1, "");
        for rules in Rules::all() {
            assert!(
                build.species(rules).is_none_or(|species| rules.row().species.contains(&species))
            );
        }
    }
}

/// Checks two characters of each build, in each of its editions, at `level`.
fn each_build(level: i32, check: impl Fn(Build, &Choices, &str)) {
    for build in Build::all() {
        for rules in Rules::all().filter(|&rules| build.works_in(rules)) {
            let words = format!("dnd build={} rules={} level={level}", build.id(), rules.id());
            for character in recipe(&words).characters((level as u64).into()).take(2) {
                check(build, character.choices(), &words);
            }
        }
    }
}

fn has(derived: &Derived, answer: Answer) -> bool {
    match answer {
        Answer::Spell(spell) => derived.knows(spell),
        Answer::Weapon(_) => CARRIED.iter().any(|&topic| derived.answer(topic) == answer),
        _ => derived.has.contains(&answer),
    }
}

#[test]
fn at_each_level_a_build_has_all_of_its_plan_that_it_could_have_taken() {
    for level in Level::RANGE {
        each_build(level, |build, choices, words| {
            let (survey, plan) = (choices.resolve(Mode::Survey), build.plan());
            let (derived, first_feat) = (&survey.derived, build.guide().feats[0]);
            let is_wanted = |answer: Answer| match answer {
                Answer::Feat(row) => row.feat == first_feat,
                _ => plan.holds(answer),
            };
            for (pick_id, options) in &survey.offered {
                let pick = derived.picks.iter().find(|pick| pick.pick_id == *pick_id);
                // One question may offer two things of the plan.
                if pick.is_some_and(|pick| pick.topic != Topic::Mastery && !is_wanted(pick.answer))
                {
                    let is_missed = |&&answer: &&Answer| is_wanted(answer) && !has(derived, answer);
                    assert_eq!(options.iter().find(is_missed), None, "{words}");
                }
            }
            let weapon = plan.weapon.filter(|weapon| derived.proficient_weapons().contains(weapon));
            let main = derived.answer(Topic::Weapon);
            assert!(weapon.is_none_or(|weapon| main == Answer::Weapon(weapon)), "{words}");
        });
    }
}

#[test]
#[cfg(books)]
fn a_finished_build_has_all_that_its_card_names() {
    each_build(20, |build, choices, words| {
        let (survey, (pitch, play)) = (choices.resolve(Mode::Survey), build.notes());
        let derived = &survey.derived;
        let card = format!(" {pitch} {play} {} ", build.feats()).replace([',', '.', ':', ';'], " ");
        // A feature may share a name with a spell or a style, as the Aura of Protection does.
        let features = derived.features.iter().map(|held| format!(" {} ", held.name));
        let card = features.fold(card, |card, feature| card.replace(&feature, " "));
        let names = |name: &str| card.contains(&format!(" {name} "));
        let offered = survey.offered.iter().flat_map(|(_, options)| options).copied();
        let options =
            offered.filter(|answer| matches!(answer, Answer::Feat(_) | Answer::Alternative(_)));
        for answer in options.chain(Spell::all().map(Answer::Spell)) {
            assert!(!names(answer.name()) || has(derived, answer), "{words}: {answer:?}");
        }
        for weapon in Weapon::all().filter(|weapon| names(&weapon.name().to_lowercase())) {
            assert!(has(derived, Answer::Weapon(weapon)), "{words}: {weapon:?}");
        }
        let (plan, feats) = (build.plan(), build.guide().feats.iter().map(|feat| feat.name()));
        for name in plan.options.iter().copied().chain(feats) {
            assert!(derived.has.iter().any(|held| held.name() == name), "{words}: {name}");
        }
        assert!(plan.spells.iter().all(|&spell| derived.knows(spell)), "{words}");
    });
}
