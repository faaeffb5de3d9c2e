//! Icons, buttons, links and small containers.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, File, MouseEvent};

use crate::{
    app::{
        browser::files,
        state::{App, Screen},
        view::{View, el},
    },
    format::route::Page,
};

/// One of the symbols in `index.html`.
pub(in crate::app) fn icon(name: &str) -> View {
    let symbol = el("use", "").attr("href", &format!("#icon-{name}"));
    el("svg", "icon").state("aria-hidden", true).child(symbol)
}

/// A line of small print, or nothing.
pub(in crate::app) fn note(text: &str) -> View {
    paragraph("note", text)
}

pub(in crate::app) fn paragraph(class: &str, text: &str) -> View {
    el("p", class).attr_if(text.is_empty(), "hidden", "").text(text)
}

/// A paragraph that screen readers read out when it changes.
pub(in crate::app) fn status(class: &str, text: &str) -> View {
    el("p", class).attr("aria-live", "polite").text(text)
}

/// It ends in a space, so that neighbours stay separate words when they are read out.
pub(in crate::app) fn span(class: &str, text: &str) -> View {
    el("span", class).text(&format!("{text} "))
}

pub(in crate::app) fn group(class: &str, children: Vec<View>) -> View {
    el("div", class).children(children)
}

/// `summary` opens and closes `children`.
pub(in crate::app) fn fold(summary: &str, children: Vec<View>) -> View {
    el("details", "").child(el("summary", "").text(summary).child(icon("down"))).children(children)
}

pub(in crate::app) fn section(title: &str, children: Vec<View>) -> View {
    el("section", "card").label(title).child(el("h2", "").text(title)).children(children)
}

/// A button with nothing in it yet.
pub(in crate::app) fn bare_button(class: &str) -> View {
    el("button", class).attr("type", "button")
}

/// `symbol` may be empty.
pub(in crate::app) fn button(class: &str, symbol: &str, text: &str) -> View {
    let symbol = if symbol.is_empty() { View::default() } else { icon(symbol) };
    bare_button(class).child(symbol).child(el("span", "").text(text))
}

/// A button that is just an icon.
pub(in crate::app) fn tool(symbol: &str, label: &str) -> View {
    bare_button("tool").label(label).attr("title", label).child(icon(symbol))
}

impl View {
    pub(in crate::app) fn on_press(self, action: impl Fn() + 'static) -> Self {
        self.on("click", move |_| action())
    }

    /// Where it is not `possible` the button does nothing, but unlike a disabled one it keeps
    /// the focus.
    pub(in crate::app) fn on_press_if(self, possible: bool, action: impl Fn() + 'static) -> Self {
        self.attr_if(!possible, "aria-disabled", "true").on("click", move |_| {
            if possible {
                action();
            }
        })
    }
}

/// A real link, so that it opens in a new tab too. A plain click runs `action` instead.
pub(in crate::app) fn link(class: &str, href: &str, action: Box<dyn Fn()>) -> View {
    el("a", class).attr("href", href).on("click", move |event: Event| {
        let event: MouseEvent = event.unchecked_into();
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            action();
        }
    })
}

pub(in crate::app) fn page_link(app: App, page: Page, text: &str) -> View {
    let go = Box::new(move || app.go_to(Screen::Page(page)));
    link("more", &page.address(), go).text(text).child(icon("next"))
}

/// Moves the focus once the page has caught up with a change.
pub(in crate::app) fn focus_soon(id: &str) {
    let id = id.to_owned();
    request_animation_frame(move || {
        if let Some(element) = document().get_element_by_id(&id) {
            let _ = element.unchecked_ref::<web_sys::HtmlElement>().focus();
        }
    });
}

pub(in crate::app) fn file_button(text: &str, take: impl Fn(File) + 'static) -> View {
    let pick = move |event| files::picked(&event).into_iter().for_each(&take);
    let input = el("input", "unseen").attr("type", "file").on("change", pick);
    el("label", "plain").child(icon("file")).text(text).child(input)
}
