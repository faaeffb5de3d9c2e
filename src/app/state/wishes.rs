//! The user's wishes for the character on screen, passed on to the workbench.

use leptos::prelude::*;

use super::{State, Tone};
use crate::{
    app::browser::{
        self,
        history::{self, Write},
    },
    base::catalogue::ANY,
    games::npc::Origin,
    parts::{Field, Part, Parts},
    sheet::{Shown, Tip, list},
    workbench::{Editor, Supplies},
};

/// A part that is different now, and how.
struct Change {
    part: Part,
    label: String,
    /// Whether it is a list, of which the label alone would not say what moved.
    is_list: bool,
    detail: String,
}

impl Change {
    fn between(before: &[Shown], now: &Shown) -> Option<Self> {
        let then = before.iter().find(|then| then.part == now.part)?;
        let detail = Some(now.changes_since(then)).filter(|detail| !detail.is_empty())?;
        let label = now.label.to_ascii_lowercase();
        Some(Self { part: now.part, label, is_list: now.items.len() > 1, detail })
    }

    fn in_full(&self) -> String {
        format!("{} ({})", self.label, self.detail)
    }
}

impl State {
    fn work<T>(&self, wish: impl FnOnce(&Editor, Supplies) -> T) -> T {
        let (recipe, homebrew) =
            (self.recipe(self.game.get_untracked()), self.homebrew.read_untracked());
        let supplies = Supplies {
            recipe: &recipe,
            homebrew: &recipe.lists(&homebrew),
            seed: browser::entropy().into(),
        };
        wish(&self.bench.read_untracked(), supplies)
    }

    pub fn roll(&'static self) {
        let next = self.work(Editor::roll);
        if next.character() == self.bench.read_untracked().character() {
            return self
                .offer(Tone::Shown, "Everything is locked.", "Unlock all", || self.unlock_all());
        }
        self.remember_the_character();
        // Only whole sheets can tell whether a locked part has changed.
        let changed = match next.locks() == Parts::default() {
            true => {
                self.show(next, Write::Push);
                Vec::new()
            }
            false => self.show_change(next, Write::Push),
        };
        self.is_rolling.set(true);
        browser::after_paint(Box::new(|| self.is_rolling.set(false)));
        self.remember_the_character();
        if !self.own_up_to_broken_locks(&changed) {
            let sheet = self.sheet.read_untracked();
            self.say(Tone::Spoken, &format!("{}. {}.", sheet.name, sheet.summary));
        }
    }

    pub fn reroll(&'static self, part: Part) {
        match self.work(|bench, supplies| bench.reroll(part, supplies)) {
            Some(next) => self.take_change(next, Field::Part(part), Write::Push),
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
        let Some((next, recipe)) = self.or_complain(edited) else { return false };
        if let Some(recipe) = recipe {
            self.keep_recipe(recipe);
        }
        self.take_change(next, field, how);
        if let Field::Suggestion(Part::Class | Part::Subclass) = field {
            self.offer_the_tip();
        }
        if field == Field::Part(Part::Class)
            && self.bench.read_untracked().locks().has(Part::Scores)
        {
            self.say(Tone::Shown, "The scores are locked, so they stay where they are.");
        }
        true
    }

    fn offer_the_tip(&'static self) {
        if let Some(Tip { text, label, field }) = self.sheet.read_untracked().tip.clone() {
            let said = self.notice.get_untracked().filter(|notice| notice.tone == Tone::Shown);
            let text = said.map_or(text.clone(), |said| format!("{} {text}", said.text));
            self.offer(Tone::Shown, &text, label, move || _ = self.edit(field, ""));
        }
    }

    /// Drops a parameter from the options. Where it is a filter, the character's goes too.
    pub fn drop_setting(&'static self, key: &'static str) {
        let recipe = self.recipe(self.game.get_untracked()).with(key, None);
        let Some(recipe) = self.or_complain(recipe) else { return };
        self.keep_recipe(recipe);
        let unfiltered =
            self.work(|bench, supplies| bench.edit(Field::Setting(key), ANY, supplies));
        self.show(unfiltered.unwrap_or_else(|_| self.bench.get_untracked()), Write::Replace);
    }

    /// Shows `next`, and gives the parts that are different now.
    fn show_change(&'static self, next: Editor, how: Write) -> Vec<Change> {
        self.is_rolling.maybe_update(std::mem::take);
        let before = self.sheet.read_untracked().parts();
        self.show(next, how);
        let after = self.sheet.read_untracked().parts();
        after.iter().filter_map(|now| Change::between(&before, now)).collect()
    }

    /// Shows `next`, and says what else had to change with the field that was `asked` about.
    fn take_change(&'static self, next: Editor, asked: Field, how: Write) {
        let changed = self.show_change(next, how);
        // A level changes locked parts by adding to them.
        if matches!(asked, Field::Setting(key) if key != "level")
            && self.own_up_to_broken_locks(&changed)
        {
            return;
        }
        // One pick is itself a change of two items: one goes and one comes.
        let is_news = |it: &&Change| match (asked, asked.part()) {
            (Field::Pick(..), _) => changed.len() > 1 || it.detail.matches(", ").count() > 1,
            (_, part) => part.is_some_and(|part| part != it.part && !part.comes_with(it.part)),
        };
        let others: Vec<_> = changed.iter().filter(is_news).collect();
        // Past a few parts, the detail would bury the page.
        let is_brief = others.iter().filter(|it| it.is_list).count() <= 2;
        let tell =
            |it: &&Change| if it.is_list && is_brief { it.in_full() } else { it.label.clone() };
        let lead = if let Field::Pick(..) = asked { "Changed" } else { "Also changed to suit" };
        if others.is_empty() {
            self.say(Tone::Spoken, &list(changed.iter().map(Change::in_full)));
        } else {
            self.say(Tone::Shown, &format!("{lead}: {}.", list(others.iter().map(tell))));
        }
    }

    /// An option outranks a lock: the 2014 rules have no goliath. False if no locked part changed.
    fn own_up_to_broken_locks(&'static self, changed: &[Change]) -> bool {
        let locks = self.bench.read_untracked().locks();
        let broken = list(changed.iter().filter(|it| locks.has(it.part)).map(|it| &it.label));
        if !broken.is_empty() {
            let text = format!("The options changed what was locked: {broken}.");
            self.offer(Tone::Shown, &text, "Take it back", || history::step(-1));
        }
        !broken.is_empty()
    }

    pub(super) fn note_the_locks_at_each_press(&'static self) {
        let note = |_| self.locks_at_press.set_value(Some(self.bench.read_untracked().locks()));
        browser::listen("pointerdown", Box::new(note));
        browser::listen("keydown", Box::new(|_| self.locks_at_press.set_value(None)));
    }

    /// Turns the lock from how it looked when it was pressed.
    pub fn toggle_lock(&'static self, part: Part) {
        let locks = self.bench.read_untracked().locks();
        let seen = self.locks_at_press.write_value().take().unwrap_or(locks);
        self.set_locks(if seen.has(part) { locks.without(part) } else { locks.with(part) });
    }

    pub fn unlock_all(&'static self) {
        self.set_locks(Parts::default());
        self.say(Tone::Spoken, "Everything is unlocked.");
    }

    fn set_locks(&'static self, locks: Parts) {
        let next = self.bench.read_untracked().with_locks(locks);
        self.show(next, Write::Replace);
    }

    /// Passes a change in one of the user's definitions on to the NPC in hand.
    pub fn redefine(&self, old: &Origin, new: &Origin) {
        let bench = self.bench.get_untracked();
        self.take_up(bench.with_character(bench.character().redefined(old, new)));
    }
}
