//! The group on screen, and the user's wishes for it.

use leptos::prelude::*;

use super::{SAVING_IS_OFF, Screen, State, Tone};
use crate::{
    app::browser::{self, history::Write},
    format::route::Page,
    games::{
        Character, Game,
        group::{ALIKE, Group, Member, Muster},
    },
    input::Result,
    library::{GROUP, ONLY},
    parts::Parts,
    workbench::{Seat, Workbench},
};

const PARTY: Screen = Screen::Page(Page::Party);

impl State {
    pub fn is_at_the_party(&self) -> bool {
        self.screen.get() == PARTY
    }

    /// The game of what is on screen.
    pub fn mood(&self) -> Game {
        let of_group = self.group.read().as_ref().map(|group| group.game);
        of_group.filter(|_| self.is_at_the_party()).unwrap_or_else(|| self.game.get())
    }

    fn keep_group(&self, group: Group) {
        // Losing this to a full disk loses nothing: the address holds the group.
        let _ = self.tab.put(&GROUP, ONLY, &group);
        self.group.set(Some(group));
    }

    pub(super) fn show_group(&'static self, group: Group, how: Write) {
        self.keep_group(group);
        self.turn_to(PARTY, how);
    }

    /// The last group if it is of the game in hand, and otherwise a fresh one.
    pub(super) fn open_party(&'static self, how: Write) {
        let game = self.game.get_untracked();
        match self.group.get_untracked().filter(|group| group.game == game) {
            Some(group) => self.show_group(group, how),
            None => self.start_group(game, how),
        }
    }

    pub fn go_to_the_party(&'static self) {
        self.notice.set(None);
        self.dialog.set(None);
        if !untrack(|| self.is_at_the_party()) {
            self.open_party(Write::Push);
        }
    }

    pub fn switch_the_party_to(&'static self, game: Game) {
        self.start_group(game, Write::Push);
    }

    fn start_group(&'static self, game: Game, how: Write) {
        let muster = if game == Game::Npc {
            Muster::Rows("10 Fighters, 1 Orc Shaman")
        } else {
            Muster::Size(5)
        };
        let gather = |recipe| {
            Group::gather(
                &recipe,
                muster,
                Vec::new(),
                browser::entropy().into(),
                &self.homebrew.read_untracked(),
            )
        };
        if let Some(group) =
            self.or_complain(self.recipe(game).without(&ALIKE, &[]).and_then(gather))
        {
            self.group_save.set_value(None);
            self.show_group(group, how);
        }
    }

    /// False if the change is refused.
    pub fn change_group(&'static self, change: &dyn Fn(&Group) -> Result<Group>) -> bool {
        let Some(old) = self.group.get_untracked() else { return false };
        let Some(new) = self.or_complain(change(&old)) else { return false };
        let is_only_a_lock = new.characters().eq(old.characters()) && new.name == old.name;
        self.say(Tone::Spoken, &format!("{}. {}", new.title(), new.coverage()));
        self.show_group(new, if is_only_a_lock { Write::Replace } else { Write::Push });
        true
    }

    /// Fills the seats of `muster` but for those whose member `stays`. False if it is refused.
    pub fn refill(
        &'static self,
        muster: Option<Muster>,
        stays: &dyn Fn(usize, &Member) -> bool,
    ) -> bool {
        self.change_group(&|group| {
            let (options, homebrew) = (self.recipe(group.game), self.homebrew.read_untracked());
            group.refilled(
                &options,
                muster.unwrap_or(group.muster()),
                stays,
                browser::entropy().into(),
                &homebrew,
            )
        })
    }

    /// Another group, which is therefore no longer the one that was saved.
    pub fn roll_group(&'static self) {
        self.group_save.set_value(None);
        self.refill(None, &|_, member| member.locked);
    }

    pub fn open_member(&'static self, seat: Seat, character: Character) {
        self.notice.set(None);
        self.remember_the_character();
        self.show(Workbench::new(character, Parts::default()).seated(Some(seat)), Write::Push);
    }

    /// Whether the character in hand is a member of the last group.
    pub fn is_seated(&self) -> bool {
        let mark = self.bench.read().seat().map(|(mark, _)| mark);
        mark.is_some_and(|mark| self.group.read().as_ref().is_some_and(|group| group.mark == mark))
    }

    /// Carries an edit of a member back to its group, where it locks that member.
    pub(super) fn reseat(&self, (mark, seat): Seat, character: &Character) {
        let Some(mut group) =
            self.group.get_untracked().filter(|it| it.mark == mark && it.game == character.game())
        else {
            return;
        };
        if let Some(member) = group.members.get_mut(seat).filter(|it| it.character != *character) {
            *member = Member { character: character.clone(), locked: true };
            self.keep_group(group);
        }
    }

    pub fn open_saved_group(&'static self, id: String, group: Group) {
        self.notice.set(None);
        self.group_save.set_value(Some((id, group.clone())));
        self.show_group(group, Write::Push);
    }

    pub fn is_group_saved(&self) -> bool {
        let stored = self.group_save.read_value().as_ref().map(|(id, _)| id.clone());
        self.stored.track();
        stored.is_some_and(|id| self.library.get(&GROUP, &id) == *self.group.read())
    }

    /// Updates the save that the group came from, unless another tab has changed that.
    pub fn save_group(&'static self) {
        let Some(group) = self.group.get_untracked() else { return };
        if !self.can_save {
            return self.say(Tone::Fault, SAVING_IS_OFF);
        }
        let (saved, source) = (self.library.all(&GROUP), self.group_save.get_value());
        let twin = saved.iter().find(|(_, it)| *it == group);
        let source = source.filter(|source| source.1.game == group.game && saved.contains(source));
        let id = twin.cloned().or(source).map_or_else(browser::new_id, |(id, _)| id);
        match self.library.put(&GROUP, &id, &group) {
            Ok(()) => {
                self.group_save.set_value(Some((id, group)));
                self.stored.notify();
                browser::ask_to_persist();
                self.say(Tone::Shown, "Saved, on this device only.");
            }
            Err(error) => self.offer(Tone::Fault, &error.to_string(), "Back up", || self.back_up()),
        }
    }

    /// What Share and Print are about.
    pub fn on_screen(&self) -> Vec<Character> {
        match &*self.group.read_untracked() {
            Some(group) if self.screen.get_untracked() == PARTY => {
                group.characters().cloned().collect()
            }
            _ => vec![self.bench.read_untracked().character().clone()],
        }
    }
}
