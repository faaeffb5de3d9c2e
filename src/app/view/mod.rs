//! One type for every view.
//!
//! Leptos gives each shape of `view!` a type, and each type its own code to build, patch and drop
//! it. Describing views as plain data spares the download that, and Leptos's signals and effects
//! still decide what is drawn when.

mod drawn;

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::Event;

pub(super) use drawn::mount;

type Handler = Rc<dyn Fn(Event)>;

pub(super) struct View(Box<Node>);

enum Node {
    Text(String),
    Element(Element),
    Live(Box<dyn FnMut() -> View>),
    AsItIs,
}

#[derive(Default)]
struct Element {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    property: Option<(&'static str, JsValue)>,
    listeners: Vec<(&'static str, Handler)>,
    children: Vec<View>,
}

/// An element. `class` may be empty.
pub(super) fn el(tag: &'static str, class: &str) -> View {
    View(Box::new(Node::Element(Element { tag, ..Element::default() }))).attr_if(
        !class.is_empty(),
        "class",
        class,
    )
}

pub(super) fn text(text: &str) -> View {
    View(Box::new(Node::Text(text.to_owned())))
}

/// A view that is drawn again when a signal that it reads changes. It patches the elements that
/// are there, so focus stays put, but makes any live view inside it anew.
pub(super) fn live(draw: impl FnMut() -> View + 'static) -> View {
    View(Box::new(Node::Live(Box::new(draw))))
}

/// Leaves whatever is drawn in its place.
pub(super) fn as_it_is() -> View {
    View(Box::new(Node::AsItIs))
}

/// Shows nothing, and keeps its neighbours in their places.
impl Default for View {
    fn default() -> Self {
        text("")
    }
}

impl View {
    fn element(mut self, change: impl FnOnce(&mut Element)) -> Self {
        if let Node::Element(element) = &mut *self.0 {
            change(element);
        }
        self
    }

    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.element(|element| element.attributes.push((name, value.to_owned())))
    }

    pub fn attr_if(self, condition: bool, name: &'static str, value: &str) -> Self {
        if condition { self.attr(name, value) } else { self }
    }

    /// An ARIA state, which wants the word either way.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    pub fn label(self, label: &str) -> Self {
        self.attr("aria-label", label)
    }

    /// What a field holds. It is set at each drawing, since the user can change it too.
    pub fn value(self, value: &str) -> Self {
        self.element(|element| element.property = Some(("value", value.into())))
    }

    pub fn checked(self, on: bool) -> Self {
        self.element(|element| element.property = Some(("checked", on.into())))
    }

    pub fn on(self, event: &'static str, handler: impl Fn(Event) + 'static) -> Self {
        self.listen(event, Rc::new(handler))
    }

    fn listen(self, event: &'static str, handler: Handler) -> Self {
        self.element(|element| element.listeners.push((event, handler)))
    }

    pub fn child(self, child: View) -> Self {
        self.element(|element| element.children.push(child))
    }

    pub fn children(self, children: Vec<View>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn text(self, words: &str) -> Self {
        self.child(text(words))
    }
}
