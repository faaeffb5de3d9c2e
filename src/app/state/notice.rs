//! How the page answers an action.

use std::{sync::Arc, time::Duration};

use leptos::{prelude::*, task::spawn_local};

use super::{Dialog, State};
use crate::{app::browser, base::input::Result};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Tone {
    /// For screen readers alone, since the change is plain to see.
    Spoken,
    Shown,
    /// Too much to read in passing, so it does not fade.
    Lasting,
    /// Stays until it is dismissed or the next action answers.
    Fault,
}

type Action = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone)]
pub(in crate::app) struct Notice {
    pub text: Arc<str>,
    pub tone: Tone,
    pub offer: Option<(&'static str, Action)>,
}

impl State {
    pub fn say(&'static self, tone: Tone, text: &str) {
        let text: Arc<str> = text.into();
        self.notice.set(Some(Notice { text: text.clone(), tone, offer: None }));
        if tone == Tone::Shown {
            let reading_time = Duration::from_millis(4000 + 50 * text.len() as u64);
            let is_unanswered = move |notice: &mut Notice| Arc::ptr_eq(&notice.text, &text);
            let fade = move || self.notice.update(|notice| drop(notice.take_if(is_unanswered)));
            set_timeout(fade, reading_time);
        }
    }

    pub fn open_dialog(&self, dialog: Dialog) {
        self.notice.set(None);
        self.dialog.set(Some(dialog));
    }

    /// Says `text` beside a button, until the user is done with it.
    pub fn offer(
        &self,
        tone: Tone,
        text: &str,
        label: &'static str,
        action: impl Fn() + Send + Sync + 'static,
    ) {
        self.notice.set(Some(Notice {
            text: text.into(),
            tone,
            offer: Some((label, Arc::new(action))),
        }));
    }

    /// Copies `text`, and says so. `what` starts the message.
    pub fn copy(&'static self, what: &'static str, text: String) {
        spawn_local(async move {
            match browser::copy(&text).await {
                true => self.say(Tone::Shown, &format!("{what} copied.")),
                false => self
                    .say(Tone::Fault, "The browser would not copy. Select the text and copy it."),
            }
        });
    }

    pub fn or_complain<T>(&'static self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.say(Tone::Fault, &error.to_string())).ok()
    }
}
