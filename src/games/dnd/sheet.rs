//! A D&D character as a sheet.

use super::{
    Ability, Choices, Class, Score,
    advice::{self, Suggestion},
    derive::Stats,
    point_buy,
    scores::{Method, Pool},
};
use crate::{
    catalogue::Listed,
    parts::{Field, Part},
    sheet::{self, Card, Choice, Fact, Idea, Input, Question, Sheet, Vital, list},
    sum::signed,
};

pub(super) fn describe(choices: &Choices, name: String) -> Sheet {
    let stats = choices.derive();
    Sheet {
        name,
        summary: summary(choices),
        scores: scores(choices, &stats),
        vitals: vitals(&stats),
        cards: vec![suggestions(choices, &stats), identity(choices, &stats)],
        problems: stats.problems,
    }
}

pub(super) fn summary(Choices { level, class, origin, .. }: &Choices) -> String {
    let (species, background) = (origin.species.name(), origin.background.name());
    format!("Level {level} {species} {}, {background}", class.name())
}

fn as_built(choices: &Choices) -> Option<Suggestion> {
    advice::at_best(choices.class, choices.scores.base(), &[choices.origin.bonuses])
}

fn scores(choices: &Choices, stats: &Stats) -> sheet::Scores {
    let base = choices.scores.base();
    let main = as_built(choices).map(|own| own.build[0].ability);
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
    let source = match (choices.scores.pool, choices.scores.method) {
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
        swappable: true,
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

fn suggestions(choices: &Choices, stats: &Stats) -> Card {
    // The character's own class speaks of the scores that are on the sheet.
    let own = as_built(choices);
    let idea = |suggestion: &Suggestion| {
        let own = own.filter(|own| own.class == suggestion.class);
        Idea {
            field: Field::Suggestion(Part::Class),
            option: Choice::of(suggestion.class).noted(own.unwrap_or(*suggestion).reason()),
            taken: own.is_some(),
        }
    };
    Card {
        title: "Classes for these scores",
        ideas: stats.suggestions.iter().map(idea).collect(),
        note: "Each counts the bonuses that it would take.".to_owned(),
        ..Card::default()
    }
}

fn identity(choices: &Choices, stats: &Stats) -> Card {
    let Choices { rules, class, origin, .. } = *choices;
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
    let increases = if choices.level.get() >= 4 { " ability increases," } else { "" };
    Card {
        title: "Class and origin",
        questions: vec![
            Question::about(Part::Class, "Class", Input::pick(Class::ALL, class))
                .noted(class.row().blurb),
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
        ],
        facts: vec![
            Fact { label: "Saving throws", value: list(saves) },
            Fact { label: "Armour", value: if worn.is_empty() { "None".to_owned() } else { worn } },
        ],
        note: format!(
            "Take{increases} skills, weapons, features and spells from the rulebook: this sheet does not count them."
        ),
        ..Card::default()
    }
}
