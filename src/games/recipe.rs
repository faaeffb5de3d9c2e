//! What to make: a game and its parameters, read the same way from an address or a command line.

use std::borrow::Cow;

use super::{Character, Chip, Choices, Context, Game, Homebrew, Setting, coc, dnd, npc};
use crate::{
    base::{
        dice::Seed,
        input::{Error, Name, Result},
    },
    parts::{Kept, Part, Parts},
};

/// These make one particular character, so they do not rule later rolls.
const ONE_OFF_KEYS: [&str; 2] = ["seed", "name"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recipe {
    /// The parameters as given, every one of them valid.
    given: Vec<(&'static str, String)>,
    seed: Option<Seed>,
    name: Option<Name>,
    wishes: Wishes,
}

#[derive(Clone, Debug, PartialEq)]
enum Wishes {
    Dnd(dnd::Recipe),
    Coc(coc::Recipe),
    Npc(npc::Recipe),
}

/// The parameters of a recipe by key, for a game to read.
pub(crate) struct Parameters<'a>(&'a [(&'static str, String)]);

impl<'a> Parameters<'a> {
    pub fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(parse).transpose()
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|(given, _)| *given == key).map(|(_, value)| value.as_str())
    }
}

impl Recipe {
    /// Leaves everything to the generator.
    pub fn plain(game: Game) -> Self {
        let wishes = match game {
            Game::Dnd => Wishes::Dnd(dnd::Recipe::default()),
            Game::Coc => Wishes::Coc(coc::Recipe::default()),
            Game::Npc => Wishes::Npc(npc::Recipe::default()),
        };
        Self { given: Vec::new(), seed: None, name: None, wishes }
    }

    /// The keys of every parameter that `game` takes.
    pub fn keys(game: Game) -> Vec<&'static str> {
        let own_keys = match game {
            Game::Dnd => dnd::KEYS,
            Game::Coc => coc::KEYS,
            Game::Npc => npc::KEYS,
        };
        [&ONE_OFF_KEYS, own_keys].concat()
    }

    pub fn parse(game: Game, parameters: &[(&str, &str)]) -> Result<Self> {
        let keys = Self::keys(game);
        let mut given = Vec::new();
        for &(key, value) in parameters {
            let known = keys.iter().find(|known| known.eq_ignore_ascii_case(key));
            let &key = known.ok_or_else(|| Error::unknown("parameter", key, &keys))?;
            if Parameters(&given).get(key).is_some() {
                return Err(Error::new(format!("The parameter “{key}” can be given only once.")));
            }
            given.push((key, value.to_owned()));
        }

        let parameters = Parameters(&given);
        Ok(Self {
            seed: parameters.get("seed").map(Seed::from_text),
            name: parameters.read("name", |name| Name::parse("The name", name))?,
            wishes: match game {
                Game::Dnd => Wishes::Dnd(dnd::Recipe::read(&parameters)?),
                Game::Coc => Wishes::Coc(coc::Recipe::read(&parameters)?),
                Game::Npc => Wishes::Npc(npc::Recipe::read(&parameters)?),
            },
            given,
        })
    }

    pub fn parameters(&self) -> Vec<(&'static str, &str)> {
        self.given.iter().map(|(key, value)| (*key, value.as_str())).collect()
    }

    pub fn given(&self, key: &str) -> Option<&str> {
        Parameters(&self.given).get(key)
    }

    /// The same recipe with one parameter set, or with `None` dropped.
    pub fn with(&self, key: &str, value: Option<&str>) -> Result<Self> {
        // The last class takes whatever levels a new level leaves it.
        let last_levels = self.given("class").and_then(|classes| classes.rsplit_once(':'));
        if let (Some((open, levels)), "level", Some(level)) = (last_levels, key, value)
            && !levels.contains(',')
        {
            return self.with_all(&[("class", open), (key, level)]);
        }
        // Given scores stand in place of a method, so choosing another way ends them.
        let ended: &[_] =
            if ["method", "dice"].contains(&key) { &["scores", "dice", key] } else { &[key] };
        self.without(ended, value.map(|value| (key, value)).as_slice())
    }

    /// The part of the recipe that rules later rolls.
    pub fn settings(&self) -> Self {
        let mut settings = Self { seed: None, name: None, ..self.clone() };
        settings.given.retain(|(key, _)| !ONE_OFF_KEYS.contains(key));
        settings
    }

    /// The same recipe with its defaults given too, so that they outrank a reader's own options.
    pub fn spelled_out(&self) -> Self {
        let mut recipe = self.clone();
        for (key, value) in self.options().iter().flat_map(Setting::values) {
            if self.given(key).is_none() {
                recipe.given.push((key, value));
            }
        }
        recipe
    }

    pub fn game(&self) -> Game {
        match self.wishes {
            Wishes::Dnd(_) => Game::Dnd,
            Wishes::Coc(_) => Game::Coc,
            Wishes::Npc(_) => Game::Npc,
        }
    }

    pub(super) fn name(&self) -> Option<&Name> {
        self.name.as_ref()
    }

    /// What the recipe rolls with. Under a seed, `entropy` and the user's own lists play no part,
    /// so everyone gets the same.
    pub fn dice(&self, entropy: Seed, own: &Homebrew) -> (Seed, Homebrew) {
        match self.seed {
            Some(seed) => (seed, self.lists(&Homebrew::default()).into_owned()),
            None => (entropy, self.lists(own).into_owned()),
        }
    }

    /// A fresh character.
    pub fn character(&self, entropy: Seed, homebrew: &Homebrew) -> Character {
        let (seed, homebrew) = self.dice(entropy, homebrew);
        self.character_from(seed, &homebrew)
    }

    /// Fresh characters without end, the first of them as [`Self::character`] gives it.
    pub fn characters(self, entropy: Seed) -> impl Iterator<Item = Character> {
        let (first, homebrew) = self.dice(entropy, &Homebrew::default());
        first.sequence().map(move |seed| self.character_from(seed, &homebrew))
    }

    fn character_from(&self, seed: Seed, homebrew: &Homebrew) -> Character {
        Character::generate(self, None, Context { seed, homebrew, held: Parts::default() })
    }

    /// The lists to draw from: the user's `own`, but for any that the recipe brings.
    pub fn lists<'a>(&self, own: &'a Homebrew) -> Cow<'a, Homebrew> {
        match &self.wishes {
            Wishes::Dnd(dnd::Recipe { arrays: Some(arrays), .. }) => {
                Cow::Owned(Homebrew { arrays: arrays.clone(), ..own.clone() })
            }
            _ => Cow::Borrowed(own),
        }
    }

    pub fn with_all(&self, parameters: &[(&str, &str)]) -> Result<Self> {
        self.without(&[], parameters)
    }

    /// The same recipe without some parameters, and with others.
    pub fn without(&self, keys: &[&str], instead: &[(&str, &str)]) -> Result<Self> {
        let mut parameters: Vec<(&str, &str)> = self.parameters();
        parameters
            .retain(|(key, _)| !keys.contains(key) && instead.iter().all(|(new, _)| new != key));
        parameters.extend(instead);
        Self::parse(self.game(), &parameters)
    }

    pub(super) fn choose(&self, earlier: Option<&Choices>, context: Context) -> Choices {
        macro_rules! choose {
            ($Game:ident, $recipe:expr) => {{
                let from = if let Some(Choices::$Game(from)) = earlier { Some(from) } else { None };
                Choices::$Game($recipe.generate(&Kept { from, parts: context.held }, context))
            }};
        }
        match &self.wishes {
            Wishes::Dnd(recipe) => choose!(Dnd, recipe),
            Wishes::Coc(recipe) => choose!(Coc, recipe),
            Wishes::Npc(recipe) => choose!(Npc, recipe),
        }
    }

    /// The parts that the recipe asks for by name.
    pub fn asked_for(&self) -> impl Iterator<Item = Part> {
        self.given.iter().filter_map(|(key, _)| match *key {
            "class" | "build" => Some(Part::Class),
            "subclass" => Some(Part::Subclass),
            "species" | "race" => Some(Part::Species),
            "background" => Some(Part::Background),
            "priorities" => Some(Part::Priorities),
            "homeland" => Some(Part::Culture),
            "age" => Some(Part::Age),
            "occupation" => Some(Part::Occupation),
            _ => None,
        })
    }

    /// The settings that the options drawer offers.
    pub fn options(&self) -> Vec<Setting> {
        match &self.wishes {
            Wishes::Dnd(recipe) => recipe.options(),
            Wishes::Coc(recipe) => recipe.options(),
            Wishes::Npc(recipe) => recipe.options(),
        }
    }

    pub fn chips(&self) -> Vec<Chip> {
        let chips = match &self.wishes {
            Wishes::Dnd(recipe) => recipe.chips(),
            Wishes::Coc(recipe) => recipe.chips(),
            Wishes::Npc(recipe) => recipe.chips(),
        };
        // One parameter can set two things, as `class=wizard:5` does, and is dropped as one.
        let is_given = |chip: &Chip| chip.key.is_none_or(|key| self.given(key).is_some());
        chips.into_iter().flatten().filter(is_given).collect()
    }
}
