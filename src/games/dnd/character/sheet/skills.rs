//! Saves, skills and the other proficiencies.

use super::{changeable, items};
use crate::{
    base::{
        catalogue::Listed,
        sum::{Sum, signed},
    },
    games::dnd::{
        character::{
            answers::{Answer, Topic},
            derive::SkillRank,
            derived::Derived,
        },
        rules::{
            Ability,
            proficiencies::{Language, Skill, Training},
        },
    },
    parts::Part,
    sheet::{Block, Card, Stat, list},
};

pub(super) fn figure(
    label: &str,
    sum: &Sum,
    show: fn(i32) -> String,
    aside: &str,
    strong: bool,
) -> Stat {
    let value = show(sum.total());
    Stat {
        workings: format!("{label} {value} = {sum}."),
        label: label.to_owned(),
        value,
        aside: aside.to_owned(),
        strong,
    }
}

pub(super) fn card(derived: &Derived) -> Card {
    let save = |it: Ability| {
        figure(
            &format!("{} save", it.short()),
            &derived.save(it),
            signed,
            "",
            derived.saves.contains(&it),
        )
    };
    let skill = |it: Skill| {
        let (sum, grade) = derived.skill(it);
        let aside = match grade {
            SkillRank::Expert => "expert",
            SkillRank::Proficient => "trained",
            SkillRank::Half | SkillRank::None => "",
        };
        figure(it.name(), &sum, signed, aside, !aside.is_empty())
    };
    let mut skills: Vec<_> = Skill::all().map(skill).collect();
    skills.push(figure(
        "Passive Perception",
        &derived.passive_perception(),
        |it| it.to_string(),
        "",
        false,
    ));

    let held = |is_wanted: fn(&Answer) -> bool| {
        derived.has.iter().filter(move |it| is_wanted(it)).map(|it| it.name())
    };
    let mut arms: Vec<_> =
        Training::all().filter(|&it| derived.is_trained(it)).map(Training::name).collect();
    if !derived.is_trained(Training::MartialWeapons) {
        arms.extend(held(|it| matches!(it, Answer::Weapon(_))));
    }
    let size = if derived.choices.origin.species.is_small() { "Small" } else { "Medium" };
    let senses = derived.senses().into_iter().map(|(name, feet)| format!("{name} {feet} ft"));
    let facts = [
        ("Size and senses", list([size.to_owned()].into_iter().chain(senses))),
        (
            "Languages",
            list(
                Language::all()
                    .filter(|&it| derived.has.contains(&Answer::Language(it)))
                    .map(Language::name),
            ),
        ),
        ("Tools", list(held(|it| matches!(it, Answer::Tool(_))))),
        ("Armour and weapons", list(arms)),
    ];
    let facts = facts.into_iter().filter(|(_, value)| !value.is_empty());
    let blocks = vec![
        Block::Stats(Ability::all().map(save).collect()),
        Block::Heading("Skills".to_owned()),
        Block::Stats(skills),
        Block::Group(facts.map(|(label, value)| Block::Fact(label, value)).collect()),
        Block::Fold(
            "Change proficiencies".to_owned(),
            changeable(derived, &[Topic::Skill, Topic::Expertise, Topic::Tool, Topic::Language]),
        ),
    ];
    Card::new("Saves and skills", blocks).of_part(Part::Skills, items(derived, Part::Skills))
}
