//! Drawing one part of a character again.

use rand::RngExt;

use super::{Context, draft::OriginDraft};
use crate::{
    games::dnd::{
        character::{
            Choices, Part, Scores,
            derived::Pick,
            person::{Alignment, draw_age},
            scores::Pool,
        },
        rules::Subclass,
    },
    sheet::GamePart,
};

impl Choices {
    pub fn reroll_part(&mut self, part: Part, context: Context) {
        let (decided, main, seed) = (OriginDraft::of(self), self.main(), context.seed);
        let loose = decided.with_open_bonuses(context);
        let draft = match part {
            Part::Scores => return self.take_scores(None, context),
            Part::Class => {
                let drawn = loose.draw_class(&self.scores, self.filters, Some(main.class()), seed);
                self.take_only_class(drawn, context);
                loose
            }
            Part::Subclass => {
                self.take_subclass(decided.draw_subclass(
                    &self.scores,
                    self.filters,
                    main,
                    true,
                    seed,
                ));
                loose
            }
            Part::Species => {
                OriginDraft { unlike: Some(self.origin), ..decided.of_species(None, context) }
            }
            Part::Background => {
                OriginDraft { background: None, unlike: Some(self.origin), ..decided }
            }
            Part::Alignment => return self.alignment = Alignment::draw(seed),
            Part::Age => return self.age = draw_age(self.origin.species, seed),
            Part::Skills | Part::Features | Part::Spells | Part::Gear => {
                if part == Part::Gear && !self.inventory.dealt.is_empty() {
                    self.inventory.seed = part.stream(seed).random();
                }
                return self.answers.forget(&|key| key.is_about(part));
            }
        };
        self.complete_origin(draft, context);
    }

    /// Repairs whatever depends on something that has changed since `before`.
    pub fn repair(&mut self, before: &Self, held: &[Pick], context: Context) {
        let ages = |choices: &Self| &choices.origin.species.row().ancestry.ages;
        if ages(self) != ages(before)
            && !ages(self).contains(&self.age.get())
            && !context.held.contains(Part::Age)
        {
            self.age = draw_age(self.origin.species, context.seed);
        }
        self.repair_answers(before, held, context);
        let is_asked = self.inventory.is_mundane != before.inventory.is_mundane
            || self.inventory.seed != before.inventory.seed;
        if is_asked || !context.held.contains(Part::Gear) && self.needs_restocking(before) {
            self.restock();
        }
    }

    /// Takes every level in the class of `subclass`. A held subclass of that class stays.
    pub fn take_only_class(&mut self, subclass: Subclass, context: Context) {
        let mut planned = self.class_plan.class_levels.planned().into_iter();
        let own = planned.find(|own| own.class() == subclass.class());
        self.class_plan =
            own.filter(|_| context.held.contains(Part::Subclass)).unwrap_or(subclass).into();
    }

    /// Takes `subclass` for its class. A character with a different subclass leaves its build.
    pub fn take_subclass(&mut self, subclass: Subclass) {
        if !self.class_plan.class_levels.planned().contains(&subclass) {
            self.class_plan.class_levels.take(subclass);
            self.class_plan.build = None;
        }
    }

    /// Completes the origin from `draft`, for the current class and scores.
    pub fn complete_origin(&mut self, draft: OriginDraft, context: Context) {
        self.origin = draft.finish(&self.goal(), &self.scores, context.seed);
    }

    /// Takes `pool`, or a fresh one, and makes the most of it with the same class and origin.
    pub fn take_scores(&mut self, pool: Option<Pool>, context: Context) {
        let (goal, draft) = (self.goal(), OriginDraft { bonuses: None, ..OriginDraft::of(self) });
        let is_enough = |scores: &Scores| draft.can_reach(&goal, scores, context.seed);
        let (arrays, rng) = (context.arrays, &mut Part::Scores.stream(context.seed));
        self.scores = Scores::draw(self.scores.options, pool, arrays, Some(&goal), &is_enough, rng);
        self.complete_origin(draft, context);
    }
}
