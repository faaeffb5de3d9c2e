//! The six scores, the controls that change them, and their odds.

use crate::{
    base::{catalogue::Listed, sum::signed},
    games::dnd::{
        advice::ArrayStrength,
        character::{
            Choices,
            derived::Derived,
            scores::{Method, Pool},
        },
        rules::{Ability, Score, house_rules::HouseRules, point_buy},
    },
    parts::Field,
    sheet::{self, Block, Card, Chart, Choice, Input, Question},
};

pub(super) fn scores(derived: &Derived) -> sheet::Scores {
    let choices = derived.choices;
    let base = choices.scores.base();
    let main = choices.fit().map(|fit| fit.style.main);
    let tile = |ability: Ability| sheet::Score {
        label: ability.short(),
        name: ability.name(),
        value: derived.scores[ability].total(),
        aside: signed(derived.modifier(ability)),
        workings: derived.scores[ability].workings(),
        dice: choices.scores.dice(ability),
        key: main == Some(ability),
    };
    let bought = choices.scores.are_bought();
    let stepper = |ability: Ability| {
        let position = ability as usize;
        let range = if bought { point_buy::affordable(base, position) } else { Score::RANGE };
        let input = Input::Number { value: base[ability], range, step: 1 };
        Question::new(Field::Score(position), ability.name(), input)
    };

    let left = point_buy::points_left(base).filter(|_| bought);
    let source = match (choices.scores.pool, choices.scores.options.method) {
        (Pool::Typed(_), _) => "Typed in",
        (Pool::Rolled(_), _) => "4d6, lowest dropped",
        (_, Method::Array) => "Array (house rule)",
        (_, method) => method.name(),
    };
    sheet::Scores {
        title: "Ability scores",
        caption: match left {
            Some(left @ 1..) => format!("{source}, {left} unspent"),
            _ => source.to_owned(),
        },
        tiles: Ability::all().map(tile).collect(),
        swappable: Ability::ALL.len(),
        adjustments: Ability::all().map(stepper).chain(bonuses(choices)).collect(),
        adjustments_note: match left {
            Some(left) => {
                format!("Points left: {left} of {}. Scores are before bonuses.", point_buy::BUDGET)
            }
            None => "Scores are before bonuses.".to_owned(),
        },
    }
}

/// A question for each bonus that can move, the larger first.
fn bonuses(choices: &Choices) -> Vec<Question> {
    let Choices { origin, rules, .. } = *choices;
    let mut questions = Vec::new();
    for amount in [2, 1] {
        for ability in Ability::all().filter(|&ability| origin.bonuses.on(ability) == amount) {
            let open = origin.open_abilities(rules, ability);
            if open.len() > 1 {
                let label = format!("{} +{amount}", origin.bonus_source(rules));
                questions.push(Question::new(
                    Field::Bonus(ability as usize),
                    &label,
                    Input::pick(&open, ability),
                ));
            }
        }
    }
    if !rules.row().bonuses_from_species {
        let input = Input::switch(
            Choice::new("spread", "+1 to all three instead"),
            origin.is_spread(rules),
        );
        questions.push(Question::new(Field::Spread, origin.bonus_source(rules), input));
    }
    questions
}

pub(super) fn odds(choices: &Choices) -> Card {
    /// The totals that the chart shows. Others are too rare to see.
    const CHART: std::ops::RangeInclusive<usize> = 48..=102;

    let ArrayStrength { total, modifiers, worth } = ArrayStrength::of(choices.scores.base());
    let house_rules = choices.scores.options.house_rules;
    let totals = house_rules.totals();
    let rolls = if house_rules == HouseRules::default() {
        "all 4d6 rolls"
    } else {
        "4d6 rolls under the house rules"
    };
    let verdict = match totals.percent_below(total) {
        0 => format!("A total of {total} is in the lowest 1% of {rolls}."),
        percent => format!("A total of {total} is better than {percent}% of {rolls}."),
    };
    let tallest = totals.0.iter().max().map_or(1, |ways| ways / 100);
    let chart = Chart {
        description: format!("How likely each total is, with {total} marked"),
        heights: totals.0[CHART].iter().map(|ways| (ways / tallest) as u8).collect(),
        marked: (total as usize).clamp(*CHART.start(), *CHART.end()) - CHART.start(),
        ends: [CHART.start(), CHART.end()].map(usize::to_string),
    };
    let worth = format!(
        "Before bonuses the modifiers add up to {}, and point buy would charge {worth} points (it gives 27).",
        signed(modifiers)
    );
    Card::advice("The odds", vec![Block::Text(verdict), Block::Chart(chart), Block::Note(worth)])
}
