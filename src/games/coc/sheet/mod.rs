//! An investigator as a sheet.

mod skills;

use super::{
    Age, Ageing,
    Characteristic::{self, Edu},
    Choices, Homeland, Method, Occupation, Rolled,
    age::AgeBand,
    derive::Derived,
    finances::{Finances, dollars},
    methods,
    skills::HOBBIES,
};
use crate::{
    base::catalogue::Listed,
    parts::{Budget, Field, Part},
    sheet::{
        self, Block, Card, Choice, Input, Notation, Question, Sheet, Suggestion, Value, Vital, list,
    },
};

/// How many occupations are offered beside the list of all.
const OFFERED: usize = 3;
const OCCUPATION: Field = Field::Suggestion(Part::Occupation);

pub(super) fn outline(choices: &Choices, name: String) -> Sheet {
    let derived = choices.derive();
    let (scores, vitals) = (scores(choices, &derived), vitals(&derived));
    let sheet = Sheet::new(
        name,
        summary(choices),
        scores,
        vitals,
        derived.problems.iter().map(ToString::to_string).collect(),
    );
    Sheet { calling: (Part::Occupation, "occupation"), ..sheet }
}

pub(super) fn columns(choices: &Choices, mut story: Vec<Question>) -> [Vec<Card>; 2] {
    let derived = choices.derive();
    let belongings = story.pop();
    let homes = story.split_off(story.len().saturating_sub(2));
    let hobby = Question::about(Part::Hobby, "Hobby", Input::pick(&HOBBIES, choices.hobby));
    story.insert(story.len().saturating_sub(1), hobby);
    let money = money(&derived.finances, belongings);
    [
        vec![
            skills::card(choices),
            skills::combat(choices, &derived),
            money,
            occupation_card(choices),
        ],
        vec![Card::asking("Backstory", story), life(choices, &derived, homes)],
    ]
}

pub(super) fn tracks() -> Vec<(String, i32)> {
    let tracks =
        [("Hit points", 0), ("Sanity", 0), ("Luck", 0), ("Magic points", 0), ("Major wound", 1)];
    tracks.map(|(label, boxes)| (label.to_owned(), boxes)).into()
}

pub(super) fn ideas(choices: &Choices, field: Field) -> (String, Vec<Suggestion>) {
    match field {
        OCCUPATION => ("Occupations, best first".to_owned(), occupations(choices).collect()),
        _ => skills::ideas(choices, field),
    }
}

pub(super) fn summary(Choices { occupation, age, era, .. }: &Choices) -> String {
    format!("{}, aged {age}, {}", occupation.name(), era.id())
}

fn scores(choices: &Choices, derived: &Derived) -> sheet::Scores {
    let tile = |label, name, value: i32| sheet::Score {
        label,
        name,
        value,
        aside: half_and_fifth(value),
        ..sheet::Score::default()
    };
    let characteristic = |characteristic: Characteristic| {
        let sum = &derived.characteristics[characteristic];
        sheet::Score {
            workings: sum.workings(),
            key: choices.occupation.row().strengths[0] == characteristic,
            ..tile(characteristic.short(), characteristic.name(), sum.total())
        }
    };
    let is_bought = choices.method == Some(Method::PointBuy);
    let stepper = |characteristic: Characteristic| {
        let range = if is_bought {
            methods::affordable(choices.rolls(), characteristic)
        } else {
            Rolled::RANGE
        };
        let input = Input::Number { value: choices.rolled[characteristic].get(), range, step: 5 };
        Question::new(Field::Score(characteristic as usize), characteristic.name(), input)
    };
    let left = methods::BUDGET - choices.rolls().iter().sum::<i32>();
    let is_placed = choices.method != Some(Method::Roll);
    sheet::Scores {
        title: "Characteristics",
        caption: if is_placed { "Half and fifth" } else { "With half and fifth values" }.to_owned(),
        tiles: Characteristic::all()
            .map(characteristic)
            .chain([tile("Luck", "Luck", derived.luck)])
            .collect(),
        swappable: if is_placed { Characteristic::ALL.len() } else { 0 },
        adjustments: Characteristic::all().map(stepper).collect(),
        adjustments_note: match is_bought {
            true => format!(
                "Points left: {left} of {}. Values are before age changes them.",
                methods::BUDGET
            ),
            false => "Values are before age changes them.".to_owned(),
        },
    }
}

/// What a hard and an extreme success need.
fn half_and_fifth(value: i32) -> String {
    format!("{}/{}", value / 2, value / 5)
}

fn vitals(derived: &Derived) -> Vec<Vital> {
    let vital = |label, value: &dyn ToString, help: &str| Vital {
        label,
        value: value.to_string().replace('-', "−"),
        help: help.to_owned(),
    };
    vec![
        vital(
            "Sanity",
            &derived.sanity,
            "Roll this or less on a d100 to keep your nerve. It starts at your POW.",
        ),
        vital(
            "Hit points",
            &derived.hit_points,
            "How much harm you can take: a tenth of CON + SIZ.",
        ),
        vital(
            "Magic points",
            &derived.magic_points,
            "What spells cost, should you learn any: a fifth of POW.",
        ),
        vital(
            "Move",
            &derived.movement,
            "Your pace in a chase, from STR and DEX against SIZ, less for age.",
        ),
        vital(
            "Damage bonus",
            &Value::Dice(derived.damage_bonus.clone(), Notation::CapitalBonus),
            "Added to the damage of your blows, from STR + SIZ.",
        ),
        vital("Build", &derived.build, "Your heft when you shove or wrestle, from STR + SIZ."),
    ]
}

fn occupations(choices: &Choices) -> impl Iterator<Item = Suggestion> {
    let values = choices.characteristics();
    choices.ranked_occupations().into_iter().map(move |(occupation, _)| {
        let [greater, lesser] = occupation
            .row()
            .strengths
            .map(|strength| format!("{} {}", strength.short(), values[strength]));
        let option = Choice::of(occupation)
            .noted(list(occupation.row().preferred.iter().take(3).map(|skill| skill.name())));
        let (poorest, richest) = occupation.credit_rating().into_inner();
        let line = format!(
            "Draws on {greater} and {lesser}. {} points; Credit Rating {poorest} to {richest}.",
            occupation.points(values)
        );
        Suggestion {
            lines: vec![line],
            ..Suggestion::new(OCCUPATION, option, occupation == choices.occupation)
        }
    })
}

fn occupation_card(choices: &Choices) -> Card {
    let (Choices { occupation, age, .. }, limits) = (choices, choices.limits());
    let formula = match occupation.second(choices.characteristics()) {
        Edu => "EDU × 4".to_owned(),
        second => format!("EDU × 2 + {} × 2", second.short()),
    };
    let note = match occupation.ages() {
        usual if age.get() < *usual.start() => "Remarkably young for it.",
        usual if age.get() > *usual.end() => "Retired by now, perhaps.",
        _ => "",
    };
    let offered: Vec<Occupation> =
        choices.ranked_occupations().into_iter().map(|(occupation, _)| occupation).collect();
    let [own, interest] = Budget::BOTH.map(|budget| limits.size(budget));
    let blocks = vec![
        Block::Question(
            Question::about(Part::Occupation, "Occupation", Input::pick(&offered, *occupation))
                .noted(note),
        ),
        Block::Fact(
            "Skill points",
            format!("{own} occupation ({formula}), {interest} interest (INT × 2)"),
        ),
        Block::Hint("Best suited to these characteristics:"),
        Block::Group(occupations(choices).take(OFFERED).map(Block::Suggestion).collect()),
        Block::Browse(format!("All occupations ({})", offered.len()), OCCUPATION),
    ];
    Card::new("Work", blocks)
}

fn money(
    &Finances { standard, cash, assets, spending }: &Finances,
    belongings: Option<Question>,
) -> Card {
    let [cash, assets, spending] = [cash, assets, spending].map(dollars);
    let blocks = [
        Block::Fact(
            "Living standard",
            format!("{standard}: spends up to {spending} a day without counting"),
        ),
        Block::Fact("Cash and assets", format!("{cash} at hand, {assets} in property")),
    ];
    Card::new("Money and gear", blocks.into_iter().chain(belongings.map(Block::Question)).collect())
}

fn life(choices: &Choices, derived: &Derived, homes: Vec<Question>) -> Card {
    let (band, rolled) = (choices.band(), choices.rolls());
    let taken = choices.ageing.deductions(band, rolled);
    let deduction = |&payer: &Characteristic| {
        let range = Ageing::share(band, rolled, payer);
        let input = Input::Number { value: taken[payer], range, step: 1 };
        Question::new(
            Field::Deduction(payer as usize),
            &format!("Taken from {}", payer.short()),
            input,
        )
    };
    let age = Input::Number { value: choices.age.get(), range: Age::RANGE, step: 1 };
    let luck = Input::Number { value: derived.luck, range: Rolled::RANGE, step: 5 };
    let homeland = Input::pick(&Homeland::of_era(choices.era), choices.homeland);
    let mut questions = vec![Question::about(Part::Culture, "Homeland", homeland)];
    questions.extend(homes);
    questions.push(Question::about(Part::Luck, "Luck", luck));
    questions.push(Question::about(Part::Age, "Age", age).noted(effects(band)));
    questions.extend(band.payers.iter().filter(|_| band.deduction > 0).map(deduction));
    Card::asking("Home and age", questions)
}

fn effects(band: &AgeBand) -> String {
    let payers = band.payers.iter().map(|payer| payer.short()).collect::<Vec<_>>().join("/");
    let losses = [
        (payers.as_str(), band.deduction),
        ("APP", band.appearance_loss),
        ("EDU", band.education_loss),
        ("Move", band.move_loss),
    ];
    let losses = losses.into_iter().filter(|&(_, loss)| loss > 0);
    let gain = match band.checks {
        0 => "the better of two Luck rolls".to_owned(),
        1 => "One chance to raise EDU".to_owned(),
        checks => format!("{checks} chances to raise EDU"),
    };
    list(losses.map(|(what, loss)| format!("{what}\u{a0}−{loss}")).chain([gain])) + "."
}
