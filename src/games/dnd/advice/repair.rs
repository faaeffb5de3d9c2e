//! Keeping the answers whole while the character changes, and changing one of them.

use super::preferences::HINDRANCE;
use crate::{
    base::{
        catalogue::{Listed, slug},
        input::{Error, Result},
    },
    games::{
        Context,
        dnd::{
            character::{
                Choices,
                answers::{Answer, Key, Owner, Topic},
                derived::Pick,
                resolver::Mode,
            },
            rules::{Class, Level, feats::Feat, proficiencies::Training},
        },
        not_on_the_sheet,
    },
    parts::{Field, Part},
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
    /// Answers whatever has no legal answer, and leaves the rest as it is.
    pub fn fill(&mut self, context: Context) {
        let planned: Vec<_> =
            self.calling.class_levels.planned().iter().map(|it| it.class()).collect();
        let is_gone =
            |key: Key| Class::all().any(|it| key.is_of(Owner::Class(it)) && !planned.contains(&it));
        self.answers.forget(&is_gone);
        self.answers = self.resolve(Mode::Fill(context.seed, None)).answers;
        self.answers.peak = self.answers.peak.max(self.level);
    }

    /// Mends the answers after any change since `before`.
    pub fn mend_answers(&mut self, before: &Self, context: Context) {
        let bent = |it: &Self| it.fit().map(|fit| (fit.style.main, fit.style.armor));
        let is_same_level = self.level == before.level;
        let is_turned = is_same_level && bent(self) != bent(before);
        let is_recast = is_same_level && self.main() != before.main();
        let is_loose = |key: Key, part| key.is_about(part) && !context.held.has(part);
        self.answers.forget(&|key| {
            // The editions number their alternatives differently.
            self.rules != before.rules
                // What served another main ability or another subclass is legal, but of little use.
                || (is_turned || is_recast) && is_loose(key, Part::Gear)
                || is_turned && is_loose(key, Part::Features)
        });
        // New levels are gained one by one, so that each has its own gear to come back to.
        for reached in self.answers.peak.get()..self.level.get() {
            self.level = Level::clamped(reached);
            let below = self.clone();
            self.level = Level::clamped(reached + 1);
            self.fill(context);
            self.upgrade(&below, context);
        }
        self.fill(context);
        let (now, then) = (self.derive(), before.derive());
        let is_retrained = Training::all().any(|it| now.is_trained(it) != then.is_trained(it));
        if is_same_level
            && (is_retrained || self.calling.class_levels != before.calling.class_levels)
        {
            // The gear of the levels above was bought for the old training.
            self.answers.peak = self.level;
            self.upgrade(before, context);
        }
    }

    /// Takes the gear that a new level or new training has brought within reach, where it is
    /// better. What was carried stays next in line, for a return to the earlier state.
    fn upgrade(&mut self, before: &Self, context: Context) {
        if context.held.has(Part::Gear) {
            return;
        }
        for topic in [Topic::Weapon, Topic::OffHand, Topic::Armor] {
            let key = Key::new(Owner::Gear, 0, topic);
            let mode = Mode::List(Field::Pick(key.0, 0));
            let (then, now) = (before.resolve(mode).listed, self.resolve(mode));
            let Some(held) = now.derived.picks.iter().find(|pick| pick.key == key) else {
                continue;
            };
            let merit_in = |all: &[(Answer, i32)]| {
                all.iter().find(|(it, _)| *it == held.answer).map_or(0, |it| it.1)
            };
            let merit = merit_in(&now.listed);
            // Armour that a new class cannot use gives way to any other.
            let is_spoilt = self.level == before.level && merit + HINDRANCE / 2 < merit_in(&then);
            let is_gain = |it: &&(Answer, i32)| {
                it.1 > merit + 1 && (is_spoilt || then.iter().all(|(old, _)| *old != it.0))
            };
            if let Some((better, _)) = now.listed.iter().filter(is_gain).max_by_key(|it| it.1) {
                let mut codes = self.answers.under(key).to_vec();
                codes.insert(held.place, better.code());
                self.answers.set(key, &codes);
                self.fill(context);
            }
        }
    }

    /// The present answer to a question, and each legal one that no other question has taken.
    pub fn options(&self, field: Field) -> Option<(Pick, Vec<(Answer, i32)>)> {
        let resolver = self.resolve(Mode::List(field));
        let (picks, mut options) = (resolver.derived.picks, resolver.listed);
        let pick = *picks.iter().find(|pick| pick.field == field)?;
        let is_taken =
            |answer| picks.iter().any(|it| it.topic == pick.topic && it.answer == answer);
        options.retain(|&(it, _)| it == pick.answer || repeats(it) || !is_taken(it));
        Some((pick, options))
    }

    pub fn take_answer(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        let (pick, options) = self.options(field).ok_or_else(not_on_the_sheet)?;
        let ids = options.iter().map(|(it, _)| slug(it.name()));
        let at = ids
            .clone()
            .position(|id| id == slug(text))
            .ok_or_else(|| Error::unknown("option", text, ids))?;
        // The answers in use go first, in order, so that the new one falls to this question.
        let mut picks = self.derive().picks;
        picks.retain(|it| it.key == pick.key);
        let answer = |it: &Pick| if it.field == field { options[at].0 } else { it.answer }.code();
        let dormant = self.answers.under(pick.key).iter().enumerate();
        let dormant = dormant.filter(|(place, _)| picks.iter().all(|it| it.place != *place));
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
        let dropped = Some(pick.answer).filter(|&it| !repeats(it));
        self.answers = self.resolve(Mode::Fill(context.seed, dropped)).answers;
        Ok(())
    }
}
