//! Keeping every question answered while the character changes, and changing one answer.

use super::{
    Context,
    preferences::{LAST_RESORT, Preferences},
};
use crate::{
    base::{
        catalogue::{Listed, slug},
        dice::Seed,
        input::{Error, Result},
    },
    games::dnd::{
        character::{
            Answers, Choices, Part,
            answers::{Answer, Key, Owner, PickId, Topic},
            derived::Pick,
            resolver::{HeldPick, Mode},
        },
        rules::{Class, Level, feats::Feat, proficiencies::Training},
    },
};

/// The parts that consist of answers.
pub(crate) const ANSWERED: [Part; 4] = [Part::Skills, Part::Features, Part::Spells, Part::Gear];

/// Whether a character may well give this answer to several questions.
fn repeats(answer: Answer) -> bool {
    match answer {
        Answer::Feat(row) => row.feat == Feat::AbilityScoreImprovement,
        answer => matches!(answer, Answer::Ability(_) | Answer::Nothing),
    }
}

impl Choices {
    /// Takes `dropped` again only where nothing else is legal.
    fn answer_open_questions(&mut self, seed: Seed, dropped: Option<Answer>) {
        if let Some(mut preferences) = Preferences::of(self) {
            preferences.dropped = dropped;
            self.answers = self.resolve(Mode::Fill(&preferences, seed, &[])).answers;
        }
    }

    /// Every pick that is made, and the scored options of one question.
    fn picks_and_options(&self, pick_id: PickId) -> (Vec<Pick>, Vec<(Answer, i32)>) {
        let Some(preferences) = Preferences::of(self) else { return Default::default() };
        let resolver = self.resolve(Mode::List(&preferences, pick_id));
        (resolver.derived.picks, resolver.listed)
    }

    /// Answers whatever has no legal answer, and leaves the rest as it is.
    pub fn fill(&mut self, context: Context) {
        self.fill_around(&[], context);
    }

    /// As [`Self::fill`], but keeps each of the `held` picks that some question still allows.
    fn fill_around(&mut self, held: &[Pick], context: Context) {
        let planned: Vec<_> = self
            .class_plan
            .class_levels
            .planned()
            .iter()
            .map(|subclass| subclass.class())
            .collect();
        let is_gone = |key: Key| {
            Class::all().any(|class| key.is_of(Owner::Class(class)) && !planned.contains(&class))
        };
        self.answers.forget(&is_gone);
        if let Some(answers) = self.answers_around(held, context.seed) {
            self.answers = answers;
        }
        self.answers.highest_level = self.answers.highest_level.max(self.level);
    }

    /// Goes through the questions until no more of the `held` picks can be placed. The stored
    /// answers get the first try, then each held pick claims its own question, and only then may
    /// those that are left over move to other questions.
    fn answers_around(&self, held: &[Pick], seed: Seed) -> Option<Answers> {
        let mut preferences = Preferences::of(self)?;
        let off_hand = held.iter().find(|pick| pick.topic == Topic::OffHand);
        preferences.off_hand = off_hand.map_or(Answer::Nothing, |pick| pick.answer);
        let mut claims: Vec<HeldPick> = Vec::new();
        loop {
            let resolver = self.resolve(Mode::Fill(&preferences, seed, &claims));
            let (answers, lost) = (resolver.answers, Pick::missing(held, &resolver.derived.picks));
            let is_stuck = |claim: &HeldPick| {
                !claim.may_move && lost.iter().any(|pick| claim.pick.is(pick.topic, pick.answer))
            };
            if claims.is_empty() && !lost.is_empty() {
                claims.extend(held.iter().map(|&pick| HeldPick { pick, may_move: false }));
            } else if claims.iter().any(is_stuck) {
                claims.iter_mut().for_each(|claim| claim.may_move |= is_stuck(claim));
            } else {
                return Some(answers);
            }
        }
    }

    /// Repairs the answers after any change since `before`, and keeps the `held` picks if it can.
    pub fn repair_answers(&mut self, before: &Self, held: &[Pick], context: Context) {
        let focus = |choices: &Self| choices.fit().map(|fit| (fit.style.main, fit.style.armor));
        let is_same_level = self.level == before.level;
        let has_new_focus = is_same_level && focus(self) != focus(before);
        let has_new_subclass = is_same_level && self.main() != before.main();
        let is_loose = |key: Key, part| key.is_about(part) && !context.held.contains(part);
        self.answers.forget(&|key| {
            // The editions number their alternatives differently.
            self.rules != before.rules
                // What served another main ability or another subclass is legal, but of little use.
                || (has_new_focus || has_new_subclass) && is_loose(key, Part::Gear)
                || has_new_focus && is_loose(key, Part::Features) && key != Key::lineage()
        });
        // New levels are gained one by one, so that each has its own gear to come back to.
        for reached in self.answers.highest_level.get()..self.level.get() {
            self.level = Level::clamped(reached);
            let below = self.clone();
            self.level = Level::clamped(reached + 1);
            self.fill(context);
            self.upgrade(&below, context);
        }
        self.fill_around(held, context);
        let (now, then) = (self.derive(), before.derive());
        let is_retrained =
            Training::all().any(|training| now.is_trained(training) != then.is_trained(training));
        if is_same_level
            && (is_retrained || self.class_plan.class_levels != before.class_plan.class_levels)
        {
            // The gear of the levels above was bought for the old training.
            self.answers.highest_level = self.level;
            self.upgrade(before, context);
        }
    }

    /// Takes the gear that a new level or new training has brought within reach, where it is
    /// better. What was carried stays next in line, for a return to the earlier state.
    fn upgrade(&mut self, before: &Self, context: Context) {
        if context.held.contains(Part::Gear) {
            return;
        }
        for topic in [Topic::Weapon, Topic::OffHand, Topic::Armor] {
            let key = Key::new(Owner::Gear, 0, topic);
            let pick_id = PickId { key, turn: 0 };
            let ((_, then), (picks, now)) =
                (before.picks_and_options(pick_id), self.picks_and_options(pick_id));
            let Some(held) = picks.iter().find(|pick| pick.key == key) else {
                continue;
            };
            let score_in = |all: &[(Answer, i32)]| {
                all.iter().find(|(answer, _)| *answer == held.answer).map_or(0, |scored| scored.1)
            };
            let score = score_in(&now);
            // Armour that a new class cannot use gives way to any other.
            let is_unusable =
                self.level == before.level && score + LAST_RESORT / 2 < score_in(&then);
            let is_gain = |scored: &&(Answer, i32)| {
                scored.1 > score + 1
                    && (is_unusable || then.iter().all(|(old, _)| *old != scored.0))
            };
            if let Some((better, _)) = now.iter().filter(is_gain).max_by_key(|scored| scored.1) {
                let mut codes = self.answers.under(key).to_vec();
                codes.insert(held.place, better.code());
                self.answers.set(key, &codes);
                self.fill(context);
            }
        }
    }

    /// The current answer to a question, and each legal one that no other question has taken.
    pub fn options(&self, pick_id: PickId) -> Option<(Pick, Vec<(Answer, i32)>)> {
        let (picks, mut options) = self.picks_and_options(pick_id);
        let pick = *picks.iter().find(|pick| pick.pick_id == pick_id)?;
        let is_taken =
            |answer| picks.iter().any(|other| other.topic == pick.topic && other.answer == answer);
        options
            .retain(|&(answer, _)| answer == pick.answer || repeats(answer) || !is_taken(answer));
        Some((pick, options))
    }

    /// Gives `new` as the answer to one question, and answers whatever that leaves open.
    pub fn take_answer(&mut self, pick_id: PickId, new: Answer, context: Context) -> Result<()> {
        let (pick, options) = self
            .options(pick_id)
            .ok_or_else(|| Error::new("This character has no such choice."))?;
        if options.iter().all(|&(option, _)| option != new) {
            let ids = options.iter().map(|(option, _)| slug(option.name()));
            return Err(Error::unknown("option", &slug(new.name()), ids));
        }
        // The answers in use go first, in order, so that the new one falls to this question.
        let mut picks = self.derive().picks;
        picks.retain(|other| other.key == pick.key);
        let answer =
            |other: &Pick| if other.pick_id == pick_id { new } else { other.answer }.code();
        let dormant = self.answers.under(pick.key).iter().enumerate();
        let dormant = dormant.filter(|(place, _)| picks.iter().all(|other| other.place != *place));
        let (ahead, behind): (Vec<_>, Vec<_>) =
            dormant.partition(|(place, _)| pick.key.is_of(Owner::Gear) && *place < pick.place);
        let code = |(_, &code): (usize, &u16)| code;
        let codes: Vec<_> = ahead
            .into_iter()
            .map(code)
            .chain(picks.iter().map(answer))
            .chain(behind.into_iter().map(code))
            .collect();
        self.answers.set(pick.key, &codes);
        let dropped = Some(pick.answer).filter(|&answer| !repeats(answer));
        self.answer_open_questions(context.seed, dropped);
        Ok(())
    }
}
