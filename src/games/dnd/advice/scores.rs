//! Drawing six scores, and putting each on the ability where it helps most.

use rand::{RngExt, seq::SliceRandom};

use super::{
    Goal,
    styles::{SET_ASIDE, Style},
};
use crate::{
    base::dice::{Seating, Stream, pick, pick_weighted},
    games::dnd::{
        character::scores::{Arrange, Method, Pool, STANDARD_ARRAY, ScoreOptions, Scores},
        rules::{
            Ability::{self, *},
            Arrays, Score, point_buy,
        },
    },
};

impl Pool {
    /// Draws six scores by the chosen method. Point buy takes one of `spends`.
    fn draw(options: ScoreOptions, arrays: &Arrays, spends: &[[i32; 6]], rng: &mut Stream) -> Self {
        let standard = STANDARD_ARRAY.map(Score::clamped);
        match options.method {
            Method::Dice => Self::Rolled(options.house_rules.roll(rng)),
            Method::Standard => Self::Taken(standard),
            Method::Array => Self::Taken(pick(arrays.all(), rng).unwrap_or(standard)),
            Method::PointBuy => {
                let mut spend = pick(spends, rng).unwrap_or(STANDARD_ARRAY);
                spend.shuffle(rng);
                Self::Taken(spend.map(Score::clamped))
            }
        }
    }
}

impl Scores {
    /// Takes `pool`, or draws pools until one `is_enough`, and places it for `goal`.
    pub fn draw(
        options: ScoreOptions,
        pool: Option<Pool>,
        arrays: &Arrays,
        goal: Option<&Goal>,
        is_enough: &dyn Fn(&Self) -> bool,
        rng: &mut Stream,
    ) -> Self {
        const TRIES: usize = 2000;
        // A class that leans on two abilities, as a paladin or a monk does, buys a 15 for each.
        let needs_two =
            goal.is_some_and(|goal| goal.styles.iter().all(|style| style.second.is_some()));
        let mut good = point_buy::GOOD_SPENDS.to_vec();
        good.retain(|spend| !needs_two || spend[1] == 15);
        let mut tried = 0;
        loop {
            let is_stuck = tried > 30 && tried % 2 == 0;
            let spends: &[_] = if is_stuck { &point_buy::WIDE_SPENDS } else { &good };
            let drawn = pool.unwrap_or_else(|| Pool::draw(options, arrays, spends, rng));
            let mut scores = Self {
                options,
                pool: drawn,
                seating: Seating::as_rolled(),
                tiebreak: rng.random(),
            };
            scores.seat(goal, rng);
            tried += 1;
            let is_fixed = pool.is_some() || options.method == Method::Standard;
            if is_fixed || tried == TRIES || is_enough(&scores) {
                return scores;
            }
        }
    }

    /// Places the scores for `goal`, or for some playable character if there is none.
    pub fn seat(&mut self, goal: Option<&Goal>, rng: &mut Stream) {
        if self.options.arrange == Arrange::InOrder {
            return;
        }
        // A style that is its class's second choice is taken less often.
        let weigh = |style: &Style| match style.bias {
            SET_ASIDE => (*style, 1),
            ..-100 => (*style, 50),
            _ => (*style, 100),
        };
        let styled = |goal: &Goal| {
            let styles: Vec<_> = goal.styles.iter().map(weigh).collect();
            let mut priorities = goal.priorities(&pick_weighted(&styles, rng)?);
            // A third good score is wasted on Dexterity under plate, or on an archer's Strength.
            if priorities.len() < 3 {
                priorities.extend(pick_weighted(&[(Int, 2), (Wis, 2), (Cha, 1)], rng));
            }
            Some(priorities)
        };
        let priorities = goal.and_then(styled).unwrap_or_else(|| open_priorities(rng).to_vec());
        let seats: Vec<_> = priorities.into_iter().map(|ability| ability as usize).collect();
        self.seating = Seating::by_priority(self.pool.values(), &seats, rng);
    }
}

/// Three abilities that some class wants, in random order.
fn open_priorities(rng: &mut Stream) -> [Ability; 3] {
    let mut priorities = if rng.random_ratio(1, 13) {
        [Str, Dex, Con]
    } else {
        let body = if rng.random_ratio(1, 4) { Str } else { Dex };
        let mind = pick_weighted(&[(Int, 2), (Wis, 4), (Cha, 3)], rng).unwrap_or(Wis);
        [body, Con, mind]
    };
    priorities.shuffle(rng);
    // Behind a mental score, Strength would go to a caster who has no use for it.
    let strength = priorities.iter().position(|&ability| ability == Str);
    let mind = priorities.iter().position(|ability| matches!(ability, Int | Wis | Cha));
    if let (Some(strength), Some(mind)) = (strength, mind)
        && mind < strength
    {
        priorities.swap(mind, strength);
    }
    priorities
}
