//! An investigator as a sheet.

use super::{
    Age, Ageing,
    Characteristic::{self, Edu},
    Choices, Occupation, Rolled,
    age::Band,
    derive::Stats,
};
use crate::{
    catalogue::Listed,
    parts::{Field, Part},
    sheet::{self, Card, Choice, Fact, Idea, Input, Question, Sheet, Vital, list},
};

/// How many occupations are offered beside the list of all.
const OFFERED: usize = 4;

pub(super) fn describe(choices: &Choices, name: String, story: Vec<Question>) -> Sheet {
    let stats = choices.derive();
    Sheet {
        name,
        summary: summary(choices),
        scores: scores(choices, &stats),
        vitals: vitals(&stats),
        cards: vec![
            age_card(choices, &stats),
            occupation_card(choices, &stats),
            Card { title: "Backstory", questions: story, ..Card::default() },
        ],
        problems: stats.problems,
    }
}

pub(super) fn summary(Choices { occupation, age, era, .. }: &Choices) -> String {
    format!("{}, aged {age}, {}", occupation.name(), era.id())
}

fn scores(choices: &Choices, stats: &Stats) -> sheet::Scores {
    let tile = |label, name, value: i32| sheet::Score {
        label,
        name,
        value,
        aside: format!("{}/{}", value / 2, value / 5),
        ..sheet::Score::default()
    };
    let characteristic = |characteristic: Characteristic| {
        let sum = &stats.characteristics[characteristic];
        sheet::Score {
            workings: sum.workings(),
            key: choices.occupation.row().talents[0] == characteristic,
            ..tile(characteristic.short(), characteristic.name(), sum.total())
        }
    };
    let stepper = |characteristic: Characteristic| {
        let input = rolled_input(choices.rolled[characteristic].get());
        Question::new(Field::Score(characteristic as usize), characteristic.name(), input)
    };
    sheet::Scores {
        title: "Characteristics",
        caption: "With half and fifth values".to_owned(),
        tiles: Characteristic::all()
            .map(characteristic)
            .chain([tile("Luck", "Luck", stats.luck)])
            .collect(),
        swappable: false,
        adjustments: Characteristic::all().map(stepper).collect(),
        adjustments_note: "As rolled, before age changes them.".to_owned(),
    }
}

fn rolled_input(value: i32) -> Input {
    Input::Number { value, range: Rolled::RANGE, step: 5 }
}

fn vitals(stats: &Stats) -> Vec<Vital> {
    let vital = |label, value: &dyn ToString, help: &str| Vital {
        label,
        value: value.to_string().replace('-', "−"),
        help: help.to_owned(),
    };
    vec![
        vital(
            "Sanity",
            &stats.sanity,
            "Roll this or less on a d100 to keep your nerve. It starts at your POW.",
        ),
        vital("Hit points", &stats.hit_points, "How much harm you can take: a tenth of CON + SIZ."),
        vital(
            "Magic points",
            &stats.magic_points,
            "What spells cost, should you learn any: a fifth of POW.",
        ),
        vital(
            "Move",
            &stats.movement,
            "Your pace in a chase, from STR and DEX against SIZ, less for age.",
        ),
        vital(
            "Damage bonus",
            &stats.damage_bonus,
            "Added to the damage of your blows, from STR + SIZ.",
        ),
        vital("Build", &stats.build, "Your heft when you shove or wrestle, from STR + SIZ."),
    ]
}

fn occupation_card(choices: &Choices, stats: &Stats) -> Card {
    let Choices { occupation, age, era, .. } = *choices;
    let values = choices.characteristics();
    let trade = occupation.row();
    let formula = match occupation.second(values) {
        Edu => "EDU × 4".to_owned(),
        second => format!("EDU × 2 + {} × 2", second.short()),
    };
    let idea = |other: Occupation| {
        let [greater, lesser] = other.row().talents.map(|c| format!("{} {}", c.short(), values[c]));
        let option = Choice::of(other).noted(format!("Draws on {greater} and {lesser}."));
        Idea { field: Field::Suggestion(Part::Occupation), option, taken: other == occupation }
    };
    let note = match occupation.suits(age) {
        true => "",
        false if age.get() < *trade.ages.start() => "Remarkably young for it.",
        false => "Retired by now, perhaps.",
    };
    let (poorest, richest) = trade.credit_rating.clone().into_inner();
    Card {
        title: "Work",
        questions: vec![
            Question::about(
                Part::Occupation,
                "Occupation",
                Input::pick(&Occupation::of_era(era), occupation),
            )
            .noted(note),
        ],
        facts: vec![
            Fact {
                label: "Occupation points",
                value: format!("{} ({formula})", stats.occupation_points),
            },
            Fact {
                label: "Personal interest points",
                value: format!("{} (INT × 2)", stats.interest_points),
            },
            Fact { label: "Credit Rating", value: format!("{poorest} to {richest}") },
        ],
        ideas: Occupation::ranked(era, age, values).into_iter().take(OFFERED).map(idea).collect(),
        note: "Spend the points on skills as the rulebook says.".to_owned(),
    }
}

fn age_card(choices: &Choices, stats: &Stats) -> Card {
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
    let mut questions = vec![Question::about(Part::Age, "Age", age).noted(effects(band))];
    questions.extend(band.payers.iter().filter(|_| band.deduction > 0).map(deduction));
    questions.push(Question::about(Part::Luck, "Luck", rolled_input(stats.luck)));
    Card { title: "Age and luck", questions, ..Card::default() }
}

fn effects(band: &Band) -> String {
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
