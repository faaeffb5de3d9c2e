//! Making the choices, all at once or one again.

use super::{Choices, Recipe, Scores, draft::Draft, scores::Pool};
use crate::{
    games::Context,
    parts::{Kept, Part},
};

impl Recipe {
    pub(in crate::games) fn generate(&self, kept: &Kept<Choices>, context: Context) -> Choices {
        let Context { seed, homebrew, .. } = context;
        let asked_class = kept.get(Part::Class).map(|kept| kept.class).or(self.class);
        let scores = kept.get(Part::Scores).map(|kept| kept.scores).unwrap_or_else(|| {
            let rng = &mut Part::Scores.stream(seed);
            let draw = || Pool::draw(self.method, &homebrew.arrays, rng);
            let pool = self.scores.map_or_else(draw, Pool::Typed);
            Scores::new(self.method, self.arrange, pool, asked_class, rng)
        });
        let origin = |part| kept.get(part).map(|kept| kept.origin);
        let draft = Draft {
            rules: self.rules,
            species: origin(Part::Species).map(|kept| kept.species).or(self.species),
            background: origin(Part::Background).map(|kept| kept.background).or(self.background),
            bonuses: origin(Part::Scores).map(|kept| kept.bonuses),
            unlike: None,
        };
        let class = asked_class.unwrap_or_else(|| draft.draw_class(&scores, None, seed));
        let origin = draft.finish(class, &scores, seed);
        Choices { rules: self.rules, class, level: self.level, scores, origin }
    }
}

impl Choices {
    pub(super) fn draw_again(&mut self, part: Part, context: Context) {
        let decided = Draft::of(self);
        let draft = match part {
            Part::Scores => return self.take_scores(None, context),
            Part::Class => {
                let draft = decided.with_loose_bonuses(context);
                self.class = draft.draw_class(&self.scores, Some(self.class), context.seed);
                draft
            }
            Part::Species => {
                Draft { unlike: Some(self.origin), ..decided.of_species(None, context) }
            }
            Part::Background => Draft { background: None, unlike: Some(self.origin), ..decided },
            _ => return,
        };
        self.settle(draft, context);
    }

    /// Completes the origin from `draft`, for the class and scores as they are now.
    pub(super) fn settle(&mut self, draft: Draft, context: Context) {
        self.origin = draft.finish(self.class, &self.scores, context.seed);
    }

    /// Takes `pool`, or a fresh one, and makes the most of it with the same class and origin.
    pub(super) fn take_scores(&mut self, pool: Option<Pool>, context: Context) {
        let Scores { method, arrange, .. } = self.scores;
        let rng = &mut Part::Scores.stream(context.seed);
        let pool = pool.unwrap_or_else(|| Pool::draw(method, &context.homebrew.arrays, rng));
        self.scores = Scores::new(method, arrange, pool, Some(self.class), rng);
        self.settle(Draft { bonuses: None, ..Draft::of(self) }, context);
    }
}
