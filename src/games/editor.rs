//! A character with its locks, and what Roll, a reroll and an edit do to them.

use super::{Character, Draw, Homebrew, Recipe};
use crate::{
    base::{dice::Seed, input::Result},
    sheet::{Edit, PartId, Parts},
};

/// A reroll tries this often to find something that differs.
const TRIES: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Editor {
    character: Character,
    locks: Parts,
    /// Whether every choice counts as the user's own, as those of a saved character do. Edits
    /// then treat all parts as locked, though Roll does not.
    is_settled: bool,
    /// The last edit, and the character before the run of edits that replaced each other.
    run: Option<(Edit, Character)>,
}

/// What a change is made with.
#[derive(Clone, Copy)]
pub(crate) struct Supplies<'a> {
    pub recipe: &'a Recipe,
    pub homebrew: &'a Homebrew,
    pub seed: Seed,
}

impl<'a> Supplies<'a> {
    pub fn holding(self, held: &'a Parts) -> Draw<'a> {
        Draw { recipe: self.recipe, seed: self.seed, homebrew: self.homebrew, held }
    }
}

impl Editor {
    pub fn new(character: Character, locks: Parts) -> Self {
        Self { character, locks, is_settled: false, run: None }
    }

    pub fn settled(self, is_settled: bool) -> Self {
        Self { is_settled, run: None, ..self }
    }

    pub fn character(&self) -> &Character {
        &self.character
    }

    pub fn locks(&self) -> &Parts {
        &self.locks
    }

    /// The locks, and whatever they depend on.
    pub fn held(&self) -> Parts {
        self.character.held_by(&self.locks)
    }

    /// The parts that count as the user's own choice.
    pub fn chosen(&self) -> Parts {
        if self.is_settled { self.character.game().parts() } else { self.locks.clone() }
    }

    /// This ends a run of edits, since the locks are meant for the character as it is now.
    pub fn with_locks(&self, locks: Parts) -> Self {
        Self { locks, run: None, ..self.clone() }
    }

    pub fn with_lock(&self, part: PartId, is_locked: bool) -> Self {
        let mut locks = self.locks.clone();
        _ = if is_locked { locks.insert(part) } else { locks.remove(&part) };
        self.with_locks(locks)
    }

    pub fn with_character(&self, character: Character) -> Self {
        Self { character, run: None, ..self.clone() }
    }

    /// Another character, with what is locked kept.
    pub fn roll(&self, supplies: Supplies) -> Self {
        let character = Character::generate(Some(&self.character), supplies.holding(&self.held()));
        Self::new(character, self.locks.clone())
    }

    /// The same character with another `part`, or `None` if no other is to be had.
    pub fn reroll(&self, part: PartId, supplies: Supplies) -> Option<Self> {
        let answer = |character: &Character| {
            let parts = character.sheet(supplies.homebrew).parts();
            parts.into_iter().find(|contents| contents.part == part)
        };
        let (before, held) = (answer(&self.character), self.held_around(Some(part), supplies));
        let attempt =
            |seed| self.character.rerolled(part, Supplies { seed, ..supplies }.holding(&held));
        let mut attempts = supplies.seed.sequence().take(TRIES).map(attempt);
        attempts.find(|next| answer(next) != before).map(|next| self.with_character(next))
    }

    /// The character after `edit`. What the user chooses outright becomes locked.
    pub fn edit(&self, edit: &Edit, supplies: Supplies) -> Result<Self> {
        let intent = self.character.game().intent(edit, None);
        let chosen = intent.part.filter(|_| intent.locks);
        let start = self.start_of_run(edit).unwrap_or(&self.character);
        let character =
            start.edited(edit, supplies.holding(&self.held_around(chosen, supplies)))?;
        let locks = self.locks.iter().copied().chain(chosen).collect();
        Ok(Self { character, locks, run: Some((edit.clone(), start.clone())), ..*self })
    }

    /// Whether `edit` gives another value to what the last edit set.
    pub fn continues_with(&self, edit: &Edit) -> bool {
        self.start_of_run(edit).is_some()
    }

    fn start_of_run(&self, edit: &Edit) -> Option<&Character> {
        let (last, start) = self.run.as_ref()?;
        self.character.game().intent(edit, Some(last)).replaces_earlier.then_some(start)
    }

    /// What stays put while `part` changes. What the recipe asks for counts as locked.
    fn held_around(&self, part: Option<PartId>, supplies: Supplies) -> Parts {
        let others = self.chosen().into_iter().filter(|&locked| Some(locked) != part).collect();
        &self.character.held_by(&others) | &supplies.recipe.asked_for()
    }
}

#[cfg(test)]
mod tests;
