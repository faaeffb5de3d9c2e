//! The page's answer to the last action, for eyes and for screen readers.

use leptos::prelude::*;

use super::controls::{button, group, paragraph, tool};
use crate::app::{
    state::{App, Notice, Tone},
    view::{View, el, live},
};

pub(in crate::app) fn notice(app: App) -> View {
    let content = live(move || app.notice.get().map(|it| toast(app, it)).unwrap_or_default());
    el("div", "notices").attr("role", "status").child(content)
}

fn toast(app: App, Notice { text, tone, offer }: Notice) -> View {
    let mut children = vec![paragraph("", &text)];
    if let Some((label, action)) = offer {
        children.push(button("offer", "", label).attr("id", "offer").on_press(move || {
            app.notice.set(None);
            action();
        }));
    }
    if tone != Tone::Spoken {
        children.push(tool("close", "Dismiss").on_press(|| app.notice.set(None)));
    }
    let class = match tone {
        Tone::Spoken => "unseen",
        Tone::Shown | Tone::Lasting => "toast",
        Tone::Fault => "toast fault",
    };
    group(class, children)
}
