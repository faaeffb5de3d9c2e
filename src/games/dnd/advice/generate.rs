//! Making the choices, all at once or one again.

use super::{draft::Draft, repair::ANSWERED};
use crate::{
    games::{
        Context,
        dnd::{
            Recipe,
            character::{
                Calling, Choices, Scores,
                person::{Alignment, draw_age},
                scores::Pool,
            },
            rules::Subclass,
        },
    },
    parts::{Kept, Part},
};

impl Recipe {
    /// The calling that is kept or asked for, and those of its subclasses that are still open.
    fn asked(&self, kept: &Kept<Choices>) -> Option<(Calling, Vec<Subclass>)> {
        let from_earlier = kept.get(Part::Class).map(|kept| kept.calling.clone());
        let mut calling = from_earlier.or_else(|| self.calling.clone())?;
        calling.move_to(self.rules);
        let mut open = calling.class_levels.planned();
        if calling.build.is_some() || kept.get(Part::Subclass).is_some() {
            open.clear();
        } else {
            for &subclass in &self.subclasses {
                calling.class_levels.take(subclass);
                open.retain(|it| it.class() != subclass.class());
            }
        }
        Some((calling, open))
    }

    pub fn generate(&self, kept: &Kept<Choices>, context: Context) -> Choices {
        let (seed, asked) = (context.seed, self.asked(kept));
        let origin = |part| kept.get(part).map(|kept| kept.origin);
        let built = asked.as_ref().and_then(|(calling, _)| calling.build?.species(self.rules));
        let draft = Draft {
            rules: self.rules,
            species: origin(Part::Species).map(|kept| kept.species).or(self.species).or(built),
            background: origin(Part::Background).map(|kept| kept.background).or(self.background),
            bonuses: origin(Part::Scores).map(|kept| kept.bonuses),
            movable: self.movable,
            unlike: None,
        };
        let scores = kept.get(Part::Scores).map(|kept| kept.scores).unwrap_or_else(|| {
            let aim = asked.as_ref().map(|(calling, _)| calling.aim(self.level));
            let is_enough =
                |scores: &Scores| aim.as_ref().is_none_or(|aim| draft.can_reach(aim, scores, seed));
            let (pool, rng) = (self.scores.map(Pool::Typed), &mut Part::Scores.stream(seed));
            Scores::new(self.way, pool, &context.homebrew.arrays, aim.as_ref(), &is_enough, rng)
        });
        let (mut calling, open) = asked.unwrap_or_else(|| {
            (draft.draw_class(&scores, self.wants, None, seed).into(), Vec::new())
        });
        for subclass in open {
            calling
                .class_levels
                .take(draft.draw_subclass(&scores, self.wants, subclass, false, seed));
        }
        let origin = draft.finish(&calling.aim(self.level), &scores, seed);
        let mut answers = kept.from.map(|earlier| earlier.answers.clone()).unwrap_or_default();
        let is_kept = |part| kept.get(part).is_some_and(|earlier| earlier.rules == self.rules);
        answers
            .forget(&|key| !ANSWERED.into_iter().any(|part| key.is_about(part) && is_kept(part)));
        answers.peak = self.level;
        let mut choices = Choices {
            rules: self.rules,
            calling,
            level: self.level,
            scores,
            origin,
            wants: self.wants,
            answers,
            alignment: kept
                .get(Part::Alignment)
                .map_or_else(|| Alignment::draw(seed), |it| it.alignment),
            age: kept.get(Part::Age).map_or_else(|| draw_age(origin.species, seed), |it| it.age),
            extras: kept.get(Part::Class).map(|it| it.extras.clone()).unwrap_or_default(),
        };
        choices.fill(context);
        choices
    }
}

impl Choices {
    pub fn draw_again(&mut self, part: Part, context: Context) {
        let (decided, main, seed) = (Draft::of(self), self.main(), context.seed);
        let loose = decided.with_loose_bonuses(context);
        let draft = match part {
            Part::Scores => return self.take_scores(None, context),
            Part::Class => {
                self.calling =
                    loose.draw_class(&self.scores, self.wants, Some(main.class()), seed).into();
                loose
            }
            Part::Subclass => {
                self.take_subclass(decided.draw_subclass(
                    &self.scores,
                    self.wants,
                    main,
                    true,
                    seed,
                ));
                loose
            }
            Part::Species => {
                Draft { unlike: Some(self.origin), ..decided.of_species(None, context) }
            }
            Part::Background => Draft { background: None, unlike: Some(self.origin), ..decided },
            Part::Alignment => return self.alignment = Alignment::draw(seed),
            Part::Age => return self.age = draw_age(self.origin.species, seed),
            _ => return self.answers.forget(&|key| key.is_about(part)),
        };
        self.settle(draft, context);
    }

    /// Mends what depends on whatever has changed since `before`.
    pub fn mend(&mut self, before: &Self, context: Context) {
        let ages = |it: &Self| &it.origin.species.row().folk.ages;
        if ages(self) != ages(before)
            && !ages(self).contains(&self.age.get())
            && !context.held.has(Part::Age)
        {
            self.age = draw_age(self.origin.species, context.seed);
        }
        self.mend_answers(before, context);
    }

    /// A build with another subclass is no longer that build.
    pub fn take_subclass(&mut self, subclass: Subclass) {
        if !self.calling.class_levels.planned().contains(&subclass) {
            self.calling.class_levels.take(subclass);
            self.calling.build = None;
        }
    }

    /// Completes the origin from `draft`, for the class and scores as they are now.
    pub fn settle(&mut self, draft: Draft, context: Context) {
        self.origin = draft.finish(&self.aim(), &self.scores, context.seed);
    }

    /// Takes `pool`, or a fresh one, and makes the most of it with the same class and origin.
    pub fn take_scores(&mut self, pool: Option<Pool>, context: Context) {
        let (aim, draft) = (self.aim(), Draft { bonuses: None, ..Draft::of(self) });
        let is_enough = |scores: &Scores| draft.can_reach(&aim, scores, context.seed);
        let (arrays, rng) = (&context.homebrew.arrays, &mut Part::Scores.stream(context.seed));
        self.scores = Scores::new(self.scores.way, pool, arrays, Some(&aim), &is_enough, rng);
        self.settle(draft, context);
    }
}
