//! A D&D character as a sheet.

use super::{
    Ability, Choices, Class, Score, Strength, Subclass,
    advice::ideas,
    derive::Stats,
    odds::House,
    point_buy,
    scores::{Method, Pool},
};
use crate::{
    catalogue::Listed,
    parts::{Field, Part},
    sheet::{self, Block, Card, Chart, Input, Question, Sheet, Tip, Vital, list},
    sum::signed,
};

pub(super) fn describe(choices: &Choices, name: String) -> Sheet {
    let (stats, tip) = (choices.derive(), choices.swap_tip());
    Sheet {
        name,
        summary: summary(choices),
        scores: scores(choices, &stats),
        vitals: vitals(&stats),
        columns: [
            vec![choices.advice_card(tip.as_deref())],
            vec![identity(choices, &stats), odds(choices)],
        ],
        tip: tip.map(|text| Tip { text, label: "Swap them", field: ideas::SWAP }),
        problems: stats.problems,
    }
}

pub(super) fn summary(Choices { level, calling, origin, .. }: &Choices) -> String {
    let (species, background) = (origin.species.name(), origin.background.name());
    let classes = calling.career.classes(*level);
    let class = |&(subclass, levels): &(Subclass, i32)| match classes.len() {
        1 => subclass.class().name().to_owned(),
        _ => format!("{}\u{a0}{levels}", subclass.class().name()),
    };
    let classes = classes.iter().map(class).collect::<Vec<_>>().join(" / ");
    format!("Level {level} {species} {classes}, {background}")
}

fn scores(choices: &Choices, stats: &Stats) -> sheet::Scores {
    let base = choices.scores.base();
    let main = choices.fit().map(|fit| fit.style.main);
    let tile = |ability: Ability| sheet::Score {
        label: ability.short(),
        name: ability.name(),
        value: stats.scores[ability].total(),
        aside: signed(stats.modifiers[ability]),
        workings: stats.scores[ability].workings(),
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
    let source = match (choices.scores.pool, choices.scores.way.method) {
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

/// A question for each bonus, the larger first, unless every ability has one.
fn bonuses(choices: &Choices) -> Vec<Question> {
    let Choices { origin, rules, .. } = *choices;
    let mut questions = Vec::new();
    for amount in [2, 1] {
        for ability in Ability::all().filter(|&ability| origin.bonuses.on(ability) == amount) {
            let label = format!("{} +{amount}", origin.giver(rules));
            let input = Input::pick(origin.open_abilities(rules), ability);
            questions.push(Question::new(Field::Bonus(ability as usize), &label, input));
        }
    }
    if questions.len() == Ability::ALL.len() { Vec::new() } else { questions }
}

fn vitals(stats: &Stats) -> Vec<Vital> {
    let vital = |label, value, help| Vital { label, value, help };
    vec![
        vital(
            "Hit points",
            stats.hit_points.total().to_string(),
            format!("How much damage you can take before you drop: {}.", stats.hit_points),
        ),
        vital(
            "Armour class",
            stats.armor_class.total().to_string(),
            format!("What an attack roll must reach to hit you: {}.", stats.armor_class),
        ),
        vital(
            "Initiative",
            signed(stats.initiative.total()),
            format!("Add this to a d20 to see who acts first in a fight: {}.", stats.initiative),
        ),
        vital("Speed", format!("{} ft", stats.speed), "How far you can move in a turn.".to_owned()),
        vital(
            "Proficiency",
            signed(stats.proficiency_bonus),
            "Add this to a roll whenever you are trained in it.".to_owned(),
        ),
    ]
}

fn odds(choices: &Choices) -> Card {
    /// The totals that the chart shows. Others are too rare to see.
    const CHART: std::ops::RangeInclusive<usize> = 48..=102;

    let Strength { total, modifiers, worth } = Strength::of(choices.scores.base());
    let house = choices.scores.way.house;
    let totals = house.totals();
    let rolls =
        if house == House::default() { "all 4d6 rolls" } else { "4d6 rolls under the house rules" };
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
    Card::new(
        "How good are these scores?",
        vec![Block::Text(verdict), Block::Chart(chart), Block::Note(worth)],
    )
}

fn identity(choices: &Choices, stats: &Stats) -> Card {
    let Choices { rules, origin, .. } = *choices;
    let (subclass, class) = (choices.main(), choices.main().class());
    let edition = rules.row();
    let raised = Ability::all().filter(|&ability| origin.bonuses.on(ability) > 0);
    let mut gift = list(raised.map(|a| format!("{} +{}", a.short(), origin.bonuses.on(a))));
    if edition.bonuses_from_species && !origin.offered(rules).contains(&origin.bonuses) {
        gift += " (moved by an optional rule: ask your table)";
    }
    let (species_note, background_note) = match stats.feat {
        _ if edition.bonuses_from_species => (format!("{gift}."), String::new()),
        Some(feat) => (String::new(), format!("{gift} and the {} feat.", feat.name())),
        None => (String::new(), format!("{gift}.")),
    };

    let saves = Ability::all().map(|a| format!("{}\u{a0}{}", a.short(), signed(stats.saves[a])));
    let worn =
        stats.armor.map(Listed::name).into_iter().chain(class.row().shield.then_some("Shield"));
    let worn = list(worn.map(str::to_owned));
    let mut siblings = Subclass::of_edition(rules);
    siblings.retain(|other| other.class() == class);
    let mut blocks = vec![
        Question::about(Part::Class, "Class", Input::pick(Class::ALL, class))
            .noted(class.row().blurb),
        Question::about(Part::Subclass, "Subclass", Input::pick(&siblings, subclass))
            .noted(format!("From level {}. {}", rules.subclass_level(class), subclass.play())),
        Question::about(
            Part::Species,
            edition.species_word,
            Input::pick(edition.species, origin.species),
        )
        .noted(species_note),
        Question::about(
            Part::Background,
            "Background",
            Input::pick(edition.backgrounds, origin.background),
        )
        .noted(background_note),
    ]
    .into_iter()
    .map(Block::Question)
    .collect::<Vec<_>>();
    if let Some(build) = choices.calling.build {
        blocks.push(Block::Fact("Build", format!("{}. {}", build.name(), build.notes().1)));
    }
    if !choices.calling.career.is_single() {
        blocks.push(Block::Fact("Order of levels", choices.calling.career.order()));
    }
    blocks.extend([
        Block::Fact("Saving throws", list(saves)),
        Block::Fact("Armour", if worn.is_empty() { "None".to_owned() } else { worn }),
        Block::Note("Take increases, skills, weapons, features and spells from the rulebook: this sheet does not count them.".to_owned()),
    ]);
    Card::new("Class and origin", blocks)
}
