//! A game's own value, carried by code that knows no game.

use std::{
    any::Any,
    fmt::{self, Debug},
    sync::Arc,
};

/// What a value needs to be compared and shared once its type is hidden.
pub(crate) trait Erasable: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;

    /// Only tests have it, since it would put every game's `Debug` code in the page's download.
    #[cfg(test)]
    fn as_debug(&self) -> &dyn Debug;
}

impl<T: Any + Debug + PartialEq + Send + Sync> Erasable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    #[cfg(test)]
    fn as_debug(&self) -> &dyn Debug {
        self
    }
}

impl Debug for dyn Erasable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuple = f.debug_tuple("");
        #[cfg(test)]
        tuple.field(self.as_debug());
        tuple.finish()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Erased(Arc<dyn Erasable>);

impl Erased {
    pub fn new(value: impl Erasable) -> Self {
        Self(Arc::new(value))
    }

    /// The value, if it is a `T`.
    pub fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}
