//! Saves, skills and the other proficiencies.

use super::{changeable, items};
use crate::{
    catalogue::Listed,
    games::dnd::{
        Ability,
        answers::{Answer, Topic},
        derive::Grade,
        hero::Hero,
        proficiencies::{Language, Skill, Training},
    },
    parts::Part,
    sheet::{Block, Card, Figure, list},
    sum::{Sum, signed},
};

pub(super) fn figure(
    label: &str,
    sum: &Sum,
    show: fn(i32) -> String,
    aside: &str,
    strong: bool,
) -> Figure {
    let value = show(sum.total());
    Figure {
        workings: format!("{label} {value} = {sum}."),
        label: label.to_owned(),
        value,
        aside: aside.to_owned(),
        strong,
    }
}

pub(super) fn card(hero: &Hero) -> Card {
    let save = |it: Ability| {
        figure(
            &format!("{} save", it.short()),
            &hero.save(it),
            signed,
            "",
            hero.saves.contains(&it),
        )
    };
    let skill = |it: Skill| {
        let (sum, grade) = hero.skill(it);
        let aside = match grade {
            Grade::Expert => "expert",
            Grade::Proficient => "trained",
            Grade::Half | Grade::None => "",
        };
        figure(it.name(), &sum, signed, aside, !aside.is_empty())
    };
    let mut skills: Vec<_> = Skill::all().map(skill).collect();
    skills.push(figure(
        "Passive Perception",
        &hero.passive_perception(),
        |it| it.to_string(),
        "",
        false,
    ));

    let held = |is_wanted: fn(&Answer) -> bool| {
        hero.has.iter().filter(move |it| is_wanted(it)).map(|it| it.name())
    };
    let mut arms: Vec<_> =
        Training::all().filter(|&it| hero.is_trained(it)).map(Training::name).collect();
    if !hero.is_trained(Training::MartialWeapons) {
        arms.extend(held(|it| matches!(it, Answer::Weapon(_))));
    }
    let size = if hero.choices.origin.species.is_small() { "Small" } else { "Medium" };
    let senses = hero.senses().into_iter().map(|(name, feet)| format!("{name} {feet} ft"));
    let facts = [
        ("Size and senses", list([size.to_owned()].into_iter().chain(senses))),
        (
            "Languages",
            list(
                Language::all()
                    .filter(|&it| hero.has.contains(&Answer::Language(it)))
                    .map(Language::name),
            ),
        ),
        ("Tools", list(held(|it| matches!(it, Answer::Tool(_))))),
        ("Armour and weapons", list(arms)),
    ];
    let facts = facts.into_iter().filter(|(_, value)| !value.is_empty());
    let blocks = vec![
        Block::Figures(Ability::all().map(save).collect()),
        Block::Heading("Skills".to_owned()),
        Block::Figures(skills),
        Block::Group(facts.map(|(label, value)| Block::Fact(label, value)).collect()),
        Block::Fold(
            "Change proficiencies".to_owned(),
            changeable(hero, &[Topic::Skill, Topic::Expertise, Topic::Tool, Topic::Language]),
        ),
    ];
    Card::new("Saves and skills", blocks).of_part(Part::Skills, items(hero, Part::Skills))
}
