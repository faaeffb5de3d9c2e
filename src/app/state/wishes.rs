//! The user's wishes for the character on screen, passed on to the workbench.

use leptos::prelude::*;

use super::{State, Tone};
use crate::{
    app::browser::{self, history::Write},
    catalogue::Listed,
    games::{Recipe, npc::Origin},
    library::SETTINGS,
    parts::{Field, Part, Parts},
    workbench::{Supplies, Workbench},
};

impl State {
    fn work<T>(&self, wish: impl FnOnce(&Workbench, Supplies) -> T) -> T {
        let (recipe, homebrew) =
            (self.recipe(self.game.get_untracked()), self.homebrew.read_untracked());
        let supplies =
            Supplies { recipe: &recipe, homebrew: &homebrew, seed: browser::entropy().into() };
        wish(&self.bench.read_untracked(), supplies)
    }

    pub fn roll(&'static self) {
        let next = self.work(Workbench::roll);
        if next.character() == self.bench.read_untracked().character() {
            return self
                .offer(Tone::Shown, "Everything is locked.", "Unlock all", || self.unlock_all());
        }
        self.show(next, Write::Push);
        let sheet = self.sheet.read_untracked();
        self.say(Tone::Spoken, &format!("{}. {}.", sheet.name, sheet.summary));
    }

    pub fn reroll(&'static self, part: Part) {
        match self.work(|bench, supplies| bench.reroll(part, supplies)) {
            Some(next) => self.take_change(next, Some(part), Write::Push),
            None => self.say(Tone::Shown, "There is nothing else for this to be."),
        }
    }

    /// False if the value is refused.
    pub fn edit(&'static self, field: Field, text: &str) -> bool {
        let how =
            if self.bench.read_untracked().is_amid(field) { Write::Replace } else { Write::Push };
        let edited = self.work(|bench, supplies| {
            let recipe = match field {
                Field::Setting(key) => Some(supplies.recipe.with(key, Some(text))?),
                _ => None,
            };
            Ok((bench.edit(field, text, supplies)?, recipe))
        });
        let Some((next, recipe)) = self.or_complain(edited) else {
            // A radio button has already moved, and must be drawn again as it was.
            self.stored.notify();
            return false;
        };
        if let Some(recipe) = recipe {
            self.keep_recipe(recipe);
        }
        self.take_change(next, field.part(), how);
        true
    }

    /// Shows `next`, and says what else had to change with the part that was `asked` about.
    fn take_change(&'static self, next: Workbench, asked: Option<Part>, how: Write) {
        let before = self.sheet.get_untracked().parts();
        self.show(next, how);
        let mut changed = self.sheet.read_untracked().parts();
        changed.retain(|part| !before.contains(part));
        let others = changed.iter().filter(|it| asked.is_some_and(|asked| asked != it.part));
        let others: Vec<_> = others.map(|it| it.label.to_ascii_lowercase()).collect();
        if others.is_empty() {
            let told: Vec<_> =
                changed.iter().map(|it| format!("{}: {}", it.label, it.answer)).collect();
            self.say(Tone::Spoken, &told.join(". "));
        } else {
            self.say(Tone::Shown, &format!("Also changed to suit: {}.", others.join(", ")));
        }
    }

    pub fn toggle_lock(&'static self, part: Part) {
        let locks = self.bench.read_untracked().locks();
        self.set_locks(if locks.has(part) { locks.without(part) } else { locks.with(part) });
    }

    pub fn unlock_all(&'static self) {
        self.set_locks(Parts::default());
        self.say(Tone::Spoken, "Everything is unlocked.");
    }

    fn set_locks(&'static self, locks: Parts) {
        let next = self.bench.read_untracked().with_locks(locks);
        self.show(next, Write::Replace);
    }

    /// Drops a parameter that an address fixed.
    pub fn drop_setting(&'static self, key: &str) {
        if let Some(recipe) =
            self.or_complain(self.recipe(self.game.get_untracked()).with(key, None))
        {
            self.keep_recipe(recipe);
        }
    }

    /// While an address rules the tab, or storage refuses, the user's own settings stay as they are.
    fn keep_recipe(&self, recipe: Recipe) {
        let game = recipe.game();
        if self.fixed_recipe(game).is_some()
            || self.library.put(&SETTINGS, &game.id(), &recipe).is_err()
        {
            self.fix_recipe(game, Some(recipe));
        }
        self.stored.notify();
    }

    /// Passes a change in one of the user's definitions on to the NPC in hand.
    pub fn redefine(&self, old: &Origin, new: &Origin) {
        self.bench.update(|bench| {
            *bench = Workbench::new(bench.character().redefined(old, new), bench.locks())
        });
    }
}
