//! The group on screen, and the user's wishes for it.

use leptos::prelude::*;

use super::{
    SAVING_IS_OFF, Screen, State, Tone,
    keeping::{SAVED_ALREADY, SAVED_AS_A_COPY, SAVED_OVER},
};
use crate::{
    app::browser::{self, history::Write},
    base::{catalogue::Listed, input::Result},
    format::route::Page,
    games::{Character, Game},
    parts::Parts,
    party::{ALIKE, Group, Member, Muster},
    storage::{GROUP, Kind},
    workbench::{Editor, Seat},
};

const PARTY: Screen = Screen::Page(Page::Party);

/// In a tab's library: each saved group as this tab last saw it, under the id of its save.
const SEEN: Kind<Group> = Kind::new("seen-group");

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
        let _ = self.tab.put(&GROUP, &group.game.id(), &group);
        self.group.set(Some(group));
    }

    pub(super) fn show_group(&'static self, group: Group, how: Write) {
        self.party_game.set_value(Some(group.game));
        self.keep_group(group);
        self.turn_to(PARTY, how);
    }

    pub(super) fn open_party(&'static self, how: Write) {
        self.open_group(self.party_game.get_value().unwrap_or(self.game.get_untracked()), how);
    }

    /// The game's group as it was left, or a fresh one.
    fn open_group(&'static self, game: Game, how: Write) {
        let in_hand = self.group.get_untracked().filter(|group| group.game == game);
        match in_hand.or_else(|| self.tab.get(&GROUP, &game.id())) {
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
        self.open_group(game, Write::Push);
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

    fn refilled(
        &self,
        group: &Group,
        muster: Option<Muster>,
        stays: &dyn Fn(usize, &Member) -> bool,
    ) -> Result<Group> {
        let (options, homebrew) = (self.recipe(group.game), self.homebrew.read_untracked());
        let muster = muster.unwrap_or(group.muster());
        group.refilled(&options, muster, stays, browser::entropy().into(), &homebrew)
    }

    /// Fills the seats of `muster` but for those whose member `stays`. False if it is refused.
    pub fn refill(
        &'static self,
        muster: Option<Muster>,
        stays: &dyn Fn(usize, &Member) -> bool,
    ) -> bool {
        self.change_group(&|group| self.refilled(group, muster, stays))
    }

    /// Another group, which is therefore no longer the one that was saved.
    pub fn roll_group(&'static self) {
        if self.group.read_untracked().iter().flat_map(|it| &it.members).all(|it| it.locked) {
            return self.say(Tone::Shown, "Every member is locked.");
        }
        self.change_group(&|group| {
            let next = self.refilled(group, None, &|_, member| member.locked)?;
            Ok(Group { mark: browser::entropy() as u32, ..next })
        });
    }

    pub fn open_member(&'static self, seat: Seat, character: Character) {
        self.notice.set(None);
        self.remember_the_character();
        self.show(Editor::new(character, Parts::default()).seated(Some(seat)), Write::Push);
    }

    /// Whether the character in hand is a member of the last group.
    pub fn is_seated(&self) -> bool {
        let seat = self.bench.read().seat();
        seat.is_some_and(|seat| self.sits_in(seat))
    }

    /// Whether the character in hand has this seat, which may have gone to someone else since.
    fn sits_in(&self, (mark, seat): Seat) -> bool {
        let (bench, group) = (self.bench.read(), self.group.read());
        group.as_ref().is_some_and(|group| {
            group.mark == mark && group.characters().nth(seat) == Some(bench.character())
        })
    }

    /// Carries an edit of a member back to its group, where it locks that member.
    pub(super) fn reseat(&self, seat: Seat, character: &Character) {
        if untrack(|| self.sits_in(seat) && self.bench.read().character() != character)
            && let Some(mut group) = self.group.get_untracked()
            && group.game == character.game()
            && let Some(member) = group.members.get_mut(seat.1)
        {
            *member = Member { character: character.clone(), locked: true };
            self.keep_group(group);
        }
    }

    pub fn open_saved_group(&'static self, id: String, group: Group) {
        self.notice.set(None);
        self.note_the_source(&id, &group);
        self.show_group(group, Write::Push);
    }

    /// The id of the save that `group` came from, and what that held when this tab last saw it.
    fn source_of(&self, group: &Group) -> Option<(String, Group)> {
        self.tab.all(&SEEN).into_iter().rfind(|(_, seen)| seen.mark == group.mark)
    }

    pub fn is_group_saved(&self) -> bool {
        let group = self.group.read();
        let (library, source) = (self.library(), group.as_ref().and_then(|it| self.source_of(it)));
        source.is_some_and(|(id, _)| library.get(&GROUP, &id) == *group)
    }

    /// Updates the save that the group came from, unless another tab has changed that.
    pub fn save_group(&'static self) {
        let Some(group) = self.group.get_untracked() else { return };
        if !self.can_save {
            return self.say(Tone::Fault, SAVING_IS_OFF);
        }
        let saved = self.library.all(&GROUP);
        let twin = saved.iter().find(|(_, it)| *it == group);
        let source = self.source_of(&group).filter(|(id, _)| saved.iter().any(|it| it.0 == *id));
        let (id, said) = match (twin, source) {
            (Some((id, _)), _) => (id.clone(), SAVED_ALREADY),
            (_, Some(source)) if saved.contains(&source) => (source.0, SAVED_OVER),
            (_, Some(_)) => (browser::new_id(), SAVED_AS_A_COPY),
            _ => (browser::new_id(), "Saved, on this device only."),
        };
        if let Err(error) = self.library.put(&GROUP, &id, &group) {
            return self.offer(Tone::Fault, &error.to_string(), "Back up", || self.back_up());
        }
        self.note_the_source(&id, &group);
        browser::ask_to_persist();
        self.say(Tone::Shown, said);
    }

    fn note_the_source(&self, id: &str, group: &Group) {
        // Without room for this, the next Save makes a copy, and nothing is lost.
        let _ = self.source_of(group).map(|(old, _)| self.tab.remove(&SEEN, &old));
        let _ = self.tab.put(&SEEN, id, group);
        self.stored.notify();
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
