//! The controls that change the six scores, and the odds of those scores.

use std::cmp::Reverse;

use super::outline::source;
use crate::{
    base::{catalogue::Listed, sum::signed},
    games::dnd::{
        Edit,
        advice::ArrayStrength,
        character::Choices,
        rules::{Ability, Score, house_rules::HouseRules, point_buy},
    },
    sheet::{Block, Card, Chart, Input, Question, list},
};

pub(super) fn adjustments(choices: &Choices) -> Vec<Question> {
    let (base, is_bought) = (choices.scores.base(), choices.scores.are_bought());
    let stepper = |ability: Ability| {
        let reach =
            if is_bought { point_buy::affordable(base, ability as usize) } else { Score::RANGE };
        let edit = move |score| Edit::Score(ability, score);
        Question::new(
            ability.name(),
            Input::number(ability.name(), Score::clamped(base[ability]), edit).within(reach),
        )
    };
    Ability::all().map(stepper).chain(bonuses(choices)).collect()
}

pub(super) fn adjustments_note(choices: &Choices) -> String {
    match choices.scores.points_left() {
        Some(left) => {
            format!("Points left: {left} of {}. Scores are before bonuses.", point_buy::BUDGET)
        }
        None => "Scores are before bonuses.".to_owned(),
    }
}

/// A question for each bonus that can move, the larger first.
fn bonuses(choices: &Choices) -> Vec<Question> {
    let Choices { origin, rules, .. } = *choices;
    let mut questions = Vec::new();
    // It comes first, since it changes how many questions follow.
    if !rules.row().bonuses_from_species {
        let input = Input::switch(
            "+1 to three scores",
            "In place of +2 and +1.",
            origin.is_spread(rules),
            Edit::SpreadBonuses,
        );
        questions.push(
            Question::new(origin.bonus_source(rules), input).noted(origin.bonuses.describe()),
        );
    }
    for amount in [2, 1] {
        for ability in Ability::all().filter(|&ability| origin.bonuses.on(ability) == amount) {
            let open = origin.open_abilities(rules, ability);
            if open.len() > 1 {
                let label = format!("{} +{amount}", origin.bonus_source(rules));
                questions.push(Question::new(
                    &label,
                    Input::pick(&open, ability, |to| Edit::MoveBonus { from: ability, to }),
                ));
            }
        }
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
    let mut array = choices.scores.base();
    array.sort_by_key(|&score| Reverse(score));
    let blocks = vec![
        Block::Fact(source(choices), list(array.map(|score| score.to_string()))),
        Block::Text(verdict),
        Block::Chart(chart),
        Block::Note(worth),
        Block::Link("The list of arrays", "#/arrays".to_owned()),
    ];
    Card::advice("The array and its odds", blocks)
}
