//! Asking one question: finding its stored answer, or having a new one chosen.

use super::{Resolver, Scope};
use crate::{
    base::dice::{Seed, one_of_the_best},
    games::dnd::{
        character::{
            Problem,
            answers::{Answer, Key, Owner, PickId, Topic},
            derived::{Derived, Pick},
        },
        rules::{Class, Rules, feature::Effect},
    },
};

/// What a [`Scorer`] is told about a question.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub topic: Topic,
    pub owner: Owner,
    /// For a spell, the class whose count of spells it goes towards.
    pub class: Option<Class>,
    /// For a spell, the highest level that the character would have reached at this pick.
    pub spell_level: i32,
}

/// Judges legal answers. The resolver knows what is legal, but not what is good.
pub(crate) trait Scorer {
    /// Pairs each of `options` with its score for the character so far. Higher is better.
    fn score(
        &self,
        derived: &Derived,
        question: Question,
        options: &[Answer],
    ) -> Vec<(Answer, i32)>;

    /// How far below the best score an answer may be and still be chosen, for variety.
    fn leeway(&self, topic: Topic) -> i32;
}

/// An earlier pick, which outranks the stored answers wherever it is still legal.
#[derive(Clone, Copy)]
pub(crate) struct HeldPick {
    pub pick: Pick,
    /// Whether a question with another key may take it, as when its class is gone.
    pub may_move: bool,
}

/// What the resolver does besides taking the stored answers.
#[derive(Clone, Copy)]
pub(crate) enum Mode<'a> {
    /// Nothing more. A question without a legal answer takes the usual one.
    Check,
    /// Chooses an answer for every question that has no legal one.
    Fill(&'a dyn Scorer, Seed, &'a [HeldPick]),
    /// Notes the options of every question.
    Survey,
    /// Scores the options of one question.
    List(&'a dyn Scorer, PickId),
}

/// The answer to a question that a character was never asked, as one from an earlier release may
/// not have been. It depends on nothing but the options, and so is the same each time.
fn usual(options: &[Answer], rules: Rules) -> Option<Answer> {
    let for_anyone = |appeal: u8, effects: &[Effect]| {
        let is_particular = effects.iter().any(|effect| matches!(effect, Effect::Suits(_)));
        if is_particular { 0 } else { appeal }
    };
    let appeal = |answer: &Answer| match *answer {
        Answer::Spell(spell) => spell.version(rules).appeal,
        Answer::Alternative(option) => for_anyone(option.appeal, option.feature.effects),
        Answer::Feat(row) => for_anyone(row.appeal, row.effects),
        answer => (answer == Answer::Nothing).into(),
    };
    options.iter().copied().rev().max_by_key(appeal)
}

impl Scope {
    pub(super) fn question(self, topic: Topic) -> Question {
        Question { topic, owner: self.owner, class: None, spell_level: 0 }
    }
}

impl Resolver<'_> {
    /// Takes a held pick that is among `options`, or else the first stored answer that is and is
    /// not yet used. If there is none, the mode decides whether one is chosen.
    pub(super) fn ask(
        &mut self,
        question: Question,
        scope: Scope,
        options: &[Answer],
    ) -> Option<Pick> {
        let topic = question.topic;
        // A class's spells are one list that runs on from level to level.
        let spans_levels = matches!(topic, Topic::Cantrip | Topic::Spell | Topic::Book);
        let key = Key::new(scope.owner, if spans_levels { 0 } else { scope.asks_at }, topic);
        let turn = self.asked.iter().filter(|(asked, _)| *asked == key).count();
        let pick_id = PickId { key, turn };
        let codes = self.answers.under(key);
        let mut found = codes.iter().enumerate().find_map(|(place, &code)| {
            let is_free = !self.asked.contains(&(key, Some(place)));
            Some((place, *options.iter().find(|option| is_free && option.code() == code)?))
        });
        if let Some(held) = self.take_held(key, topic, options)
            && found.is_none_or(|(_, stored)| stored != held)
        {
            found = Some((self.store_next(key, held), held));
        }
        match self.mode {
            Mode::Survey => self.offered.push((pick_id, options.to_vec())),
            Mode::List(scorer, wanted) if wanted == pick_id => {
                self.listed = scorer.score(&self.derived, question, options);
            }
            Mode::Fill(scorer, seed, _) if found.is_none() => {
                // Each question has its own random stream, so a new level changes no other answer.
                let rng = &mut seed.stream(1 << 24 | u32::from(key.0) << 8 | turn as u32);
                let scored = scorer.score(&self.derived, question, options);
                let answer = one_of_the_best(&scored, scorer.leeway(topic), rng);
                found = answer.map(|answer| (self.store_last(key, answer), answer));
            }
            _ => {}
        }
        if found.is_none() {
            let answer = usual(options, self.derived.rules);
            found = answer.map(|answer| (self.store_last(key, answer), answer));
        }
        self.asked.push((key, found.map(|(place, _)| place)));
        let Some((place, answer)) = found else {
            if topic == Topic::Expertise {
                let feature = self.derived.features[scope.feature].name.to_owned();
                self.derived.problems.push(Problem::NoSkillForExpertise { feature });
            }
            return None;
        };
        let pick = Pick { key, topic, pick_id, feature: scope.feature, answer, place };
        self.derived.picks.push(pick);
        Some(pick)
    }

    /// The option that a held pick names. The picks that were made under `key` come first.
    fn take_held(&mut self, key: Key, topic: Topic, options: &[Answer]) -> Option<Answer> {
        let first = |topic, is_open: &dyn Fn(&HeldPick) -> bool| {
            let mut open = self.held.iter().enumerate().filter(|(_, held)| is_open(held));
            open.find_map(|(position, held)| {
                Some((position, *options.iter().find(|&&option| held.pick.is(topic, option))?))
            })
        };
        let own = first(topic, &|held| held.pick.key == key);
        match own.or_else(|| first(topic, &|held| held.may_move)) {
            Some((position, answer)) => {
                self.held.remove(position);
                Some(answer)
            }
            // A wizard must have a spell in the book before another question can prepare it.
            None if topic == Topic::Book => {
                first(Topic::Spell, &|held| held.may_move).map(|(_, answer)| answer)
            }
            None => None,
        }
    }

    /// Stores `answer` at the end of its list, and gives its place.
    fn store_last(&mut self, key: Key, answer: Answer) -> usize {
        let codes = [self.answers.under(key), &[answer.code()]].concat();
        self.answers.set(key, &codes);
        codes.len() - 1
    }

    /// Stores `answer` right after those that `key` has used so far, and gives its place.
    fn store_next(&mut self, key: Key, answer: Answer) -> usize {
        let (stored, mut codes) = (self.answers.under(key), Vec::new());
        let asked = self.asked.iter_mut().filter(|(asked, _)| *asked == key);
        for place in asked.filter_map(|(_, place)| place.as_mut()) {
            let code = stored.get(*place);
            *place = codes.len();
            codes.extend(code);
        }
        self.answers.put_first(key, &[&codes[..], &[answer.code()]].concat());
        codes.len()
    }
}
