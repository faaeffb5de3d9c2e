//! The top of an investigator's sheet.

use crate::{
    base::catalogue::Listed,
    games::coc::{Characteristic, Choices, Method, Part, derive::Derived, methods},
    sheet::{Notation, Outline, Score, Scores, Tab, Value, Vital},
};

pub(in crate::games::coc) fn summary(Choices { occupation, age, era, .. }: &Choices) -> String {
    format!("{}, aged {age}, {}", occupation.name(), era.id())
}

pub(in crate::games::coc) fn outline(choices: &Choices, name: String) -> Outline {
    let derived = choices.derive();
    Outline {
        name,
        tabs: Tab::Skills | Tab::Combat | Tab::Gear | Tab::Story | Tab::Build | Tab::Advice,
        summary: summary(choices),
        calling: (Part::Occupation.into(), "occupation"),
        scores: scores(choices, &derived),
        vitals: vitals(&derived),
        problems: derived.problems.iter().map(ToString::to_string).collect(),
    }
}

fn scores(choices: &Choices, derived: &Derived) -> Scores {
    let tile = |label, name, value: i32| Score {
        label,
        name,
        value,
        aside: Some(Value::HalfAndFifth(value)),
        ..Score::default()
    };
    let characteristic = |characteristic: Characteristic| {
        let sum = &derived.characteristics[characteristic];
        Score {
            workings: sum.workings(),
            key: choices.occupation.row().strengths[0] == characteristic,
            ..tile(characteristic.short(), characteristic.name(), sum.total())
        }
    };
    let is_placed = choices.method != Some(Method::Roll);
    Scores {
        part: Part::Scores.into(),
        title: "Characteristics",
        caption: match methods::points_left(choices.rolls()) {
            left @ 1.. if choices.method == Some(Method::PointBuy) => {
                format!("Point buy, {left} unspent")
            }
            _ => "With half and fifth values".to_owned(),
        },
        tiles: Characteristic::all()
            .map(characteristic)
            .chain([tile("Luck", "Luck", derived.luck)])
            .collect(),
        swappable: if is_placed { Characteristic::ALL.len() } else { 0 },
    }
}

fn vitals(derived: &Derived) -> Vec<Vital> {
    let vital = |label, value, help: &str| Vital { label, value, help: help.to_owned() };
    vec![
        vital(
            "Sanity",
            Value::Number(derived.sanity),
            "Roll this or less on a d100 to keep your nerve. It starts at your POW.",
        ),
        vital(
            "Hit points",
            Value::Number(derived.hit_points),
            "How much harm you can take: a tenth of CON + SIZ.",
        ),
        vital(
            "Magic points",
            Value::Number(derived.magic_points),
            "What spells cost, should you learn any: a fifth of POW.",
        ),
        vital(
            "Move",
            Value::Number(derived.movement),
            "Your pace in a chase, from STR and DEX against SIZ, less for age.",
        ),
        vital(
            "Damage bonus",
            Value::Dice(derived.damage_bonus.clone(), Notation::CapitalBonus),
            "Added to the damage of your blows, from STR + SIZ.",
        ),
        vital(
            "Build",
            Value::Number(derived.build),
            "Your heft when you shove or wrestle, from STR + SIZ.",
        ),
    ]
}
