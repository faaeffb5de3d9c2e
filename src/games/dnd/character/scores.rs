//! The six base scores: where they come from and which ability each sits on.

use minicbor::{Decode, Encode};
use rand::{RngExt, seq::SliceRandom};

use crate::{
    base::{
        catalogue::catalogue,
        dice::{FourD6, Seating, Stream, pick, pick_weighted},
    },
    games::dnd::{
        advice::{Aim, styles::Style},
        rules::{
            Array, Arrays, Score,
            ability::Ability::{self, *},
            odds::House,
            point_buy,
        },
    },
};

pub(crate) const STANDARD_ARRAY: [i32; 6] = [15, 14, 13, 12, 10, 8];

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

/// How scores are drawn and placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Way {
    #[n(0)]
    pub method: Method,
    #[n(1)]
    pub arrange: Arrange,
    #[n(2)]
    pub house: House,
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
    /// Point buy takes one of `spends`.
    fn draw(way: Way, arrays: &Arrays, spends: &[[i32; 6]], rng: &mut Stream) -> Self {
        let standard = STANDARD_ARRAY.map(Score::clamped);
        match way.method {
            Method::Dice => Self::Rolled(way.house.roll(rng)),
            Method::Standard => Self::Taken(standard),
            Method::Array => Self::Taken(pick(arrays.all(), rng).unwrap_or(standard)),
            Method::PointBuy => {
                let mut spend = pick(spends, rng).unwrap_or(STANDARD_ARRAY);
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
    #[n(0)]
    pub way: Way,
    #[n(1)]
    pub pool: Pool,
    #[n(2)]
    pub seating: Seating<6>,
    /// Decides which of several options that suit about equally is suggested first.
    #[n(3)]
    pub tiebreak: u16,
}

impl Scores {
    /// Takes `pool`, or draws pools until one `is_enough`, and seats it for `aim`.
    pub fn new(
        way: Way,
        pool: Option<Pool>,
        arrays: &Arrays,
        aim: Option<&Aim>,
        is_enough: &dyn Fn(&Self) -> bool,
        rng: &mut Stream,
    ) -> Self {
        const TRIES: usize = 2000;
        let mut tried = 0;
        loop {
            let is_stuck = tried > 30 && tried % 2 == 0;
            let spends: &[_] =
                if is_stuck { &point_buy::WIDE_SPENDS } else { &point_buy::GOOD_SPENDS };
            let drawn = pool.unwrap_or_else(|| Pool::draw(way, arrays, spends, rng));
            let mut scores =
                Self { way, pool: drawn, seating: Seating::as_rolled(), tiebreak: rng.random() };
            scores.seat(aim, rng);
            tried += 1;
            let is_fixed = pool.is_some() || way.method == Method::Standard;
            if is_fixed || tried == TRIES || is_enough(&scores) {
                return scores;
            }
        }
    }

    /// Seats the pool for `aim`, or for some playable character if there is none.
    pub fn seat(&mut self, aim: Option<&Aim>, rng: &mut Stream) {
        if self.way.arrange == Arrange::InOrder {
            return;
        }
        // A style that is its class's second choice is taken less often.
        let weigh = |style: &Style| (*style, if style.standing < -50 { 1 } else { 2 });
        let styled = |aim: &Aim| {
            let styles: Vec<_> = aim.styles.iter().map(weigh).collect();
            Some(aim.priorities(&pick_weighted(&styles, rng)?))
        };
        let priorities = aim.and_then(styled).unwrap_or_else(|| open_priorities(rng).to_vec());
        let seats: Vec<_> = priorities.into_iter().map(|ability| ability as usize).collect();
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
        self.way.method == method && !matches!(self.pool, Pool::Typed(_))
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
