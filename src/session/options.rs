//! The options for the next Roll, which are kept apart from the facts of the character on screen.

use super::{Action, Session, Tone, Write, history::Entry};
use crate::{
    base::{
        catalogue::{ANY, Listed},
        input::Result,
    },
    format::{
        Tie,
        record::{Settings, Switch},
        route::{self, Route},
    },
    games::{Chip, Game, Recipe},
    sheet::{Edit, list},
    storage::Store,
};

const ROLL_KEY: &str = "roll-key";

/// The settings in a word or two each.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Chips {
    /// What the character on screen is.
    pub facts: Vec<String>,
    /// What Roll asks for beyond that, or instead.
    pub next_roll: Vec<Chip>,
    /// The keys of those that a lock outranks for now.
    pub overruled: Vec<&'static str>,
    /// Whether Roll would leave one of the character's facts behind.
    pub differ: bool,
}

fn stored(store: &Store, game: Game) -> Option<Recipe> {
    store.get(&game.id()).map(|Settings(recipe)| recipe).filter(|recipe| recipe.game() == game)
}

pub(super) fn own(store: &Store, game: Game) -> Recipe {
    stored(store, game).unwrap_or_else(|| Recipe::plain(game))
}

/// Those that a link has set for the tab, or else the user's own.
pub(super) fn in_force(store: &Store, tab: &Store, game: Game) -> Recipe {
    stored(tab, game).unwrap_or_else(|| own(store, game))
}

/// The options that the link to `recipe` sets, if any.
pub(super) fn set_by(recipe: &Recipe) -> Option<Recipe> {
    Some(recipe.lasting()).filter(|kept| !kept.parameters().is_empty())
}

/// The labels of the drawer's settings that are in `one` and not in `other`.
fn only_in(one: &Recipe, other: &Recipe) -> String {
    let others = other.chips();
    let own = one.chips().into_iter().filter(|chip| chip.key.is_none() && !others.contains(chip));
    list(own.map(|chip| chip.label))
}

impl Session {
    /// The options that a link has set for this tab.
    pub fn fixed_options(&self, game: Game) -> Option<Recipe> {
        stored(&self.tab, game)
    }

    /// What Roll makes.
    pub fn options(&self, game: Game) -> Recipe {
        in_force(&self.store, &self.tab, game)
    }

    /// The settings of the character on screen, which is what the drawer shows.
    pub fn facts(&self) -> Recipe {
        let plain = Recipe::plain(self.character().game());
        self.with_facts(plain.clone()).unwrap_or(plain)
    }

    fn with_facts(&self, recipe: Recipe) -> Result<Recipe> {
        self.character()
            .facts()
            .iter()
            .try_fold(recipe, |recipe, (key, value)| recipe.with(key, value))
    }

    pub fn chips(&self) -> Chips {
        let (facts, mut next_roll) = (self.facts().chips(), Vec::new());
        let (mut differ, mut overruled) = (false, Vec::new());
        // A member is rolled under its group's settings.
        if self.seat().is_none() {
            let options = self.options(self.character().game());
            differ = facts.iter().any(|fact| !options.asks_for(fact));
            next_roll = options.chips();
            next_roll.retain(|chip| chip.key.is_some() || !facts.contains(chip));
            overruled.extend(next_roll.iter().filter_map(|chip| chip.key));
            overruled.retain(|key| self.is_overruled(&options, key));
        }
        let facts = facts.into_iter().filter(|fact| fact.key.is_none()).map(|fact| fact.label);
        Chips { facts: facts.collect(), next_roll, overruled, differ }
    }

    /// Whether a lock keeps a part that the parameter asks for.
    fn is_overruled(&self, options: &Recipe, key: &str) -> bool {
        let without = options.changed(&[key], &[]).map(|rest| rest.asked_for()).unwrap_or_default();
        !(&options.asked_for() - &without).is_disjoint(&self.editor.held())
    }

    /// Speech input can trip a one-letter shortcut, so it can be turned off.
    pub fn roll_key_is_on(&self) -> bool {
        self.store.get(ROLL_KEY).is_none_or(|Switch { on }| on)
    }

    pub(super) fn set_roll_key(&mut self, on: bool) -> Result<()> {
        self.store.put(ROLL_KEY, &Switch { on })
    }

    fn fix_options(&mut self, game: Game, recipe: Option<Recipe>) {
        match recipe {
            // A tab's storage holds little else, so it has room.
            Some(recipe) => _ = self.tab.put(&game.id(), &Settings(recipe)),
            None => self.tab.forget::<Settings>(&game.id()),
        }
    }

    /// While a link rules the tab, or if storage refuses, the user's own options stay as they are.
    pub(super) fn keep_options(&mut self, recipe: Recipe) {
        let game = recipe.game();
        if self.fixed_options(game).is_some()
            || self.store.put(&game.id(), &Settings(recipe.clone())).is_err()
        {
            self.fix_options(game, Some(recipe));
        }
    }

    pub(super) fn use_own_options(&mut self) {
        self.fix_options(self.game(), None);
        self.write_address(Write::Replace);
    }

    pub(super) fn adopt_facts(&mut self) -> Result<()> {
        let options = self.options(self.character().game());
        // The options may ask for something that the character's edition or era lacks.
        let options = self.with_facts(options).unwrap_or_else(|_| self.facts());
        self.keep_options(options);
        self.write_address(Write::Replace);
        self.say(Tone::Shown, "Roll now keeps to this character’s settings.");
        Ok(())
    }

    /// Where the parameter is a filter on suggestions, an unsaved character drops it too.
    pub(super) fn drop_option(&mut self, key: &'static str) -> Result<()> {
        self.keep_options(self.options(self.game()).changed(&[key], &[])?);
        let edit = Edit::setting(key, ANY);
        if self.tie == Tie::Loose
            && self.party_on_screen().is_none()
            && let Ok(next) = self.with_supplies(|editor, supplies| editor.edit(&edit, supplies))?
        {
            self.change(next, Write::Replace);
        } else {
            self.write_address(Write::Replace);
        }
        Ok(())
    }

    /// Rolls by an address. Its settings rule this tab from here on, if it has any parameters.
    pub(super) fn open_recipe(&mut self, recipe: &Recipe, how: Write) {
        let game = recipe.game();
        if recipe.parameters().is_empty() {
            return self.show_fresh(&self.options(game), how);
        }
        self.fix_options(game, set_by(recipe));
        self.show_fresh(recipe, how);
    }

    fn show_fresh(&mut self, recipe: &Recipe, how: Write) {
        let character = recipe.character(self.seed(), &self.store.homebrew(recipe.game()));
        self.show_loose(character, how);
        self.remember_character();
    }

    /// A recipe that goes against a table's link rolls one character, and leaves the link in force.
    pub(super) fn roll_by(&mut self, recipe: Recipe) {
        let (game, options) = (recipe.game(), self.options(recipe.game()));
        let (needed, instead) = (only_in(&recipe, &options), only_in(&options, &recipe));
        if needed.is_empty() || self.fixed_options(game).is_none() {
            self.open(Route::Fresh(recipe), None, Write::Push);
            if !needed.is_empty() {
                self.say(
                    Tone::Lasting,
                    format!("This needs {needed}, so this tab now rolls by them."),
                );
            }
        } else {
            self.remember_character();
            self.show_fresh(&recipe, Write::Push);
            let text = format!("This needs {needed}. Roll keeps to {instead}, as a link set them.");
            self.offer(text, "Switch this tab", Action::Go(Route::Fresh(recipe)));
        }
    }

    /// A step through history that crosses a change of options takes that change along.
    pub(super) fn follow_options(&mut self, from: &Entry, to: &Entry) {
        let Some((before, after)) = route::options(&from.options).zip(route::options(&to.options))
        else {
            return;
        };
        if before.game() == after.game() && before != after && from.fixed == to.fixed {
            if to.fixed {
                self.fix_options(after.game(), Some(after))
            } else {
                self.keep_options(after)
            }
        }
    }
}
