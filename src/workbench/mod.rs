//! A character with its locks, and what each of the user's wishes does to them.

use crate::{
    base::{dice::Seed, input::Result},
    format::record::Bench,
    games::{Character, Context, Homebrew, Recipe},
    parts::{Field, Part, Parts},
};

pub(crate) type Seat = (u32, usize);

/// A reroll tries this often to find something that differs.
const TRIES: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Editor {
    character: Character,
    locks: Parts,
    /// The id of the save that the character came from. Edits keep it, and Roll does not.
    save: Option<String>,
    /// The group that it was opened from, by its mark, and its place there. Roll leaves the group.
    seat: Option<Seat>,
    /// The field edited last, and the character before that run of edits. Each edit in the run
    /// starts from there, so a value that is changed back takes back all that followed from it.
    run: Option<(Field, Character)>,
}

/// What a wish is carried out with.
#[derive(Clone, Copy)]
pub(crate) struct Supplies<'a> {
    pub recipe: &'a Recipe,
    pub homebrew: &'a Homebrew,
    pub seed: Seed,
}

impl Editor {
    pub fn new(character: Character, locks: Parts) -> Self {
        Self { character, locks, save: None, seat: None, run: None }
    }

    pub fn seated(self, seat: Option<Seat>) -> Self {
        Self { seat, ..self }
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub fn saved_as(self, save: Option<String>) -> Self {
        Self { save, ..self }
    }

    pub fn save(&self) -> Option<&str> {
        self.save.as_deref()
    }

    pub fn character(&self) -> &Character {
        &self.character
    }

    pub fn locks(&self) -> Parts {
        self.locks
    }

    /// The locks, and whatever they depend on.
    pub fn held(&self) -> Parts {
        self.character.held_by(self.locks)
    }

    pub fn with_locks(&self, locks: Parts) -> Self {
        Self { locks, ..self.clone() }
    }

    /// The same person, changed.
    pub fn with_character(&self, character: Character) -> Self {
        Self::new(character, self.locks).saved_as(self.save.clone()).seated(self.seat)
    }

    /// Another character, with what is locked kept.
    pub fn roll(&self, supplies: Supplies) -> Self {
        let context =
            Context { seed: supplies.seed, homebrew: supplies.homebrew, held: self.held() };
        Self::new(Character::generate(supplies.recipe, Some(&self.character), context), self.locks)
    }

    /// The same character with another `part`, or `None` if no other is to be had.
    pub fn reroll(&self, part: Part, supplies: Supplies) -> Option<Self> {
        let answer = |character: &Character| {
            // A line of story may differ before its words have loaded.
            let parts = character.sheet(supplies.homebrew).parts();
            (parts.into_iter().find(|shown| shown.part == part), character.line(part).cloned())
        };
        let (before, context) = (answer(&self.character), self.context(Some(part), supplies));
        let seeds = supplies.seed.sequence().take(TRIES);
        // Scores that the recipe gives can only be placed again.
        let given =
            ["scores", "dice"].into_iter().find_map(|key| Some((key, supplies.recipe.given(key)?)));
        let given = given.filter(|_| part == Part::Scores);
        let mut tries =
            seeds.map(|seed| Context { seed, ..context }).filter_map(|context| match given {
                Some((key, scores)) => {
                    self.character.edited(Field::Setting(key), scores, context).ok()
                }
                None => Some(self.character.rerolled(part, context)),
            });
        tries.find(|next| answer(next) != before).map(|next| self.with_character(next))
    }

    /// The character with `field` changed. What the user chooses outright becomes locked.
    pub fn edit(&self, field: Field, text: &str, supplies: Supplies) -> Result<Self> {
        let start = match &self.run {
            Some((last, start)) if *last == field && field.sets_a_value() => start,
            _ => &self.character,
        };
        let context = self.context(field.claims(), supplies);
        let character = start.edited(field, text, context)?;
        let locks = self.locks.with_all(field.claims());
        Ok(Self { locks, run: Some((field, start.clone())), ..self.with_character(character) })
    }

    /// What stays put while `part` changes. What the recipe asks for counts as locked.
    fn context<'a>(&self, part: Option<Part>, supplies: Supplies<'a>) -> Context<'a> {
        let held = self.character.held_by(part.map_or(self.locks, |part| self.locks.without(part)));
        Context {
            seed: supplies.seed,
            homebrew: supplies.homebrew,
            held: held.with_all(supplies.recipe.asked_for()),
        }
    }

    /// Whether the last change stepped the same number, so that one Undo should take back both.
    pub fn is_amid(&self, field: Field) -> bool {
        let is_number = matches!(
            field,
            Field::Score(_)
                | Field::Deduction(_)
                | Field::Points(..)
                | Field::Part(Part::Age | Part::Luck)
        );
        is_number && self.run.as_ref().is_some_and(|(last, _)| *last == field)
    }
}

impl From<Bench> for Editor {
    fn from(Bench { character, locks, save }: Bench) -> Self {
        Self::new(character, locks).saved_as(save)
    }
}

impl From<Editor> for Bench {
    fn from(Editor { character, locks, save, .. }: Editor) -> Self {
        Self { character, locks, save }
    }
}

#[cfg(test)]
mod tests;
