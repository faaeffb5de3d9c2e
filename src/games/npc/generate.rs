//! Making the choices, all at once or one again.

use super::{Choices, Class, Origin, Priorities, Race, Recipe};
use crate::{
    base::{
        catalogue::Listed,
        dice::{FourD6, Seed, pick},
    },
    games::Context,
    parts::{Kept, Part},
};

fn roll_scores(priorities: &Priorities, seed: Seed) -> [FourD6; 9] {
    let rng = &mut Part::Scores.stream(seed);
    priorities.assign(std::array::from_fn(|_| FourD6::roll(rng)), rng)
}

fn draw_class(seed: Seed) -> Option<Class> {
    pick(Class::ALL, &mut Part::Class.stream(seed))
}

fn draw_race(seed: Seed) -> Option<Race> {
    pick(Race::ALL, &mut Part::Species.stream(seed))
}

/// One of the user's own, or none, all equally likely.
fn draw_origin(part: Part, defined: &[Origin], seed: Seed) -> Option<Origin> {
    let options: Vec<_> = defined.iter().map(Some).chain([None]).collect();
    pick(&options, &mut part.stream(seed))?.cloned()
}

impl Recipe {
    pub(in crate::games) fn generate(&self, kept: &Kept<Choices>, context: Context) -> Choices {
        let Context { seed, homebrew, .. } = context;
        let class = kept.get(Part::Class).map(|kept| kept.class).or(self.class);
        let class = class.unwrap_or_else(|| draw_class(seed));
        let race = kept.get(Part::Species).map(|kept| kept.race).or(self.race);
        let priorities = kept.get(Part::Priorities).map(|kept| &kept.priorities);
        let priorities = priorities.or(self.priorities.as_ref()).cloned();
        let priorities = priorities.unwrap_or_else(|| Priorities::of(class));
        let (rolls, bonus, by_hand) = match kept.get(Part::Scores) {
            Some(kept) => (kept.rolls, kept.bonus, kept.by_hand),
            None => (roll_scores(&priorities, seed), self.bonus, Default::default()),
        };
        let origin = |part, defined, of: fn(&Choices) -> &Option<Origin>| {
            kept.get(part).map_or_else(|| draw_origin(part, defined, seed), |kept| of(kept).clone())
        };
        Choices {
            class,
            race: race.unwrap_or_else(|| draw_race(seed)),
            priorities,
            rolls,
            bonus,
            by_hand,
            background: origin(Part::Background, &homebrew.backgrounds, |kept| &kept.background),
            culture: origin(Part::Culture, &homebrew.cultures, |kept| &kept.culture),
        }
    }
}

impl Choices {
    pub(super) fn draw_again(&mut self, part: Part, context: Context) {
        let Context { seed, homebrew, .. } = context;
        match part {
            Part::Scores => {
                self.rolls = roll_scores(&self.priorities, seed);
                self.by_hand = Default::default();
            }
            Part::Class if context.held.has(Part::Priorities) => self.class = draw_class(seed),
            Part::Class => self.take_class(draw_class(seed), context),
            Part::Species => self.race = draw_race(seed),
            Part::Priorities => {
                self.take_priorities(Priorities::any_three(&mut part.stream(seed)), seed)
            }
            Part::Background => self.background = draw_origin(part, &homebrew.backgrounds, seed),
            Part::Culture => self.culture = draw_origin(part, &homebrew.cultures, seed),
            _ => {}
        }
    }

    /// The class's priorities come with it, and the rolls follow unless they are held.
    pub(super) fn take_class(&mut self, class: Option<Class>, context: Context) {
        self.class = class;
        if context.held.has(Part::Scores) {
            self.priorities = Priorities::of(class);
        } else {
            self.take_priorities(Priorities::of(class), context.seed);
        }
    }

    pub(super) fn take_priorities(&mut self, priorities: Priorities, seed: Seed) {
        self.rolls = priorities.assign(self.rolls, &mut Part::Scores.stream(seed));
        self.priorities = priorities;
    }
}
