//! The page's answer to the last action, for eyes and for screen readers.

use leptos::prelude::*;

use super::controls::{Button, group, live, paragraph};
use crate::app::state::{App, Notice, Tone};

pub(in crate::app) fn notice(app: App) -> AnyView {
    let content = live(move || app.notice.get().map(|notice| toast(app, notice)).into_any());
    view! { <div class="notices" role="status">{content}</div> }.into_any()
}

fn toast(app: App, Notice { text, tone, offer }: Notice) -> AnyView {
    let mut children = vec![paragraph("", text.to_string())];
    if let Some((label, action)) = offer {
        children.push(
            Button { id: Some("offer".to_owned()), ..Button::text("offer", label) }.on_press(
                move || {
                    app.notice.set(None);
                    action();
                },
            ),
        );
    }
    if tone != Tone::Spoken {
        children
            .push(Button::icon("close", "Dismiss".to_owned()).on_press(|| app.notice.set(None)));
    }
    let class = match tone {
        Tone::Spoken => "unseen",
        Tone::Shown | Tone::Lasting => "toast",
        Tone::Fault => "toast fault",
    };
    group(class, children)
}
