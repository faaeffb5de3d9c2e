//! Characters built by hand, for the tests of the resolver and of derived numbers.

use super::{
    Answers, Choices, ClassLevels, ClassPlan, Filters, Origin, Scores,
    answers::{Key, Owner, Topic},
    origin::Bonuses,
    person::{Age, Alignment},
    scores::{Pool, ScoreOptions},
};
use crate::{
    base::dice::Seating,
    games::dnd::rules::{Level, Rules, Score, Subclass, backgrounds::Background, species::Species},
};

/// A human soldier with exactly these scores, and no question answered.
pub(super) fn character(rules: Rules, classes: &[(Subclass, i32)], scores: [i32; 6]) -> Choices {
    let stages = classes.iter().map(|&(subclass, levels)| (subclass, Level::clamped(levels)));
    Choices {
        rules,
        class_plan: ClassPlan { class_levels: ClassLevels::new(stages.collect()), build: None },
        level: Level::clamped(classes.iter().map(|(_, levels)| levels).sum()),
        scores: Scores {
            options: ScoreOptions::default(),
            pool: Pool::Typed(scores.map(Score::clamped)),
            seating: Seating::as_rolled(),
            tiebreak: 0,
        },
        origin: Origin {
            species: Species::Human,
            background: Background::Soldier,
            bonuses: Bonuses::default(),
            movable: false,
        },
        filters: Filters::default(),
        answers: Answers::default(),
        alignment: Alignment::Neutral,
        age: Age::clamped(20),
        extras: Vec::new(),
        inventory: Default::default(),
        level_ups: Vec::new(),
    }
}

impl Choices {
    /// Stores `codes` as the answers to what `owner` asks at `level`.
    pub(super) fn answering(
        mut self,
        owner: Owner,
        level: i32,
        topic: Topic,
        codes: &[u16],
    ) -> Self {
        self.answers.set(Key::new(owner, level, topic), codes);
        self
    }
}
