//! How the page answers an action.

use super::{Action, Session, ShareAction};
use crate::{base::input::Error, storage::backend::Full};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    /// For screen readers alone, since the change is plain to see.
    Spoken,
    /// Fades once there has been time to read it.
    Shown,
    /// Stays until it is dismissed or the next action answers.
    Lasting,
    /// The action was refused.
    Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    pub tone: Tone,
    /// A button's label, and what it does.
    pub offer: Option<(&'static str, Box<Action>)>,
}

impl Session {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Whether the last action was refused.
    pub fn has_refused(&self) -> bool {
        self.notice().is_some_and(|notice| notice.tone == Tone::Fault)
    }

    pub(super) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone, offer: None });
    }

    pub(super) fn explain(&mut self, workings: String, text: &str) {
        let mut lines = self.game().glossary().explain(text);
        if !workings.is_empty() {
            lines.insert(0, workings);
        }
        self.say(Tone::Lasting, lines.join("\n"));
    }

    pub(super) fn offer(&mut self, text: impl Into<String>, label: &'static str, action: Action) {
        let offer = Some((label, Box::new(action)));
        self.notice = Some(Notice { text: text.into(), tone: Tone::Lasting, offer });
    }

    pub(super) fn complain(&mut self, error: &Error) {
        let back_up = || ("Back up", Box::new(Action::Share(ShareAction::Backup)));
        let offer = (*error == Full.into()).then(back_up);
        self.notice = Some(Notice { text: error.to_string(), tone: Tone::Fault, offer });
    }
}
