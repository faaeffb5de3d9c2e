//! The session, as every component reaches it.

use leptos::prelude::*;

use super::{
    browser::{self, history, storage},
    components::controls::{OnText, Typing},
    effects::Effects,
};
use crate::{
    games::{Character, Game, Homebrew},
    session::{Action, Dialog, Field, Host, Notice, Screen, Session},
    sheet::{Outline, Parts},
};

#[derive(Clone, Copy)]
pub struct App {
    session: RwSignal<Session>,
    revision: Memo<u64>,
    effects: Effects,

    pub screen: Memo<Screen>,
    pub dialog: Memo<Option<Dialog>>,
    pub notice: Memo<Option<Notice>>,
    /// The game of what is on screen.
    pub game: Memo<Game>,
    pub character: Memo<Character>,
    pub outline: Memo<Outline>,
    pub locks: Memo<Locks>,
    /// The user's own definitions for the character's game.
    pub homebrew: Memo<Homebrew>,
    /// Until the prose has loaded, a sheet is only its outline.
    pub has_prose: RwSignal<bool>,
    /// The locks when a finger came down, before leaving a box locked what was typed there.
    pub locks_at_press: StoredValue<Option<Parts>>,
    /// While this is so, a box that loses the focus does not enter its text.
    pub is_leaving: StoredValue<bool>,
}

#[derive(Clone, PartialEq)]
pub struct Locks {
    pub locked: Parts,
    /// Those, and the parts that they depend on.
    pub held: Parts,
}

impl App {
    pub fn start() -> Self {
        let host = Host {
            storage: storage::local(),
            tab_storage: storage::session(),
            site: history::site(),
            entropy: browser::entropy(),
        };
        let (session, first_effects) = Session::start(host, &history::arrival(), browser::now());
        let session = RwSignal::new(session);
        let revision = Memo::new(move |_| session.read().revision());
        let revised = move || {
            revision.track();
            session.read_untracked()
        };
        let character = Memo::new(move |_| revised().character().clone());
        let app = Self {
            session,
            revision,
            effects: Effects::default(),
            screen: Memo::new(move |_| revised().screen().clone()),
            dialog: Memo::new(move |_| session.read().dialog().cloned()),
            notice: Memo::new(move |_| session.read().notice().cloned()),
            game: Memo::new(move |_| revised().game()),
            character,
            outline: Memo::new(move |_| character.read().outline()),
            locks: Memo::new(move |_| {
                let session = revised();
                Locks { locked: session.editor().locks().clone(), held: session.editor().held() }
            }),
            homebrew: Memo::new(move |_| {
                let session = revised();
                session.store().homebrew(session.character().game())
            }),
            has_prose: RwSignal::new(browser::has_prose()),
            locks_at_press: StoredValue::default(),
            is_leaving: StoredValue::default(),
        };
        app.effects.carry_out(app, first_effects);
        app
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Reads the session, and follows every change to it but typing, notices and dialogs.
    pub fn with<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.revision.track();
        self.session.with_untracked(read)
    }

    /// A part of the session, for a view that should be drawn again only when that part changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Session) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    pub fn send(self, action: Action) {
        let effects = self.session.write().update(action, browser::now());
        self.effects.carry_out(self, effects);
    }

    /// Sends `action`. False if it is refused.
    pub fn try_send(self, action: Action) -> bool {
        self.send(action);
        !self.session.read_untracked().has_refused()
    }

    /// What a button does that sends `action`.
    pub fn sends(self, action: Action) -> Callback<()> {
        Callback::new(move |()| self.send(action.clone()))
    }

    /// What a box does whose text is for `field`.
    pub fn types_into(self, field: Field) -> OnText {
        Callback::new(move |(typing, text)| match typing {
            Typing::Ongoing => self.try_send(Action::Type(field.clone(), text)),
            // The session has the text already, and knows where it belongs.
            Typing::Done if self.is_leaving.get_value() => true,
            Typing::Done => self.try_send(Action::Enter(field.clone(), text)),
        })
    }
}
