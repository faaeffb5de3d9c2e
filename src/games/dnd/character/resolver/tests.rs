use super::{Mode, Question, Scorer};
use crate::games::dnd::{
    character::{
        Choices, Problem,
        answers::{Answer, Key, Owner, Topic},
        derived::Derived,
        fixtures::character,
    },
    rules::{
        Ability::*, Class, Level, Rules::*, Subclass::*, armor::Armor, feats::Feat,
        proficiencies::Skill, spells::Spell,
    },
};

const FIGHTER: Owner = Owner::Class(Class::Fighter);
const SCORES: [i32; 6] = [15, 14, 13, 12, 10, 8];

fn picked(choices: &Choices, owner: Owner, topic: Topic) -> Vec<&'static str> {
    let picks = choices.derive().picks.into_iter();
    picks
        .filter(|pick| pick.topic == topic && pick.key.is_of(owner))
        .map(|pick| pick.answer.name())
        .collect()
}

/// Likes the answer with the lowest code best.
struct LowestCode;

impl Scorer for LowestCode {
    fn score(&self, _: &Derived, _: Question, options: &[Answer]) -> Vec<(Answer, i32)> {
        options.iter().map(|&answer| (answer, -i32::from(answer.code()))).collect()
    }

    fn leeway(&self, _: Topic) -> i32 {
        0
    }
}

#[test]
fn each_question_takes_the_first_legal_answer_that_is_left() {
    // Arcana is no fighter's skill, a soldier has Athletics already, and a fighter picks two.
    let stored = [
        Skill::Arcana,
        Skill::Athletics,
        Skill::Survival,
        Skill::Survival,
        Skill::History,
        Skill::Insight,
    ];
    let fighter = character(Of2024, &[(Champion, 1)], SCORES).answering(
        FIGHTER,
        1,
        Topic::Skill,
        &stored.map(|skill| skill as u16),
    );
    assert_eq!(picked(&fighter, FIGHTER, Topic::Skill), ["Survival", "History"]);
}

#[test]
fn an_answer_for_a_higher_level_lies_dormant_until_that_level() {
    let mut fighter = character(Of2024, &[(Champion, 3)], SCORES)
        .answering(FIGHTER, 4, Topic::Feat, &[Feat::AbilityScoreImprovement as u16])
        .answering(FIGHTER, 4, Topic::Raise, &[Str as u16; 2]);
    assert_eq!(fighter.derive().score(Str), 15);
    fighter.answers = fighter.resolve(Mode::Fill(&LowestCode, 1.into(), &[])).answers;
    fighter.level = Level::clamped(4);
    assert_eq!(fighter.derive().score(Str), 17);
}

#[test]
fn armour_that_costs_too_much_lies_dormant() {
    let stored = [Armor::Plate, Armor::ChainMail].map(|armor| Answer::Armor(armor).code());
    let worn = |level| {
        character(Of2024, &[(Champion, level)], SCORES)
            .answering(Owner::Gear, 0, Topic::Armor, &stored)
            .derive()
            .armor()
    };
    assert_eq!([worn(1), worn(11)], [Some(Armor::ChainMail), Some(Armor::Plate)]);
}

#[test]
fn a_spell_that_is_granted_later_gives_its_pick_back() {
    let owner = Owner::Class(Class::Sorcerer);
    let stored = [
        Spell::ChromaticOrb,
        Spell::Shield,
        Spell::Sleep,
        Spell::MagicMissile,
        Spell::MistyStep,
        Spell::Web,
        Spell::Shatter,
    ];
    let sorcerer = |level| {
        character(Of2024, &[(DraconicSorcery, level)], SCORES).answering(
            owner,
            0,
            Topic::Spell,
            &stored.map(|spell| spell as u16),
        )
    };
    assert_eq!(picked(&sorcerer(1), owner, Topic::Spell), ["Chromatic Orb", "Shield"]);
    // Draconic Spells has Chromatic Orb, and a sorcerer of level 3 prepares six others.
    assert_eq!(
        picked(&sorcerer(3), owner, Topic::Spell),
        ["Shield", "Sleep", "Magic Missile", "Misty Step", "Web", "Shatter"]
    );
    assert!(sorcerer(3).derive().knows(Spell::ChromaticOrb));
}

#[test]
fn a_feat_needs_its_prerequisite() {
    let taken =
        |strength| {
            let fighter = character(Of2014, &[(Champion, 4)], [strength, 14, 13, 12, 10, 8])
                .answering(FIGHTER, 4, Topic::Feat, &[Feat::Grappler as u16, Feat::Alert as u16]);
            picked(&fighter, FIGHTER, Topic::Feat)
        };
    assert_eq!([taken(12), taken(13)], [["Alert"], ["Grappler"]]);
}

#[test]
fn multiclassing_needs_13_for_the_old_class_and_the_new() {
    let unmet = |scores| -> Vec<_> {
        let problems = character(Of2024, &[(Champion, 1), (Evoker, 1)], scores).derive().problems;
        let unmet =
            problems.iter().filter(|problem| matches!(problem, Problem::Prerequisite { .. }));
        unmet.map(Problem::to_string).collect()
    };
    assert_eq!(unmet([13, 8, 8, 12, 8, 8]), ["Wizard needs INT 13 to go with another class."]);
    assert_eq!(
        unmet([12, 12, 8, 13, 8, 8]),
        ["Fighter needs STR or DEX 13 to go with another class."]
    );
    assert!(unmet([8, 13, 8, 13, 8, 8]).is_empty());

    let fighter = character(Of2024, &[(Champion, 2)], SCORES);
    assert_eq!(fighter.derive().class_options[1], [Class::Barbarian, Class::Fighter, Class::Rogue]);
}

#[test]
fn a_missing_choice_takes_the_usual_answer_until_it_is_filled() {
    let mut fighter = character(Of2024, &[(Champion, 1)], SCORES).answering(
        FIGHTER,
        1,
        Topic::Skill,
        &[Skill::Survival as u16],
    );
    assert_eq!(picked(&fighter, FIGHTER, Topic::Skill), ["Survival", "Acrobatics"]);
    assert_eq!(fighter.resolve(Mode::Check).derived.problems, []);

    fighter.answers = fighter.resolve(Mode::Fill(&LowestCode, 1.into(), &[])).answers;
    let skills = fighter.answers.under(Key::new(FIGHTER, 1, Topic::Skill));
    assert_eq!(skills, [Skill::Survival as u16, Skill::Acrobatics as u16]);
    assert_eq!(fighter.resolve(Mode::Check).derived.problems, []);
}
