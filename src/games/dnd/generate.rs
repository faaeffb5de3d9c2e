//! Making all of a character's choices from the options.

use rand::RngExt;

use super::{
    Options,
    advice::{Context, draft::OriginDraft, repair::ANSWERED},
    character::{
        Choices, ClassPlan, Inventory, Part, Scores,
        person::{Alignment, draw_age},
        resolver::Mode,
    },
    rules::Subclass,
};
use crate::{games::Kept, sheet::GamePart};

impl Options {
    /// The class plan that is kept or asked for, and those of its subclasses that are still open.
    fn asked(&self, kept: &Kept<Choices>) -> Option<(ClassPlan, Vec<Subclass>)> {
        let from_earlier = kept.get(Part::Class).map(|kept| kept.class_plan.clone());
        let mut class_plan = from_earlier.or_else(|| self.class_plan.clone())?;
        class_plan.move_to(self.rules);
        let mut open = class_plan.class_levels.planned();
        if class_plan.build.is_some() || kept.get(Part::Subclass).is_some() {
            open.clear();
        } else {
            for &subclass in &self.subclasses {
                class_plan.class_levels.take(subclass);
                open.retain(|other| other.class() != subclass.class());
            }
        }
        Some((class_plan, open))
    }

    pub fn generate(&self, kept: &Kept<Choices>, context: Context) -> Choices {
        let (seed, asked) = (context.seed, self.asked(kept));
        let origin = |part| kept.get(part).map(|kept| kept.origin);
        let built =
            asked.as_ref().and_then(|(class_plan, _)| class_plan.build?.species(self.rules));
        let draft = OriginDraft {
            rules: self.rules,
            species: origin(Part::Species).map(|kept| kept.species).or(self.species).or(built),
            background: origin(Part::Background).map(|kept| kept.background).or(self.background),
            bonuses: origin(Part::Scores).map(|kept| kept.bonuses),
            movable: self.movable,
            unlike: None,
        };
        let scores = kept.get(Part::Scores).map(|kept| kept.scores).unwrap_or_else(|| {
            let goal = asked.as_ref().map(|(class_plan, _)| class_plan.goal(self.level));
            let is_enough = |scores: &Scores| {
                goal.as_ref().is_none_or(|goal| draft.can_reach(goal, scores, seed))
            };
            let (pool, rng) = (self.given_pool(), &mut Part::Scores.stream(seed));
            Scores::draw(self.scoring, pool, context.arrays, goal.as_ref(), &is_enough, rng)
        });
        let (mut class_plan, open) = asked.unwrap_or_else(|| {
            (draft.draw_class(&scores, self.filters, None, seed).into(), Vec::new())
        });
        for subclass in open {
            class_plan.class_levels.take(draft.draw_subclass(
                &scores,
                self.filters,
                subclass,
                false,
                seed,
            ));
        }
        let origin = draft.finish(&class_plan.goal(self.level), &scores, seed);
        let is_kept = |part| kept.get(part).is_some_and(|earlier| earlier.rules == self.rules);
        let earlier = kept.from.filter(|_| ANSWERED.into_iter().any(is_kept));
        let mut answers =
            earlier.map(|earlier| earlier.resolve(Mode::Check).answers).unwrap_or_default();
        answers
            .forget(&|key| !ANSWERED.into_iter().any(|part| key.is_about(part) && is_kept(part)));
        answers.highest_level = self.level;
        let mut choices = Choices {
            rules: self.rules,
            class_plan,
            level: self.level,
            scores,
            origin,
            filters: self.filters,
            answers,
            alignment: kept
                .get(Part::Alignment)
                .map_or_else(|| Alignment::draw(seed), |kept| kept.alignment),
            age: kept
                .get(Part::Age)
                .map_or_else(|| draw_age(origin.species, seed), |kept| kept.age),
            extras: kept.get(Part::Class).map(|kept| kept.extras.clone()).unwrap_or_default(),
            inventory: Inventory { is_mundane: self.is_mundane, ..Inventory::default() },
            level_ups: kept.get(Part::Class).map(|kept| kept.level_ups.clone()).unwrap_or_default(),
        };
        choices.fill(context);
        match kept.get(Part::Gear) {
            Some(kept) => choices.inventory = kept.inventory.clone(),
            None if self.level.get() > 1 && !self.is_mundane => {
                choices.inventory.seed = Part::Gear.stream(seed).random();
                choices.restock();
            }
            None => {}
        }
        choices
    }
}
