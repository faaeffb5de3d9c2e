//! Stands in for a browser: tabs with a history and storage of their own, over one lasting store.

use std::{cell::Cell, rc::Rc, sync::Arc};

use crate::{
    session::{
        Action, Arrival, Effect, HistoryWrite, Host, Moment, Preview, Session, Stored, Write,
    },
    storage::backend::{Limited, Memory, Storage},
};

pub const SITE: &str = "https://example.org/";

#[derive(Clone)]
pub struct Browser {
    /// `None` where the browser blocks storage.
    storage: Option<Arc<dyn Storage>>,
    /// It rises at every action, and gives each start its dice too.
    clock: Rc<Cell<u64>>,
}

impl Browser {
    pub fn new() -> Self {
        Self::over(Arc::new(Memory::default()))
    }

    pub fn over(storage: Arc<dyn Storage>) -> Self {
        Self { storage: Some(storage), ..Self::blocking_storage() }
    }

    pub fn with_quota() -> (Self, Arc<Limited>) {
        let storage = Arc::new(Limited::default());
        (Self::over(storage.clone()), storage)
    }

    pub fn blocking_storage() -> Self {
        Self { storage: None, clock: Rc::default() }
    }

    /// Gives the tabs that open from now on other dice.
    pub fn wait(&self, seconds: u32) {
        self.clock.set(self.clock.get() + u64::from(seconds) * 1000);
    }

    fn now(&self) -> Moment {
        self.wait(1);
        Moment { milliseconds: self.clock.get(), date: "2026-01-31".to_owned() }
    }

    fn host(&self, tab_storage: &Arc<dyn Storage>) -> Host {
        Host {
            storage: self.storage.clone(),
            tab_storage: self.storage.is_some().then(|| tab_storage.clone()),
            site: SITE.to_owned(),
            // The moment at which the tab is about to start.
            entropy: self.clock.get() + 1000,
        }
    }

    fn start(&self, tab_storage: &Arc<dyn Storage>, arrival: &Arrival) -> (Session, Vec<Effect>) {
        Session::start(self.host(tab_storage), arrival, self.now())
    }

    /// What the next tab to open at `address` shows before its session starts.
    pub fn preview(&self, address: &str) -> Option<Preview> {
        let arrival = Arrival { address: address.to_owned(), state: None };
        preview(&self.host(&(Arc::new(Memory::default()) as _)), &arrival)
    }

    pub fn open(&self, address: &str) -> Tab {
        let storage: Arc<dyn Storage> = Arc::new(Memory::default());
        let arrival = Arrival { address: address.to_owned(), state: None };
        let (session, effects) = self.start(&storage, &arrival);
        let (browser, entries) = (self.clone(), vec![arrival]);
        let mut tab = Tab { session, sent: Vec::new(), browser, storage, entries, position: 0 };
        tab.carry_out(effects);
        tab
    }
}

fn preview(host: &Host, arrival: &Arrival) -> Option<Preview> {
    let game = Preview::game(&arrival.address, Stored::last_game(host))?;
    Preview::new(host, &arrival.address, Stored::read(host, arrival, game))
}

/// A tab of a browser of its own.
pub fn open(address: &str) -> Tab {
    Browser::new().open(address)
}

pub struct Tab {
    pub session: Session,
    /// The effects of the last action that left the page, such as a download.
    pub sent: Vec<Effect>,
    browser: Browser,
    storage: Arc<dyn Storage>,
    entries: Vec<Arrival>,
    position: usize,
}

impl Tab {
    /// Sends an action that the session may refuse.
    pub fn attempt(&mut self, action: Action) {
        self.sent.clear();
        let effects = self.session.update(action, self.browser.now());
        self.carry_out(effects);
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) {
        let is_answered = action.awaits_an_answer();
        self.attempt(action);
        assert!(!is_answered || !self.session.has_refused(), "{:?}", self.session.notice());
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::WriteHistory(HistoryWrite { how, fragment, state }) => {
                    let address = fragment.unwrap_or_else(|| self.address().to_owned());
                    let entry = Arrival { address, state: Some(state) };
                    match how {
                        Write::Push => self.push(entry),
                        Write::Replace => self.entries[self.position] = entry,
                    }
                }
                Effect::Step(steps) => self.step(steps as isize),
                Effect::ScrollToTop | Effect::Persist => {}
                Effect::Download { .. } | Effect::Copy { .. } | Effect::Send { .. } => {
                    self.sent.push(effect);
                }
            }
        }
    }

    fn push(&mut self, entry: Arrival) {
        self.position += 1;
        self.entries.truncate(self.position);
        self.entries.push(entry);
    }

    fn arrive(&mut self) {
        self.attempt(Action::Arrive(self.entries[self.position].clone()));
    }

    /// Beyond either end of the history, nothing happens.
    fn step(&mut self, steps: isize) {
        let position = self.position.checked_add_signed(steps);
        if let Some(position) = position.filter(|&position| position < self.entries.len()) {
            self.position = position;
            self.arrive();
        }
    }

    pub fn address(&self) -> &str {
        &self.entries[self.position].address
    }

    pub fn can_go_forward(&self) -> bool {
        self.position + 1 < self.entries.len()
    }

    /// Follows a link, or enters an address by hand.
    pub fn visit(&mut self, address: &str) {
        self.push(Arrival { address: address.to_owned(), state: None });
        self.arrive();
    }

    pub fn back(&mut self) {
        self.step(-1);
    }

    pub fn forward(&mut self) {
        self.step(1);
    }

    /// What a reload would show before its session starts.
    pub fn preview(&self) -> Option<Preview> {
        preview(&self.browser.host(&self.storage), &self.entries[self.position])
    }

    pub fn reload(&mut self) {
        self.attempt(Action::Leave);
        let (session, effects) = self.browser.start(&self.storage, &self.entries[self.position]);
        self.session = session;
        self.carry_out(effects);
    }

    pub fn close(mut self) {
        self.attempt(Action::Leave);
    }
}
