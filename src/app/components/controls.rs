//! Icons, buttons and links.

use leptos::{ev::MouseEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::File;

use crate::{
    app::{
        browser::files,
        state::{App, Screen},
    },
    format::route::Page,
};

/// A view that is drawn again when a signal that it reads changes. Each type of closure that
/// Leptos is given adds its own copy of that machinery to the download, so all become one type.
pub(in crate::app) fn live(draw: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn FnMut() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

/// One of the symbols in `index.html`.
pub(in crate::app) fn icon(name: &str) -> AnyView {
    view! { <svg class="icon" aria-hidden="true"><use_ href=format!("#icon-{name}") /></svg> }
        .into_any()
}

/// A line of small print, or nothing.
pub(in crate::app) fn note(text: impl Into<String>) -> AnyView {
    paragraph("note", text.into())
}

pub(in crate::app) fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class hidden=text.is_empty()>{text.clone()}</p> }.into_any()
}

pub(in crate::app) fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// `summary` opens and closes `children`.
pub(in crate::app) fn fold(summary: String, children: Vec<AnyView>) -> AnyView {
    view! { <details><summary>{summary}{icon("down")}</summary>{children}</details> }.into_any()
}

#[derive(Default)]
pub(in crate::app) struct Button {
    pub class: &'static str,
    pub icon: Option<&'static str>,
    pub text: String,
    /// Its name, where the text alone does not say enough.
    pub label: Option<String>,
    pub pressed: Option<bool>,
    /// It does nothing, but unlike a disabled button it keeps the focus.
    pub idle: bool,
    pub id: Option<String>,
}

impl Button {
    pub fn text(class: &'static str, text: &str) -> Self {
        Self { class, text: text.to_owned(), ..Self::default() }
    }

    pub fn icon(icon: &'static str, label: String) -> Self {
        Self { class: "tool", icon: Some(icon), label: Some(label), ..Self::default() }
    }

    pub fn with_icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn on_press(self, action: impl Fn() + Send + 'static) -> AnyView {
        self.view(Box::new(action))
    }

    fn view(self, action: Box<dyn Fn() + Send>) -> AnyView {
        let Self { class, icon: symbol, text, label, pressed, idle, id } = self;
        view! {
            <button
                type="button"
                class=class
                id=id
                title=label.clone()
                aria-label=label
                aria-pressed=pressed.map(state)
                aria-disabled=idle.then_some("true")
                on:click=move |_| if !idle { action() }
            >
                {symbol.map(icon)}
                <span>{text}</span>
            </button>
        }
        .into_any()
    }
}

/// ARIA wants the word, where a bare `bool` would add or drop the attribute.
pub(in crate::app) fn state(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

/// A real link, so that it opens in a new tab too. A plain click runs `action` instead.
pub(in crate::app) fn link(
    class: &'static str,
    href: String,
    current: bool,
    content: Vec<AnyView>,
    action: Box<dyn Fn() + Send>,
) -> AnyView {
    let follow = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            action();
        }
    };
    view! { <a class=class href=href aria-current=current.then_some("page") on:click=follow>{content}</a> }
        .into_any()
}

pub(in crate::app) fn page_link(app: App, page: Page, text: &'static str) -> AnyView {
    let content = vec![text.into_any(), icon("next")];
    link("more", page.address(), false, content, Box::new(move || app.go_to(Screen::Page(page))))
}

/// Moves the focus once the page has caught up with a change.
pub(in crate::app) fn focus_soon(id: String) {
    request_animation_frame(move || {
        if let Some(element) = document().get_element_by_id(&id) {
            let _ = element.unchecked_ref::<web_sys::HtmlElement>().focus();
        }
    });
}

pub(in crate::app) fn file_button(
    text: &'static str,
    take: impl Fn(File) + Send + 'static,
) -> AnyView {
    let take: Box<dyn Fn(File) + Send> = Box::new(take);
    let pick = move |event| files::picked(&event).into_iter().for_each(&take);
    view! { <label class="plain">{icon("file")}{text}<input type="file" class="unseen" on:change=pick /></label> }
        .into_any()
}
