use rand::RngExt;

use super::*;
use crate::{
    dice::{Stream, pick},
    export::json,
    format::link,
    games::{npc, tests::recipe},
    input::Name,
    sheet::{Input, Sheet, Shown},
};

const RECIPES: [&str; 7] = [
    "dnd",
    "dnd rules=2014",
    "dnd method=4d6",
    "dnd method=array rules=2014",
    "coc",
    "coc era=modern",
    "npc",
];

/// A user at the page, with dice of their own.
struct Session {
    bench: Workbench,
    recipe: Recipe,
    homebrew: Homebrew,
    rng: Stream,
}

impl Session {
    fn new(words: &str, seed: u64) -> Self {
        let origin = |name, amount| npc::Origin {
            name: Name::shortened(name),
            bonuses: [npc::Bonus::clamped(amount); 9],
        };
        let (backgrounds, cultures) =
            (vec![origin("Guard", 2), origin("none", -1)], vec![origin("Nomad", 3)]);
        let (recipe, homebrew) =
            (recipe(words), Homebrew { backgrounds, cultures, ..Homebrew::default() });
        let bench = Workbench::new(recipe.character(seed.into(), &homebrew), Parts::default());
        Self { bench, recipe, homebrew, rng: Seed::from(seed).stream(99) }
    }

    fn act(&mut self, wish: impl FnOnce(&Workbench, Supplies) -> Workbench) {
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
    fn offered(&self) -> Vec<(Field, String)> {
        let sheet = self.sheet();
        let settings = self.recipe.options();
        let ideas = sheet
            .cards
            .iter()
            .flat_map(|card| &card.ideas)
            .chain(settings.iter().flat_map(|it| &it.alternatives));
        let mut edits: Vec<_> = ideas.map(|idea| (idea.field, idea.option.id.clone())).collect();
        for question in
            sheet.cards.iter().flat_map(|card| &card.questions).chain(&sheet.scores.adjustments)
        {
            let answers = match &question.input {
                Input::Prose(_) | Input::Line(_) => vec!["<b>Mine</b>\n张".to_owned()],
                Input::Number { value, range, .. } => {
                    [range.start(), value, range.end()].map(i32::to_string).to_vec()
                }
                Input::Pick { options, .. } => {
                    options.iter().map(|option| option.id.clone()).collect()
                }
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
        if sheet.scores.swappable {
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
            session.act(Workbench::roll);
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
            session.act(Workbench::roll);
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
            assert!(changed.contains(&part), "{part:?} stayed");
            let depends = |other: &Part| match part {
                Part::Species => matches!(other, Part::Name | Part::Scores),
                Part::Class => matches!(other, Part::Scores | Part::Priorities),
                Part::Background | Part::Culture | Part::Priorities | Part::Luck => {
                    *other == Part::Scores
                }
                Part::Scores | Part::Age => {
                    matches!(other, Part::Scores | Part::Age | Part::Luck | Part::Story(_))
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
                Some(Part::Name) => session.act(Workbench::roll),
                Some(part) if session.rng.random_ratio(1, 4) => session.reroll(part),
                _ => {}
            }
            let character = session.bench.character();
            assert_eq!(link::decode(&link::encode(character)).as_ref(), Ok(character));
            // An investigator can be given more years, or less SIZ, than the rules allow.
            let problems = session.sheet().problems;
            assert!(
                problems.iter().all(|it| it.contains("stop at 1") || it.contains("Keeper")),
                "{problems:?}"
            );
        }
    }
}

#[test]
fn changing_the_class_keeps_the_dice_and_seats_them_for_it() {
    for seed in 0..50 {
        let mut session = Session::new("dnd method=4d6 class=fighter", seed);
        let rolls = session.rolls();
        session.edit(Field::Part(Part::Class), "wizard");
        assert_eq!(session.rolls(), rolls);
        let base = |ability: &str| session.json()["abilities"][ability]["base"].as_i64();
        assert!(["str", "dex", "con", "wis", "cha"].iter().all(|other| base(other) <= base("int")));
    }
}

#[test]
fn taking_a_suggestion_leaves_the_ranking_as_it_was() {
    for mut session in sessions(20).take(80) {
        let ranking = session.json()["suggestions"].clone();
        session.edit(Field::Suggestion(Part::Class), "paladin");
        assert_eq!(session.json()["suggestions"], ranking);
        assert_eq!(session.json()["classes"][0]["class"], "paladin");
    }
}

#[test]
fn turning_auto_arrange_off_gives_the_scores_as_rolled() {
    let mut session = Session::new("dnd scores=3,18,9,14,12,7", 1);
    session.edit(Field::Setting("arrange"), "in-order");
    let base = ["str", "dex", "con", "int", "wis", "cha"]
        .map(|id| session.json()["abilities"][id]["base"].clone());
    assert_eq!(base, [3, 18, 9, 14, 12, 7]);
}

#[test]
fn point_buy_refuses_what_the_points_cannot_pay_for() {
    let session = Session::new("dnd", 1);
    let lowest = session.sheet().scores.tiles.iter().position(|tile| tile.value <= 10).unwrap();
    let supplies =
        Supplies { recipe: &session.recipe, homebrew: &session.homebrew, seed: 1.into() };
    let refusal = session.bench.edit(Field::Score(lowest), "14", supplies).unwrap_err();
    assert!(refusal.to_string().contains("Lower another score first"));
}

#[test]
fn going_back_to_the_first_age_gives_the_first_investigator() {
    for seed in 0..100 {
        let mut session = Session::new("coc", seed);
        let first = session.json();
        for age in ["15", "89", "44"] {
            session.edit(Field::Part(Part::Age), age);
            assert_eq!(session.json()["rolled"], first["rolled"]);
            assert_eq!(session.json()["occupation"], first["occupation"]);
        }
        session.edit(Field::Part(Part::Age), &first["age"].to_string());
        assert_eq!(session.json(), first);
    }
}

#[test]
fn a_moved_deduction_waits_for_its_age() {
    let mut session = Session::new("coc scores=60,60,60,60,60,60,60,60 age=65", 1);
    session.edit(Field::Deduction(0), "20");
    let moved = session.json()["characteristics"].clone();
    assert_eq!(["str", "con", "dex"].map(|id| moved[id].clone()), [40, 60, 60]);
    session.edit(Field::Part(Part::Age), "17");
    session.edit(Field::Deduction(2), "5");
    session.edit(Field::Part(Part::Age), "69");
    assert_eq!(session.json()["characteristics"], moved);
}

#[test]
fn an_npcs_class_resets_the_priorities_and_the_same_rolls_are_assigned_again() {
    let mut session = Session::new("npc", 1);
    let rolls = session.rolls();
    session.edit(Field::Part(Part::Priorities), "luck");
    assert_eq!(session.rolls(), rolls);
    session.edit(Field::Part(Part::Class), "thief");
    assert_eq!(session.json()["priorities"], serde_json::json!(["dex", "int", "cha"]));
    assert_eq!(session.rolls(), rolls);
}

#[test]
fn every_source_of_an_npcs_bonuses_adds_up() {
    let mut session = Session::new("npc race=orc bonus=-4", 1);
    session.edit(Field::Part(Part::Background), "0");
    session.edit(Field::Part(Part::Culture), "0");
    assert_eq!(session.json()["abilities"]["str"]["bonus"], 2 + 2 + 3 - 4);
    assert_eq!(session.json()["abilities"]["wis"]["bonus"], 2 + 3 - 4);
}

#[test]
fn a_typed_name_is_locked_and_a_drawn_one_follows_the_species() {
    let mut session = Session::new("dnd species=elf", 1);
    let elven = session.sheet().name;
    session.edit(Field::Part(Part::Species), "dwarf");
    assert_ne!(session.sheet().name, elven);
    session.edit(Field::Part(Part::Name), "Bob");
    session.edit(Field::Part(Part::Species), "orc");
    session.act(Workbench::roll);
    assert_eq!(session.sheet().name, "Bob");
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
fn a_score_that_is_stepped_back_has_its_dice_again() {
    let mut session = Session::new("dnd method=4d6", 1);
    let first = session.json();
    session.edit(Field::Score(0), "20");
    session.edit(Field::Score(0), &first["abilities"]["str"]["base"].to_string());
    assert_eq!(session.json(), first);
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
    session.act(Workbench::roll);
    assert_eq!(session.bench.save(), None);
}
