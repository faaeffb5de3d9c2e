//! The six base scores: where they come from and which ability each sits on.

use minicbor::{Decode, Encode};
use rand::{RngExt, seq::SliceRandom};

use super::{
    Array, Arrays, Class, Score,
    ability::Ability::{self, *},
    point_buy,
};
use crate::{
    catalogue::catalogue,
    dice::{FourD6, Seating, Stream, pick, pick_weighted},
};

pub(super) const STANDARD_ARRAY: [i32; 6] = [15, 14, 13, 12, 10, 8];

catalogue! {
    /// Each has its pro and its con.
    #[derive(Default)]
    enum Method("method") -> &'static str {
        #[default]
        PointBuy = 0, "Point buy" => "Fair, and legal at any table, but nothing starts above 15.";
        Dice = 1, "Roll 4d6" as "4d6" => "Exciting, and can reach 18, but one hero may outshine the rest.";
        Standard = 2, "Standard array" as "standard" => "Quick and equal for all, but always the same six numbers.";
        Array = 3, "Array list" as "array" => "Varied and evenly strong, but a house rule: ask your table.";
    }
}

catalogue! {
    #[derive(Default)]
    enum Arrange("arrangement") -> &'static str {
        #[default]
        Auto = 0, "Auto-arrange" as "auto" => "The best scores go where they help most.";
        InOrder = 1, "In order" => "Scores stay as rolled, from Strength to Charisma.";
    }
}

/// Six scores in the order that they were rolled or given.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub(crate) enum Pool {
    #[n(0)]
    Rolled(#[n(0)] [FourD6; 6]),
    /// Bought or taken from an array, as the method says.
    #[n(1)]
    Taken(#[n(0)] Array),
    #[n(2)]
    Typed(#[n(0)] Array),
}

impl Pool {
    pub fn draw(method: Method, arrays: &Arrays, rng: &mut Stream) -> Self {
        let standard = STANDARD_ARRAY.map(Score::clamped);
        match method {
            Method::Dice => Self::Rolled(std::array::from_fn(|_| FourD6::roll(rng))),
            Method::Standard => Self::Taken(standard),
            Method::Array => Self::Taken(pick(arrays.all(), rng).unwrap_or(standard)),
            Method::PointBuy => {
                let mut spend = pick(&point_buy::GOOD_SPENDS, rng).unwrap_or(STANDARD_ARRAY);
                spend.shuffle(rng);
                Self::Taken(spend.map(Score::clamped))
            }
        }
    }

    fn values(self) -> [i32; 6] {
        match self {
            Self::Rolled(dice) => dice.map(FourD6::total),
            Self::Taken(scores) | Self::Typed(scores) => scores.map(Score::get),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Scores {
    /// How a reroll draws the pool.
    #[n(0)]
    pub method: Method,
    #[n(1)]
    pub arrange: Arrange,
    #[n(2)]
    pub pool: Pool,
    #[n(3)]
    pub seating: Seating<6>,
    /// Decides which of several classes that suit about equally is suggested first.
    #[n(4)]
    pub tiebreak: u16,
}

impl Scores {
    pub fn new(
        method: Method,
        arrange: Arrange,
        pool: Pool,
        class: Option<Class>,
        rng: &mut Stream,
    ) -> Self {
        let (seating, tiebreak) = (Seating::as_rolled(), rng.random());
        let mut scores = Self { method, arrange, pool, seating, tiebreak };
        scores.seat(class, rng);
        scores
    }

    /// Seats the pool for `class`, or for some playable character if none is asked for.
    pub fn seat(&mut self, class: Option<Class>, rng: &mut Stream) {
        if self.arrange == Arrange::InOrder {
            return;
        }
        let priorities =
            match class.and_then(|class| pick(&Vec::from_iter(class.row().builds), rng)) {
                Some(build) => build.each_ref().map(|need| need.ability),
                None => open_priorities(rng),
            };
        let seats = priorities.map(|ability| ability as usize);
        self.seating = Seating::by_priority(self.pool.values(), &seats, rng);
    }

    pub fn base(&self) -> [i32; 6] {
        self.seating.apply(self.pool.values())
    }

    pub fn dice(&self, ability: Ability) -> Option<FourD6> {
        let Pool::Rolled(dice) = self.pool else { return None };
        Some(self.seating.apply(dice)[ability])
    }

    pub fn are_bought(&self) -> bool {
        self.came_by(Method::PointBuy)
    }

    pub fn came_by(&self, method: Method) -> bool {
        self.method == method && !matches!(self.pool, Pool::Typed(_))
    }

    /// Bought scores stay bought. Any others count as typed from here on.
    pub fn set(&mut self, ability: Ability, score: Score) {
        if score.get() == self.base()[ability] {
            return;
        }
        let mut scores = self.pool.values().map(Score::clamped);
        scores[self.seating.roll_on(ability as usize)] = score;
        self.pool = if self.are_bought() { Pool::Taken(scores) } else { Pool::Typed(scores) };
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
    priorities
}
