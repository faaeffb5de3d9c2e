//! Drawing an investigator's choices: all of them, or one part again.

use rand::RngExt;

use super::{
    Age, Ageing, Budget, Characteristic, Choices, Homeland, Method, Occupation, Part, Rolled,
    Skill, Training,
    age::{self, AgeBand},
    characteristic::THREE_D6,
    occupations::UNSUITED_PENALTY,
    skills::{HOBBIES, QUIET_HOBBIES},
};
use crate::{
    base::dice::{Seed, pick, pick_weighted},
    games::{Context, Kept},
    sheet::GamePart,
};

/// How many sets of characteristics are drawn in search of one that suits.
const TRIES: usize = 20;

fn draw_characteristics(
    method: Method,
    occupation: Option<Occupation>,
    seed: Seed,
) -> ([Rolled; 8], Ageing) {
    let rng = &mut Part::Scores.stream(seed);
    (
        method.draw(occupation.map_or(&[], |occupation| &occupation.row().strengths), rng),
        Ageing::roll(rng),
    )
}

fn roll_luck(seed: Seed) -> [Rolled; 2] {
    let rng = &mut Part::Luck.stream(seed);
    [THREE_D6.roll(rng), THREE_D6.roll(rng)]
}

/// `age` if it suits `occupation`, and otherwise one within twenty years of the nearest that does.
fn age_for(occupation: Occupation, age: Age, rolled: [i32; 8], seed: Seed) -> Age {
    let (youngest, oldest) = occupation.ages().into_inner();
    let years = Part::Age.stream(seed).random_range(0..20);
    let suitable = match age.get() {
        age if age < youngest => oldest.min(youngest + years),
        age if age > oldest => youngest.max(oldest - years),
        age => age,
    };
    age::playable_age(Age::clamped(suitable), rolled)
}

pub(super) fn generate(kept: &Kept<Choices>, context: Context<Choices>) -> Choices {
    let Context { seed, options, .. } = context;
    let age = kept.get(Part::Age).map(|kept| kept.age).or(options.age);
    let is_possible = |occupation: &Occupation| {
        occupation.exists_in(options.era) && age.is_none_or(|age| occupation.allows(age))
    };
    let asked = kept.get(Part::Occupation).map(|kept| kept.occupation);
    let asked = asked.filter(is_possible).or(options.occupation.filter(is_possible));
    let (rolled, ageing, method) = match kept.get(Part::Scores) {
        Some(kept) => (kept.rolled, kept.ageing.clone(), kept.method),
        None => {
            let draw = |seed| draw_characteristics(options.method.unwrap_or_default(), asked, seed);
            // An age that is locked or asked for gets characteristics that can pay for it.
            let suits = |(rolled, _): &([Rolled; 8], Ageing)| {
                age.is_none_or(|age| {
                    !Ageing::is_too_much(AgeBand::of(age), rolled.map(Rolled::get))
                })
            };
            let (rolled, ageing) =
                seed.sequence().take(TRIES).map(draw).find(suits).unwrap_or_else(|| draw(seed));
            (options.scores.unwrap_or(rolled), ageing, options.method_in_force())
        }
    };
    let age = age.unwrap_or_else(|| {
        let rolled = rolled.map(Rolled::get);
        let age = age::automatic(rolled);
        asked.map_or(age, |occupation| age_for(occupation, age, rolled, seed))
    });
    let homeland = kept.get(Part::Homeland).map(|kept| kept.homeland);
    let homeland = homeland
        .filter(|homeland| Homeland::of_era(options.era).contains(homeland))
        .or(options.homeland);
    let mut choices = Choices {
        era: options.era,
        rolled,
        age,
        ageing,
        luck: kept.get(Part::Luck).map_or_else(|| roll_luck(seed), |kept| kept.luck),
        occupation: asked.unwrap_or(Occupation::FALLBACK),
        homeland: homeland
            .unwrap_or_else(|| Homeland::draw(options.era, &mut Part::Homeland.stream(seed))),
        training: Training::unspent(),
        hobby: Skill::History,
        cap: options.cap(),
        books: options.books,
        method,
    };
    if let Some(kept) = kept.get(Part::Luck) {
        choices.keep_luck(kept);
    }
    if asked.is_none() {
        choices.draw_occupation(seed);
    }
    choices.hobby =
        kept.get(Part::Hobby).map_or_else(|| choices.draw_hobby(seed), |kept| kept.hobby);
    match kept.get(Part::Skills) {
        Some(kept) => choices.keep_skills(kept, seed),
        None => choices.complete_skills(seed),
    }
    choices
}

impl Choices {
    pub(super) fn draw_again(&mut self, part: Part, context: Context<Self>) {
        let (seed, before) = (context.seed, self.clone());
        match part {
            Part::Scores => match context.options.scores {
                // Scores that the options give are never drawn again.
                Some(given) => (self.rolled, self.method) = (given, context.options.method),
                None => self.redraw_characteristics(self.method.unwrap_or_default(), context),
            },
            Part::Luck => self.luck = roll_luck(seed),
            Part::Occupation => self.draw_occupation(seed),
            // The automatic age has no dice in it, so this is any age that suits.
            Part::Age => {
                let age = part.stream(seed).random_range(self.occupation.ages());
                self.age = age::playable_age(Age::clamped(age), self.rolls());
            }
            Part::Homeland => self.homeland = Homeland::draw(self.era, &mut part.stream(seed)),
            Part::Hobby => self.take_hobby(self.draw_hobby(seed), context),
            Part::Skills => {
                self.training = self.training.retrained();
                self.complete_skills(seed);
            }
        }
        self.repair(&before, context);
    }

    pub(super) fn redraw_characteristics(&mut self, method: Method, context: Context<Self>) {
        (self.rolled, self.ageing) =
            draw_characteristics(method, Some(self.occupation), context.seed);
        self.method = Some(method);
        if !context.held.contains(Part::Age) {
            self.age = age::playable_age(self.age, self.rolls());
        }
    }

    /// The occupations on offer, best first, each with a score for how well it fits.
    pub(super) fn ranked_occupations(&self) -> Vec<(Occupation, i32)> {
        let mut open = Occupation::offered(self.era, self.books);
        open.retain(|occupation| occupation.allows(self.age));
        Occupation::ranked(&open, self.age, self.characteristics())
    }

    /// Draws from the best quarter of the occupations. A better fit is likelier.
    pub(super) fn draw_occupation(&mut self, seed: Seed) {
        let ranked = self.ranked_occupations();
        let best = ranked.first().map_or(0, |&(_, fit)| fit);
        let suited = ranked.iter().take_while(|(_, fit)| *fit > best - UNSUITED_PENALTY / 2);
        let favour = (1..=ranked.len() as u32 / 4).rev().map(|favour| favour + 2);
        let weigh = |(&(occupation, _), favour): (&(Occupation, i32), u32)| {
            (occupation, favour * u32::from(occupation.row().weight + 1))
        };
        let weighted: Vec<_> = suited.zip(favour).map(weigh).collect();
        let drawn = pick_weighted(&weighted, &mut Part::Occupation.stream(seed));
        self.occupation = drawn.unwrap_or(self.occupation);
    }

    fn draw_hobby(&self, seed: Seed) -> Skill {
        let values = self.characteristics();
        let is_fit = self.age.get() < 60
            && values[Characteristic::Str].min(values[Characteristic::Dex]) >= 45;
        let mut open = if is_fit { &HOBBIES } else { QUIET_HOBBIES }.to_vec();
        let row = self.occupation.row();
        open.retain(|hobby| {
            !row.skills.iter().chain(row.preferred).any(|&own| hobby.counts_as(own))
        });
        pick(&open, &mut Part::Hobby.stream(seed)).unwrap_or(self.hobby)
    }

    /// The old hobby's points go to the new one, unless the skills are held.
    pub(super) fn take_hobby(&mut self, hobby: Skill, context: Context<Self>) {
        if hobby != self.hobby && !context.held.contains(Part::Skills) {
            self.training.transfer(Budget::Interest, self.hobby, hobby);
        }
        self.hobby = hobby;
    }
}
