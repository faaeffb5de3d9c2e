//! Views on the page: making their nodes, and patching them.

use std::{
    cell::{Cell, RefCell},
    mem,
    rc::Rc,
};

use js_sys::Reflect;
use leptos::prelude::{RenderEffect, document};
use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::Event;

use super::{Element, Handler, Node, View};

const SVG_TAGS: [&str; 3] = ["svg", "use", "path"];

thread_local! {
    /// Removing a field that has the focus fires its events at once, when no handler may run.
    static IS_PATCHING: Cell<bool> = const { Cell::new(false) };
}

enum Drawn {
    Text(web_sys::Text, String),
    Element(DrawnElement),
    Live { shown: Rc<RefCell<Option<Drawn>>>, _effect: RenderEffect<()> },
}

struct DrawnElement {
    node: web_sys::Element,
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    /// The page calls whichever handler is in the cell.
    listeners: Vec<(&'static str, Rc<RefCell<Handler>>)>,
    children: Vec<Drawn>,
}

/// Shows `views` in `parent`. A live one stays alive for as long as the page does.
pub(in crate::app) fn mount(parent: &web_sys::Element, views: Vec<View>) {
    views.into_iter().for_each(|view| {
        let drawn = Drawn::appended(parent, view);
        if drawn.is_live() {
            mem::forget(drawn);
        }
    });
}

impl Drawn {
    fn new(view: View) -> Self {
        match *view.0 {
            Node::Text(text) => Self::Text(document().create_text_node(&text), text),
            Node::Element(element) => Self::Element(DrawnElement::new(element)),
            Node::AsItIs => Self::new(View::default()),
            Node::Live(mut draw) => {
                let shown = Rc::new(RefCell::new(None::<Self>));
                let cell = shown.clone();
                let _effect = RenderEffect::new(move |_| {
                    let view = draw();
                    let was_patching = IS_PATCHING.replace(true);
                    match &mut *cell.borrow_mut() {
                        Some(drawn) => drawn.patch(view),
                        first => *first = Some(Self::new(view)),
                    }
                    IS_PATCHING.set(was_patching);
                });
                Self::Live { shown, _effect }
            }
        }
    }

    fn appended(parent: &web_sys::Element, view: View) -> Self {
        let drawn = Self::new(view);
        let _ = drawn.node().map(|node| parent.append_child(&node));
        drawn
    }

    fn is_live(&self) -> bool {
        match self {
            Self::Text(..) => false,
            Self::Element(element) => element.children.iter().any(Self::is_live),
            Self::Live { .. } => true,
        }
    }

    fn node(&self) -> Option<web_sys::Node> {
        match self {
            Self::Text(node, _) => Some(node.clone().into()),
            Self::Element(element) => Some(element.node.clone().into()),
            Self::Live { shown, .. } => shown.borrow().as_ref()?.node(),
        }
    }

    fn patch(&mut self, view: View) {
        match (self, *view.0) {
            (_, Node::AsItIs) => {}
            (Self::Text(node, old), Node::Text(new)) => {
                if *old != new {
                    node.set_data(&new);
                    *old = new;
                }
            }
            (Self::Element(old), Node::Element(new)) if old.can_become(&new) => old.patch(new),
            (old, new) => {
                let new = Self::new(View(Box::new(new)));
                if let Some((old, new)) = old.node().zip(new.node()) {
                    let _ = old.parent_node().map(|parent| parent.replace_child(&new, &old));
                }
                *old = new;
            }
        }
    }
}

impl DrawnElement {
    fn new(element: Element) -> Self {
        let tag = element.tag;
        let node = match SVG_TAGS.contains(&tag) {
            true => document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag),
            false => document().create_element(tag),
        };
        // Tags are literals, and the browser refuses only a malformed one.
        let node = node.unwrap_throw();
        let listen = |(event, handler): &(&'static str, Handler)| {
            let cell = Rc::new(RefCell::new(handler.clone()));
            let current = cell.clone();
            let call = Closure::<dyn Fn(Event)>::new(move |event| {
                if !IS_PATCHING.get() {
                    let handler = current.borrow().clone();
                    handler(event);
                }
            });
            let _ =
                node.add_event_listener_with_callback(event, call.into_js_value().unchecked_ref());
            (*event, cell)
        };
        let listeners = element.listeners.iter().map(listen).collect();
        let mut drawn = Self { node, tag, attributes: Vec::new(), listeners, children: Vec::new() };
        drawn.patch(element);
        drawn
    }

    fn can_become(&self, new: &Element) -> bool {
        let events = self.listeners.iter().map(|(event, _)| event);
        self.tag == new.tag && events.eq(new.listeners.iter().map(|(event, _)| event))
    }

    fn patch(&mut self, Element { attributes, property, listeners, children, .. }: Element) {
        for (name, _) in &self.attributes {
            if attributes.iter().all(|(kept, _)| kept != name) {
                let _ = self.node.remove_attribute(name);
            }
        }
        for (name, value) in attributes.iter().filter(|new| !self.attributes.contains(new)) {
            let _ = self.node.set_attribute(name, value);
        }
        self.attributes = attributes;
        for ((_, cell), (_, handler)) in self.listeners.iter().zip(listeners) {
            cell.replace(handler);
        }

        while self.children.len() > children.len() {
            let _ = self.children.pop().and_then(|gone| self.node.remove_child(&gone.node()?).ok());
        }
        for (position, view) in children.into_iter().enumerate() {
            match self.children.get_mut(position) {
                Some(child) => child.patch(view),
                None => self.children.push(Drawn::appended(&self.node, view)),
            }
        }
        // A `select` takes its value only once its options are there.
        if let Some((name, value)) = property {
            let _ = Reflect::set(&self.node, &name.into(), &value);
        }
    }
}
