//! Finding someone for each empty seat of a group.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;

use super::{Member, covered};
use crate::{
    base::{
        dice::{Seed, pick},
        input::Result,
    },
    games::{Character, Context, Game, Homebrew, Recipe, dnd, draw_name},
    parts::{Field, Part, Parts},
};

/// How often a seat is filled again in search of someone who fits it.
const TRIES: usize = 300;

pub(super) struct Gathering<'a> {
    seats: Vec<Option<Member>>,
    names: BTreeSet<String>,
    homebrew: &'a Homebrew,
    seed: Seed,
}

impl<'a> Gathering<'a> {
    pub fn new(seats: Vec<Option<Member>>, homebrew: &'a Homebrew, seed: Seed) -> Self {
        let names = seats.iter().flatten().map(|it| it.character.name.to_string()).collect();
        Self { seats, names, homebrew, seed }
    }

    /// Everyone, with each empty seat filled by its own of `recipes`.
    pub fn complete(mut self, recipes: &[&Recipe]) -> Result<Vec<Member>> {
        for (seat, recipe) in recipes.iter().enumerate() {
            if self.seats[seat].is_none() {
                let character = self.recruit(recipe)?;
                self.seats[seat] =
                    Some(Member { character: self.named_apart(character), locked: false });
            }
        }
        Ok(self.seats.into_iter().flatten().collect())
    }

    fn next_seed(&mut self) -> Seed {
        self.seed = self.seed.next();
        self.seed
    }

    fn context(&mut self) -> Context<'_> {
        Context { seed: self.next_seed(), homebrew: self.homebrew, held: Parts::default() }
    }

    /// Someone of a calling that nobody has yet, who fills a role that nobody does.
    fn recruit(&mut self, recipe: &Recipe) -> Result<Character> {
        let game = recipe.game();
        if game.roles().is_empty() {
            return Ok(Character::generate(recipe, None, self.context()));
        }
        let rng = &mut self.next_seed().stream(0);
        let present = self.seats.iter().flatten().map(|it| &it.character);
        let taken: Vec<_> =
            present.clone().flat_map(|it| it.choices.playable().callings()).collect();
        let scores = present.clone().next().and_then(|it| it.choices.playable().scores_to_share());
        let covered = covered(present);
        let mut gaps: Vec<_> = (0..covered.len()).filter(|&role| !covered[role]).collect();
        gaps.shuffle(rng);
        let role = gaps.first().copied();

        let mut classes = if game == Game::Dnd { dnd::classes_for(role) } else { Vec::new() };
        classes.retain(|class| !taken.contains(class));
        if game == Game::Dnd && classes.is_empty() {
            classes
                .extend(dnd::classes_for(None).into_iter().filter(|class| !taken.contains(class)));
        }
        let is_new =
            |it: &Character| it.choices.playable().callings().iter().all(|it| !taken.contains(it));
        let mut tried = 0;
        loop {
            let class = pick(&Vec::from_iter(&classes), rng).map(|class| ("class", class.as_str()));
            let asked: Vec<_> =
                class.into_iter().chain(scores.as_deref().map(|it| ("scores", it))).collect();
            let character = Character::generate(&recipe.with_all(&asked)?, None, self.context());
            let fills_the_gap = role.is_none_or(|role| character.choices.playable().covers()[role]);
            tried += 1;
            if is_new(&character) && (fills_the_gap || tried >= TRIES) {
                return Ok(character);
            } else if tried >= TRIES {
                return Ok(self.retrained(character, &taken));
            }
        }
    }

    /// For options so narrow that Roll knows too few occupations: the best that is not `taken`.
    fn retrained(&mut self, character: Character, taken: &[String]) -> Character {
        let (_, ideas) = character.ideas(Field::Suggestion(Part::Occupation));
        let idea = ideas.into_iter().find(|it| !taken.contains(&it.option.id));
        idea.and_then(|it| character.edited(it.field, &it.option.id, self.context()).ok())
            .unwrap_or(character)
    }

    fn named_apart(&mut self, mut character: Character) -> Character {
        while !self.names.insert(character.name.to_string()) {
            character.name = draw_name(character.choices.playable(), self.next_seed());
        }
        character
    }
}
