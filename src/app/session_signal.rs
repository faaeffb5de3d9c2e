//! The session, for the components that come with it.

use leptos::prelude::*;

use super::{browser, effects::Effects};
use crate::{
    games::Homebrew,
    session::{Action, Arrival, Dialog, Host, Notice, Session},
};

#[derive(Clone, Copy)]
pub struct SessionSignal {
    session: RwSignal<Session>,
    revision: Memo<u64>,
    effects: Effects,

    pub dialog: Memo<Option<Dialog>>,
    pub notice: Memo<Option<Notice>>,
    /// The user's own definitions for the character's game.
    pub homebrew: Memo<Homebrew>,
}

impl SessionSignal {
    pub fn start(host: Host, arrival: &Arrival) -> Self {
        let (session, first_effects) = Session::start(host, arrival, browser::now());
        let session = RwSignal::new(session);
        let revision = Memo::new(move |_| session.read().revision());
        let signal = Self {
            session,
            revision,
            effects: Effects::default(),
            dialog: Memo::new(move |_| session.read().dialog().cloned()),
            notice: Memo::new(move |_| session.read().notice().cloned()),
            homebrew: Memo::new(move |_| {
                revision.get();
                let session = session.read_untracked();
                session.store().homebrew(session.character().game())
            }),
        };
        signal.effects.carry_out(signal, first_effects);
        signal
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Reads the session, and follows every change to it but typing, notices and dialogs.
    pub fn with<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        // Merely tracking a memo would never work it out, and so never hear of a change.
        self.revision.get();
        self.peek(read)
    }

    /// Reads the session once, for a view that does not outlive what it shows.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.session.with_untracked(read)
    }

    /// A part of the session, for a view that should be drawn again only when that part changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Session) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    /// False if the action is refused.
    pub fn send(self, action: Action) -> bool {
        let effects = self.session.write().update(action, browser::now());
        self.effects.carry_out(self, effects);
        !self.session.read_untracked().has_refused()
    }
}
