//! The six base scores: where they come from and which ability each sits on.

use minicbor::{Decode, Encode};

use crate::{
    base::{
        catalogue::catalogue,
        dice::{FourD6, Seating},
    },
    games::dnd::rules::{Ability, Array, Score, house_rules::HouseRules, point_buy},
};

pub(crate) const STANDARD_ARRAY: [i32; 6] = [15, 14, 13, 12, 10, 8];

catalogue! {
    /// The row describes the strength and the weakness of a method.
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

impl Method {
    /// In any order. A list of arrays is the user's own, and may hold any.
    pub fn can_give(self, mut scores: [i32; 6]) -> bool {
        scores.sort_unstable_by(|one, other| other.cmp(one));
        match self {
            Self::PointBuy => point_buy::points_left(scores).is_some(),
            Self::Standard => scores == STANDARD_ARRAY,
            Self::Dice => scores[0] <= 18,
            Self::Array => true,
        }
    }
}

/// How scores are drawn and placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct ScoreOptions {
    #[n(0)]
    pub method: Method,
    #[n(1)]
    pub arrange: Arrange,
    #[n(2)]
    pub house_rules: HouseRules,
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
    pub fn values(self) -> [i32; 6] {
        match self {
            Self::Rolled(dice) => dice.map(FourD6::total),
            Self::Taken(scores) | Self::Typed(scores) => scores.map(Score::get),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Scores {
    #[n(0)]
    pub options: ScoreOptions,
    #[n(1)]
    pub pool: Pool,
    #[n(2)]
    pub seating: Seating<6>,
    /// A random number that orders the suggestions which suit about equally well.
    #[n(3)]
    pub tiebreak: u16,
}

impl Scores {
    pub fn base(&self) -> [i32; 6] {
        self.seating.apply(self.pool.values())
    }

    pub fn dice(&self, ability: Ability) -> Option<FourD6> {
        let Pool::Rolled(dice) = self.pool else { return None };
        Some(self.seating.apply(dice)[ability])
    }

    pub fn are_bought(&self) -> bool {
        self.came_from(Method::PointBuy)
    }

    /// `None` unless the scores are bought, and within the budget.
    pub fn points_left(&self) -> Option<i32> {
        point_buy::points_left(self.base()).filter(|_| self.are_bought())
    }

    pub fn came_from(&self, method: Method) -> bool {
        self.options.method == method && !matches!(self.pool, Pool::Typed(_))
    }

    /// Changes one score. Bought scores stay bought, and any others count as typed afterwards.
    pub fn set(&mut self, ability: Ability, score: Score) {
        if score.get() == self.base()[ability] {
            return;
        }
        let mut scores = self.pool.values().map(Score::clamped);
        scores[self.seating.roll_on(ability as usize)] = score;
        self.pool = if self.are_bought() { Pool::Taken(scores) } else { Pool::Typed(scores) };
    }
}
