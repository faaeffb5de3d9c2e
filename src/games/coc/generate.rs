//! Making the choices, all at once or one again.

use rand::RngExt;

use super::{
    Age, Ageing, Characteristic, Choices, Occupation, Recipe, Rolled, age, characteristic::THREE_D6,
};
use crate::{
    dice::{Seed, pick_weighted},
    games::Context,
    parts::{Kept, Part},
};

/// How the generator favours the occupations that suit best, from first to last.
const FAVOUR: [u32; 5] = [5, 4, 3, 2, 1];

fn roll_characteristics(seed: Seed) -> ([Rolled; 8], Ageing) {
    let rng = &mut Part::Scores.stream(seed);
    (Characteristic::each(|characteristic| characteristic.dice().roll(rng)), Ageing::roll(rng))
}

fn roll_luck(seed: Seed) -> [Rolled; 2] {
    let rng = &mut Part::Luck.stream(seed);
    [THREE_D6.roll(rng), THREE_D6.roll(rng)]
}

/// `age` if it suits `occupation`, and otherwise one within twenty years of the nearest that does.
fn age_for(occupation: Occupation, age: Age, rolled: [i32; 8], seed: Seed) -> Age {
    let (youngest, oldest) = occupation.row().ages.clone().into_inner();
    let years = Part::Age.stream(seed).random_range(0..20);
    let suitable = match age.get() {
        age if age < youngest => oldest.min(youngest + years),
        age if age > oldest => youngest.max(oldest - years),
        age => age,
    };
    age::bearable(Age::clamped(suitable), rolled)
}

impl Recipe {
    pub(in crate::games) fn generate(&self, kept: &Kept<Choices>, context: Context) -> Choices {
        let seed = context.seed;
        let (rolled, ageing) = match kept.get(Part::Scores) {
            Some(kept) => (kept.rolled, kept.ageing.clone()),
            None => {
                let (rolled, ageing) = roll_characteristics(seed);
                (self.scores.unwrap_or(rolled), ageing)
            }
        };
        let asked = kept.get(Part::Occupation).map(|kept| kept.occupation);
        let asked = asked.filter(|kept| kept.exists_in(self.era)).or(self.occupation);
        let age = kept.get(Part::Age).map(|kept| kept.age).or(self.age).unwrap_or_else(|| {
            let rolled = rolled.map(Rolled::get);
            let age = age::automatic(rolled);
            asked.map_or(age, |occupation| age_for(occupation, age, rolled, seed))
        });
        let mut choices = Choices {
            era: self.era,
            rolled,
            age,
            ageing,
            luck: kept.get(Part::Luck).map_or_else(|| roll_luck(seed), |kept| kept.luck),
            occupation: asked.unwrap_or(Occupation::Drifter),
        };
        // Another age may count the other roll, and locked Luck must not change.
        if let Some(kept) = kept.get(Part::Luck).filter(|kept| kept.luck() != choices.luck()) {
            choices.luck = [kept.luck(); 2];
        }
        if asked.is_none() {
            choices.draw_occupation(seed);
        }
        choices
    }
}

impl Choices {
    pub(super) fn draw_again(&mut self, part: Part, context: Context) {
        let seed = context.seed;
        match part {
            Part::Scores => {
                (self.rolled, self.ageing) = roll_characteristics(seed);
                if !context.held.has(Part::Age) {
                    self.age = age::bearable(self.age, self.rolls());
                }
            }
            Part::Luck => self.luck = roll_luck(seed),
            Part::Occupation => self.draw_occupation(seed),
            // The automatic age has no dice in it, so this is any age that suits.
            Part::Age => {
                let age = part.stream(seed).random_range(self.occupation.row().ages.clone());
                self.age = age::bearable(Age::clamped(age), self.rolls());
            }
            _ => {}
        }
    }

    /// One of the few that suit best.
    pub(super) fn draw_occupation(&mut self, seed: Seed) {
        let ranked = Occupation::ranked(self.era, self.age, self.characteristics());
        let weigh = |(occupation, favour): (Occupation, u32)| {
            (occupation, favour * occupation.row().appeal)
        };
        let best: Vec<_> = ranked.into_iter().zip(FAVOUR).map(weigh).collect();
        let drawn = pick_weighted(&best, &mut Part::Occupation.stream(seed));
        self.occupation = drawn.unwrap_or(self.occupation);
    }
}
