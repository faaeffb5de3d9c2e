//! The cards of an investigator's skills and weapons.

use super::half_and_fifth;
use crate::{
    catalogue::Listed,
    games::coc::{Choices, Skill, derive::Stats},
    parts::{Field, Part, Purse},
    sheet::{Block, Card, Choice, Entry, Figure, Idea, Input, Question},
};

impl Choices {
    /// The own language says which it is.
    pub fn skill_name(&self, skill: Skill) -> String {
        match skill {
            Skill::OwnLanguage => self.own_language().name().replace('(', "(Own: "),
            _ => skill.name().to_owned(),
        }
    }
}

pub(super) fn card(choices: &Choices) -> Card {
    let (limits, training) = (choices.limits(), &choices.training);
    let figure = |skill: Skill| {
        let (label, sum) = (choices.skill_name(skill), limits.value(training, skill));
        Figure {
            workings: format!("{label} {} = {sum}.", sum.total()),
            label,
            value: sum.total().to_string(),
            aside: half_and_fifth(sum.total()),
            strong: training.is_trained(skill) && sum.total() >= 50,
        }
    };
    let (mut known, mut untrained) = (Vec::new(), Vec::new());
    for skill in limits.on_the_sheet(training) {
        let always = [Skill::CreditRating, Skill::Dodge, Skill::OwnLanguage].contains(&skill);
        if always || training.is_trained(skill) { &mut known } else { &mut untrained }
            .push(figure(skill));
    }
    let items =
        known.iter().chain(&untrained).map(|it| (it.label.clone(), it.value.clone())).collect();

    let left = Purse::BOTH.map(|purse| match limits.left(training, purse) {
        0 => String::new(),
        left => format!("{} left over: {left}. ", purse.name()),
    });
    let blocks = vec![
        Block::Figures(known),
        Block::Note(left.concat()),
        Block::More("Untrained skills".to_owned(), vec![Block::Figures(untrained)]),
        Block::Fold(
            "Move points".to_owned(),
            Purse::BOTH.map(|purse| editor(choices, purse)).into(),
        ),
    ];
    Card::new("Skills", blocks).of_part(Part::Skills, items)
}

fn editor(choices: &Choices, purse: Purse) -> Block {
    let (limits, training) = (choices.limits(), &choices.training);
    let stepper = |skill: Skill| {
        let (value, range) = (training.points(purse, skill), limits.reach(training, purse, skill));
        let field = Field::Points(purse, Skill::all().position(|it| it == skill).unwrap_or(0));
        let question = Question::new(
            field,
            &choices.skill_name(skill),
            Input::Number { value, range, step: 5 },
        );
        Block::Question(question.noted(format!("{} in all", limits.value(training, skill).total())))
    };
    let left = format!(
        "{} left: {} of {}",
        purse.name(),
        limits.left(training, purse),
        limits.size(purse)
    );
    let mut blocks = vec![Block::Heading(left)];
    if purse == Purse::Occupation {
        blocks.extend([Skill::CreditRating].into_iter().chain(training.picks).map(stepper));
        for (slot, &skill) in
            training.picks.iter().enumerate().skip(choices.occupation.row().skills.len())
        {
            let name = choices.skill_name(skill);
            let text = "An occupation skill of your choice".to_owned();
            blocks.push(Block::Entry(Entry {
                name,
                text,
                choice: Some(Field::Slot(slot)),
                ..Entry::default()
            }));
        }
    } else {
        blocks.push(Block::Group(training.listed(purse).into_iter().map(stepper).collect()));
        blocks.push(Block::Browse("Add a skill".to_owned(), Field::Interest));
    }
    Block::Region(purse.name(), blocks)
}

pub(super) fn ideas(choices: &Choices, field: Field) -> (String, Vec<Idea>) {
    let (limits, training) = (choices.limits(), &choices.training);
    let idea = |skill: Skill| {
        let option = Choice::new(&skill.id(), &choices.skill_name(skill));
        let option = option.noted(format!("Now {}", limits.value(training, skill).total()));
        Idea::new(field, option, field != Field::Interest && training.picks.contains(&skill))
    };
    ("Choose a skill".to_owned(), choices.skills_for(field).into_iter().map(idea).collect())
}

pub(super) fn combat(choices: &Choices, stats: &Stats) -> Card {
    let limits = choices.limits();
    let row = |name: &str, skill, rest: String, text: &str| {
        let value = limits.value(&choices.training, skill).total();
        let detail = format!("{value} ({}){rest}", half_and_fifth(value)).replace('-', "−");
        Block::Entry(Entry {
            name: name.to_owned(),
            detail,
            text: text.to_owned(),
            ..Entry::default()
        })
    };
    let mut blocks = vec![row("Dodge", Skill::Dodge, String::new(), "")];
    for weapon in choices.weapons() {
        let damage = format!(", {} damage", weapon.damage(stats.damage_bonus));
        blocks.push(row(weapon.name, weapon.skill, damage, &weapon.notes()));
    }
    Card::new("Combat", blocks)
}
