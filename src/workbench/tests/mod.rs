mod coc;
mod dnd;
mod npc;

use rand::{RngExt, seq::SliceRandom};

use super::*;
use crate::{
    base::{
        dice::{Stream, pick},
        input::Name,
    },
    export::json,
    format::link,
    games::{
        Game,
        npc::{Bonus, Origin},
        tests::recipe,
    },
    sheet::{Block, Entry, Input, Sheet, Shown},
};

const RECIPES: [&str; 8] = [
    "dnd",
    "dnd level=9",
    "dnd rules=2014",
    "dnd method=4d6",
    "dnd method=array rules=2014",
    "coc",
    "coc era=modern",
    "npc",
];

/// A user at the page, with dice of their own.
struct Session {
    bench: Editor,
    recipe: Recipe,
    homebrew: Homebrew,
    rng: Stream,
}

impl Session {
    fn new(words: &str, seed: u64) -> Self {
        let origin = |name, amount| Origin {
            name: Name::shortened(name),
            bonuses: [Bonus::clamped(amount); 9],
        };
        let (backgrounds, cultures) =
            (vec![origin("Guard", 2), origin("none", -1)], vec![origin("Nomad", 3)]);
        let (recipe, homebrew) =
            (recipe(words), Homebrew { backgrounds, cultures, ..Homebrew::default() });
        let bench = Editor::new(recipe.character(seed.into(), &homebrew), Parts::default());
        Self { bench, recipe, homebrew, rng: Seed::from(seed).stream(99) }
    }

    fn act(&mut self, wish: impl FnOnce(&Editor, Supplies) -> Editor) {
        let seed = self.rng.random::<u64>().into();
        self.bench =
            wish(&self.bench, Supplies { recipe: &self.recipe, homebrew: &self.homebrew, seed });
    }

    fn edit(&mut self, field: Field, text: &str) {
        self.act(|bench, supplies| bench.edit(field, text, supplies).unwrap());
    }

    fn reroll(&mut self, part: Part) {
        self.act(|bench, supplies| bench.reroll(part, supplies).unwrap_or(bench.clone()));
    }

    fn sheet(&self) -> Sheet {
        self.bench.character().sheet(&self.homebrew)
    }

    fn json(&self) -> serde_json::Value {
        json(self.bench.character()).parse().unwrap()
    }

    fn changed_since(&self, before: &[Shown]) -> Vec<Part> {
        self.sheet()
            .parts()
            .into_iter()
            .filter(|part| !before.contains(part))
            .map(|it| it.part)
            .collect()
    }

    /// The rolls, without regard to where they sit.
    fn rolls(&self) -> Vec<Option<[i32; 4]>> {
        let mut rolls: Vec<_> =
            self.sheet().scores.tiles.iter().map(|it| it.dice.map(|d| d.faces())).collect();
        rolls.sort();
        rolls
    }

    /// Every edit that the page offers, with a few of each number.
    fn offered(&mut self) -> Vec<(Field, String)> {
        let sheet = self.sheet();
        let settings = self.recipe.options();
        let mut ideas: Vec<_> = settings.iter().flat_map(|it| it.alternatives.clone()).collect();
        let mut questions: Vec<_> =
            settings.iter().flat_map(|it| &it.questions).chain(&sheet.scores.adjustments).collect();
        let mut blocks: Vec<_> = sheet.cards().flat_map(|card| &card.blocks).collect();
        let mut edits = Vec::new();
        while let Some(block) = blocks.pop() {
            match block {
                Block::Question(question) => questions.push(question),
                Block::Suggestion(idea) => ideas.push(idea.clone()),
                Block::Action(_, field) => edits.push((*field, String::new())),
                Block::Browse(_, field) | Block::Entry(Entry { choice: Some(field), .. })
                    if self.rng.random_ratio(1, 4) =>
                {
                    let mut all = self.bench.character().ideas(*field).1;
                    ideas.extend(all.partial_shuffle(&mut self.rng, 8).0.iter().cloned());
                }
                Block::Group(inner)
                | Block::Region(_, inner)
                | Block::Fold(_, inner)
                | Block::More(_, inner) => blocks.extend(inner),
                _ => {}
            }
        }
        edits.extend(ideas.into_iter().map(|idea| (idea.field, idea.option.id)));
        for question in questions {
            let answers = match &question.input {
                Input::Prose(_) => vec!["<b>Mine</b>\n张".to_owned()],
                Input::Line(text) => vec![text.clone()],
                Input::Number { value, range, .. } => {
                    [range.start(), value, range.end()].map(i32::to_string).to_vec()
                }
                Input::Pick { options, .. } => {
                    options.iter().map(|option| option.id.clone()).collect()
                }
                Input::Some { options, .. } => vec![String::new(), options[0].id.clone()],
                Input::Order { others, .. } => {
                    vec![
                        others
                            .iter()
                            .map(|option| option.id.as_str())
                            .collect::<Vec<_>>()
                            .join(","),
                    ]
                }
            };
            edits.extend(answers.into_iter().map(|answer| (question.field, answer)));
        }
        if sheet.scores.swappable > 0 {
            edits.extend(
                (0..5).map(|position| (Field::Swap(position, position + 1), String::new())),
            );
        }
        edits
    }
}

fn sessions(count: u64) -> impl Iterator<Item = Session> {
    RECIPES.into_iter().flat_map(move |words| (0..count).map(move |seed| Session::new(words, seed)))
}

#[test]
fn roll_keeps_whatever_is_locked() {
    for mut session in sessions(100) {
        let mut locked = session.sheet().parts();
        locked.retain(|_| session.rng.random_ratio(1, 3));
        session.bench =
            session.bench.with_locks(Parts::default().with_all(locked.iter().map(|it| it.part)));
        for _ in 0..3 {
            session.act(Editor::roll);
            let parts = session.sheet().parts();
            assert!(locked.iter().all(|part| parts.contains(part)), "{locked:?} became {parts:?}");
            assert_eq!(session.sheet().problems, [""; 0]);
        }
    }
}

#[test]
fn roll_changes_whatever_is_not() {
    for mut session in sessions(1) {
        let before = session.sheet().parts();
        let mut changed = Vec::new();
        for _ in 0..20 {
            session.act(Editor::roll);
            changed.extend(session.changed_since(&before));
        }
        assert!(before.iter().all(|shown| changed.contains(&shown.part)), "{before:?}");
    }
}

#[test]
fn a_reroll_changes_its_part_and_only_what_depends_on_it() {
    for mut session in sessions(20) {
        for Shown { part, .. } in session.sheet().parts() {
            let before = session.sheet().parts();
            session.reroll(part);
            let changed = session.changed_since(&before);
            // Some characters have nothing to choose among their features, spells or gear.
            assert!(
                changed.contains(&part)
                    || matches!(part, Part::Features | Part::Spells | Part::Gear),
                "{part:?} stayed"
            );
            let is_answered = |part: Part| {
                matches!(part, Part::Skills | Part::Features | Part::Spells | Part::Gear)
            };
            let is_dnd = session.recipe.game() == Game::Dnd;
            let depends = |other: &Part| match part {
                Part::Name | Part::Age | Part::Story(_) if is_dnd => false,
                Part::Gear | Part::Skills | Part::Spells => is_answered(*other),
                _ if is_dnd
                    && (is_answered(*other) || matches!(other, Part::Story(_) | Part::Age)) =>
                {
                    true
                }
                Part::Features => *other == Part::Scores,
                Part::Species => matches!(other, Part::Name | Part::Scores),
                Part::Class | Part::Subclass => {
                    matches!(other, Part::Scores | Part::Priorities | Part::Subclass)
                }
                Part::Occupation | Part::Hobby => matches!(other, Part::Skills | Part::Story(_)),
                Part::Culture => {
                    matches!(other, Part::Scores | Part::Name | Part::Skills | Part::Story(_))
                }
                Part::Background | Part::Priorities | Part::Luck => *other == Part::Scores,
                Part::Scores | Part::Age => {
                    matches!(
                        other,
                        Part::Scores | Part::Age | Part::Luck | Part::Skills | Part::Story(_)
                    )
                }
                _ => false,
            };
            assert!(
                changed.iter().all(|other| *other == part || depends(other)),
                "{part:?}: {changed:?}"
            );
        }
    }
}

#[test]
fn every_offered_edit_is_taken_stays_legal_and_survives_a_link() {
    for mut session in sessions(12) {
        for _ in 0..60 {
            let edits = session.offered();
            let (field, text) = &edits[session.rng.random_range(..edits.len())];
            session.edit(*field, text);
            if let Field::Setting(key) = field {
                session.recipe = session.recipe.with(key, Some(text)).unwrap();
            }
            match pick(
                &session.sheet().parts().iter().map(|it| it.part).collect::<Vec<_>>(),
                &mut session.rng,
            ) {
                Some(Part::Name) => session.act(Editor::roll),
                Some(part) if session.rng.random_ratio(1, 4) => session.reroll(part),
                _ => {}
            }
            let character = session.bench.character();
            assert_eq!(link::decode(&link::encode(character)).as_ref(), Ok(character));
            // The user can ask for more years, lower scores or fewer skills than the rules allow.
            let problems = session.sheet().problems;
            assert!(
                problems.iter().all(|it| [
                    "stop at 1",
                    "Keeper",
                    "do not reach",
                    "another class",
                    "no skill left"
                ]
                .iter()
                .any(|word| it.contains(word))),
                "{problems:?}"
            );
        }
    }
}

#[test]
fn a_value_that_is_changed_straight_back_gives_the_first_character() {
    for seed in 0..20 {
        for (words, field, there, back) in [
            ("dnd species=goliath background=wayfarer", Field::Setting("rules"), "2014", "2024"),
            ("dnd method=4d6", Field::Setting("method"), "standard", "4d6"),
            ("dnd", Field::Setting("arrange"), "in-order", "auto"),
            ("coc era=modern occupation=hacker", Field::Setting("era"), "1920s", "modern"),
        ] {
            let mut session = Session::new(words, seed);
            let first = session.json();
            session.edit(field, there);
            assert_ne!(session.json(), first);
            session.edit(field, back);
            assert_eq!(session.json(), first, "{words}");
        }
    }
}

#[test]
fn rerolling_given_scores_draws_no_others() {
    let mut session = Session::new("dnd scores=3,4,5,6,7,18", 1);
    session.reroll(Part::Scores);
    let abilities = session.json()["abilities"].as_object().unwrap().clone();
    assert_eq!(
        abilities.values().map(|it| it["base"].as_i64().unwrap()).product::<i64>(),
        3 * 4 * 5 * 6 * 7 * 18
    );

    let mut session = Session::new("coc scores=60,60,60,60,60,60,60,60", 1);
    let first = session.json();
    session.reroll(Part::Scores);
    assert_eq!(session.json(), first);
}

#[test]
fn edits_and_rerolls_keep_the_save_and_roll_does_not() {
    let mut session = Session::new("npc", 1);
    session.bench = session.bench.clone().saved_as(Some("1".to_owned()));
    session.edit(Field::Part(Part::Name), "Bob");
    session.reroll(Part::Class);
    assert_eq!(session.bench.save(), Some("1"));
    session.act(Editor::roll);
    assert_eq!(session.bench.save(), None);
}
