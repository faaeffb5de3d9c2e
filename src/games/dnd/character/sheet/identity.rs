//! Class, level and origin, and who the character is.

use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::{
            Choices,
            derived::Derived,
            person::{Age, Alignment},
        },
        recipe::level_question,
        rules::{Ability, Class, Subclass},
    },
    parts::{Field, Part},
    sheet::{Block, Card, Input, Question, list},
};

pub(super) fn card(derived: &Derived) -> Card {
    let (choices, rules, origin) = (derived.choices, derived.rules, derived.choices.origin);
    let (edition, main, class_levels) =
        (rules.row(), choices.main(), &choices.class_plan.class_levels);
    let raised = Ability::all().filter(|&ability| origin.bonuses.on(ability) > 0);
    let gift = list(raised.map(|it| format!("{} +{}", it.short(), origin.bonuses.on(it))));
    let (of_species, of_background) =
        if edition.bonuses_from_species { (&*gift, "") } else { ("", &*gift) };
    let subclass = |field, label: &str, it: Subclass| {
        let mut siblings = Subclass::of_edition(rules);
        siblings.retain(|other| other.class() == it.class());
        let needs = if it.row().open { "" } else { " Needs the book." };
        let note =
            format!("From class level {}. {}{needs}", rules.subclass_level(it.class()), it.play());
        Block::Question(Question::new(field, label, Input::pick(&siblings, it)).noted(note))
    };
    let ask = |part, label, input, note: &str| {
        Block::Question(Question::about(part, label, input).noted(note))
    };
    let others = class_levels.classes(choices.level).into_iter().filter(|&(it, _)| it != main);
    let others = others.map(|(it, _)| {
        subclass(Field::OtherSubclass, &format!("{} subclass", it.class().name()), it)
    });

    let mut plan = Vec::from_iter(
        choices
            .class_plan
            .build
            .map(|it| Block::Fact("Build", format!("{}. {}", it.name(), it.notes().1))),
    );
    plan.extend(
        (!class_levels.is_single()).then(|| Block::Fact("Order of levels", class_levels.order())),
    );
    let step = |(step, (taken, open)): (usize, (Subclass, &Vec<Class>))| {
        Block::Question(Question::new(
            Field::Step(step),
            &format!("Level {}", step + 1),
            Input::pick(open, taken.class()),
        ))
    };
    let mut steps = vec![Block::Hint(
        "Raise the level, then take it in another class. Only classes whose prerequisites you meet are listed.",
    )];
    steps.extend(
        class_levels
            .steps(choices.level)
            .into_iter()
            .zip(&derived.class_options)
            .enumerate()
            .skip(1)
            .map(step),
    );
    let blocks = vec![
        Block::Question(level_question(choices.level)),
        ask(Part::Class, "Class", Input::pick(Class::ALL, main.class()), main.class().row().blurb),
        subclass(Field::Part(Part::Subclass), "Subclass", main),
        Block::Group(others.collect()),
        ask(
            Part::Species,
            edition.species_word,
            Input::pick(edition.species, origin.species),
            of_species,
        ),
        ask(
            Part::Background,
            "Background",
            Input::pick(edition.backgrounds, origin.background),
            of_background,
        ),
        Block::Group(plan),
        Block::Fold("Multiclass".to_owned(), steps),
    ];
    Card::new("Class and origin", blocks)
}

pub(super) fn person(choices: &Choices, mut story: Vec<Question>) -> Card {
    let age = Input::Number { value: choices.age.get(), range: Age::RANGE, step: 1 };
    story.push(Question::about(
        Part::Alignment,
        "Alignment",
        Input::pick(Alignment::ALL, choices.alignment),
    ));
    story.push(Question::about(Part::Age, "Age", age));
    Card::asking("Personality", story)
}
