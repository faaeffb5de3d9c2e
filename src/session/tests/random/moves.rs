//! What a user might do next, given what their tab shows.

use proptest::{prelude::*, sample::select};
use rand::{RngExt, seq::IndexedRandom};

use super::saves;
use crate::{
    base::{catalogue::Listed, dice::Stream},
    format::{
        record::Save,
        route::{Page, Route},
    },
    games::{Character, Game, testing::offered},
    party::{Column, Group},
    session::{Action, Field, GroupAction, SavedAction, Screen, tests::browser::Tab},
    sheet::{Edit, Input},
};

/// A sort of thing to do. Its details depend on the screen, so they are drawn when it is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Edit,
    EditAndSave,
    Lock,
    Roll,
    Reroll,
    Save,
    PressTheOffer,
    Undo,
    Redo,
    Open,
    Duplicate,
    Delete,
    BringBack,
    Rename,
    Annotate,
    BackUp,
    Restore,
    Export,
    GoToGroup,
    OpenGroup,
    OpenMember,
    Regroup,
    SwitchGame,
    Link,
    Back,
    Forward,
    Reload,
    ReloadWhileTyping,
    NewTab,
    FillStorage,
    FreeStorage,
}

pub fn any() -> impl Strategy<Value = Move> {
    use Move::*;
    prop_oneof![
        3 => select(&[Edit, EditAndSave][..]),
        5 => select(&[Lock, Roll, Reroll, Save, Back, Open, GoToGroup, OpenMember, Regroup][..]),
        3 => select(&[PressTheOffer, Undo, Redo, Forward, Reload, ReloadWhileTyping, NewTab][..]),
        3 => select(&[Duplicate, Delete, BringBack, Rename, Annotate, BackUp, Restore, OpenGroup][..]),
        2 => select(&[Export, SwitchGame, Link, FillStorage, FreeStorage][..]),
    ]
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Act(Action),
    Back,
    Forward,
    Visit(String),
    Reload,
    ReloadWhileTyping(String),
    /// Closes the tab, and opens the app in another.
    NewTab,
    Export,
    BackUp,
    LeaveRoom(Option<usize>),
}

/// Starts every name that is given in the list of saves.
pub const RENAMED: &str = "Renamed";

impl Move {
    pub fn stages(self) -> Vec<Self> {
        if self == Self::EditAndSave { vec![Self::Edit, Self::Save] } else { vec![self] }
    }

    /// `None` if the screen has no such control.
    pub fn step(self, tab: &Tab, backup: &str, rng: &mut Stream) -> Option<Step> {
        let is_on_sheet = *tab.session.screen() == Screen::Character;
        Some(match self {
            Self::Back => Step::Back,
            Self::Forward => Step::Forward,
            Self::Link => Step::Visit([tab.session.link(), "#/npc".into()].choose(rng)?.clone()),
            Self::Reload => Step::Reload,
            Self::ReloadWhileTyping if is_on_sheet => Step::ReloadWhileTyping(text("Typed", rng)),
            Self::NewTab => Step::NewTab,
            Self::Export => Step::Export,
            Self::BackUp => Step::BackUp,
            Self::FillStorage => Step::LeaveRoom(Some(rng.random_range(0..3) * 200)),
            Self::FreeStorage => Step::LeaveRoom(None),
            _ => Step::Act(self.anywhere(tab, backup, rng).or_else(|| {
                match tab.session.party_on_screen() {
                    Some(party) => self.on_group(&party.group, rng),
                    None => self.on_sheet(tab, rng).filter(|_| is_on_sheet),
                }
            })?),
        })
    }

    fn anywhere(self, tab: &Tab, backup: &str, rng: &mut Stream) -> Option<Action> {
        let save = |rng: &mut Stream| tab.ids::<Save<Character>>().choose(rng).cloned();
        Some(match self {
            Self::Roll => Action::Roll,
            Self::Save => Action::Save,
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::PressTheOffer => *tab.session.notice()?.offer.clone()?.1,
            Self::GoToGroup => Action::Go(Route::Page(Page::Party)),
            // The other games are slow to roll, and have cases that start with them.
            Self::SwitchGame if rng.random_ratio(3, 4) => Action::SwitchTo(Game::Npc),
            Self::SwitchGame => Action::SwitchTo(*Game::ALL.choose(rng)?),
            Self::Open => Action::Saved(SavedAction::Open(save(rng)?)),
            Self::OpenGroup => {
                Action::Saved(SavedAction::OpenGroup(tab.ids::<Save<Group>>().choose(rng)?.clone()))
            }
            Self::Duplicate => Action::Saved(SavedAction::Duplicate(save(rng)?)),
            Self::Delete => {
                Action::Saved(SavedAction::Delete(vec![saves::of(tab).choose(rng)?.key.clone()]))
            }
            Self::BringBack => {
                let removed = tab.session.store().recently_deleted().choose(rng)?.clone();
                Action::Saved(SavedAction::BringBack(vec![removed]))
            }
            Self::Restore => Action::Saved(SavedAction::Restore(backup.to_owned())),
            Self::Rename => Action::Enter(Field::SaveName(save(rng)?), text(RENAMED, rng)),
            Self::Annotate => Action::Enter(Field::Note(save(rng)?), text("Note", rng)),
            _ => return None,
        })
    }

    fn on_sheet(self, tab: &Tab, rng: &mut Stream) -> Option<Action> {
        let part = |rng: &mut Stream| Some(tab.sheet().parts().choose(rng)?.part);
        Some(match self {
            Self::Edit => {
                let (character, session) = (tab.character(), &tab.session);
                let homebrew = session.store().homebrew(character.game());
                match offered(&character, &session.facts(), &homebrew, rng).choose(rng)?.clone() {
                    edit @ Edit::Setting(..) if rng.random() => Action::SetOption(edit),
                    edit => Action::Edit(edit),
                }
            }
            Self::Lock => Action::Lock(part(rng)?, rng.random_ratio(3, 4)),
            Self::Reroll => Action::Reroll(part(rng)?),
            _ => return None,
        })
    }

    fn on_group(self, group: &Group, rng: &mut Stream) -> Option<Action> {
        const ROWS: [&str; 3] = ["2 guards and a shaman", "a shaman, 2 guards", "4 goblin thieves"];
        let seat = rng.random_range(..group.members.len());
        Some(match self {
            Self::Edit => match group.table_settings().choose(rng).map(|setting| &setting.input) {
                Some(Input::Pick(options)) if rng.random() => {
                    Action::Group(GroupAction::Edit(options.choose(rng)?.edit.clone()))
                }
                _ => Action::Enter(Field::GroupName, text("Band", rng)),
            },
            Self::Lock => Action::Group(GroupAction::Lock(seat, rng.random_ratio(3, 4))),
            Self::Reroll => Action::Group(GroupAction::Reroll(seat)),
            Self::OpenMember => Action::Group(GroupAction::Open(seat)),
            Self::Regroup if rng.random() => Action::Group(GroupAction::SortBy(Column::Name)),
            Self::Regroup if group.rows.is_some() => {
                Action::Enter(Field::Rows, ROWS.choose(rng)?.to_string())
            }
            Self::Regroup => Action::Group(GroupAction::Resize(rng.random_range(2..5))),
            _ => return None,
        })
    }
}

fn text(start: &str, rng: &mut Stream) -> String {
    format!("{start} {}", rng.random::<u32>())
}
