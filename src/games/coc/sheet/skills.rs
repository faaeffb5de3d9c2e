//! The cards of an investigator's skills and weapons.

use super::half_and_fifth;
use crate::{
    base::catalogue::Listed,
    games::coc::{Choices, Skill, derive::Derived},
    parts::{Budget, Field, Part},
    sheet::{Block, Card, Choice, Entry, Input, Phrase, Question, Stat, Suggestion, Value},
};

impl Choices {
    /// The own language says which it is.
    pub fn skill_name(&self, skill: Skill) -> String {
        match skill {
            Skill::OwnLanguage => format!("Language (Own: {})", self.own_language().short_name()),
            _ => skill.name().to_owned(),
        }
    }
}

pub(super) fn card(choices: &Choices) -> Card {
    let (limits, training) = (choices.limits(), &choices.training);
    let stat = |skill: Skill| {
        let (label, sum) = (choices.skill_name(skill), limits.value(training, skill));
        Stat {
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
            .push(stat(skill));
    }
    let items = known
        .iter()
        .chain(&untrained)
        .map(|stat| (stat.label.clone(), stat.value.clone()))
        .collect();

    let left = Budget::BOTH.map(|budget| match limits.left(training, budget) {
        0 => String::new(),
        left => format!("{} left over: {left}. ", budget.name()),
    });
    let blocks = vec![
        Block::Stats(known),
        Block::Note(left.concat()),
        Block::More("Untrained skills".to_owned(), vec![Block::Stats(untrained)]),
        Block::Fold(
            "Move points".to_owned(),
            Budget::BOTH.map(|budget| editor(choices, budget)).into(),
        ),
    ];
    Card::new("Skills", blocks).of_part(Part::Skills, items)
}

fn editor(choices: &Choices, budget: Budget) -> Block {
    let (limits, training) = (choices.limits(), &choices.training);
    let stepper = |skill: Skill| {
        let (value, range) =
            (training.points(budget, skill), limits.allowed_points(training, budget, skill));
        let field =
            Field::Points(budget, Skill::all().position(|listed| listed == skill).unwrap_or(0));
        let question = Question::new(
            field,
            &choices.skill_name(skill),
            Input::Number { value, range, step: 5 },
        );
        Block::Question(question.noted(format!("{} in all", limits.value(training, skill).total())))
    };
    let left = format!(
        "{} left: {} of {}",
        budget.name(),
        limits.left(training, budget),
        limits.size(budget)
    );
    let mut blocks = vec![Block::Heading(left)];
    if budget == Budget::Occupation {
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
        blocks.push(Block::Group(training.listed(budget).into_iter().map(stepper).collect()));
        blocks.push(Block::Browse("Add a skill".to_owned(), Field::Interest));
    }
    Block::Region(budget.name(), blocks)
}

pub(super) fn ideas(choices: &Choices, field: Field) -> (String, Vec<Suggestion>) {
    let (limits, training) = (choices.limits(), &choices.training);
    let suggestion = |skill: Skill| {
        let option = Choice::new(&skill.id(), &choices.skill_name(skill));
        let option = option.noted(format!("Now {}", limits.value(training, skill).total()));
        Suggestion::new(field, option, field != Field::Interest && training.picks.contains(&skill))
    };
    ("Choose a skill".to_owned(), choices.skills_for(field).into_iter().map(suggestion).collect())
}

pub(super) fn combat(choices: &Choices, derived: &Derived) -> Card {
    let limits = choices.limits();
    let row = |name: &str, skill, damage: Phrase, text: &str| {
        let value = limits.value(&choices.training, skill).total();
        let chance = Phrase::from(Value::Number(value))
            .then(" (")
            .then(Value::HalfAndFifth(value))
            .then(")");
        Block::Entry(Entry {
            name: name.to_owned(),
            detail: Phrase::list([chance, damage]),
            text: text.to_owned(),
            ..Entry::default()
        })
    };
    let mut blocks = vec![row("Dodge", Skill::Dodge, Phrase::default(), "")];
    for weapon in choices.weapons() {
        let damage = weapon.damage(&derived.damage_bonus).phrase().then(" damage");
        blocks.push(row(weapon.name, weapon.skill, damage, &weapon.notes()));
    }
    Card::new("Combat", blocks)
}
